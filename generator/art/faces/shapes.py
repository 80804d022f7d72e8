"""The face of a Set card: one to three of a shape, open, striped or solid."""

from functools import lru_cache
from typing import NamedTuple

from generator.art.faces.face import CUE, STRIPE, Face
from generator.art.geometry import CENTRE, HEIGHT, Contour, Motif, polyline, speck
from generator.art.shapes.shape_set import ShapeSet
from generator.games import Card

_STRIPED = "2"
_SOLID = "3"
_BORDER_INSET = 10  # from the top and the foot of the card


class _Border(NamedTuple):
    """The mono palette's stand-in for a colour."""

    contours: list[Contour]
    weight: float


def _zigzag() -> Contour:
    return polyline(complex(5.5 * step, 3.2 if step % 2 else -3.2) for step in range(-8, 9))


_BORDERS = {
    "1": _Border([polyline([-44, 44])], weight=3.4),
    "2": _Border([speck(x) for x in range(-44, 45, 11)], weight=6.0),
    "3": _Border([_zigzag()], weight=2.6),
}


class Shapes(Face):
    paint = "shape"
    takes_shapes = True

    def motifs(self, card: Card) -> list[Motif]:
        return _motifs(card, self.shapes)


@lru_cache(maxsize=1024)
def _motifs(card: Card, shapes: ShapeSet) -> list[Motif]:
    count_digit, colour, fill, shape_digit = tuple(card)
    count = int(count_digit)
    shape = shapes.shapes[int(shape_digit) - 1]
    paint = Shapes.paint + colour
    centres = tuple(CENTRE + shapes.pitch * (index - (count - 1) / 2) for index in range(count))
    motifs = [Motif(shape.outline, paint, filled=fill == _SOLID, line=shapes.line, places=centres)]
    if fill == _STRIPED and shape.stripes:
        motifs.append(Motif(shape.stripes, paint, filled=False, line=STRIPE, places=centres))
    return [*motifs, _cue(_BORDERS[colour])]


def _cue(border: _Border) -> Motif:
    """The border along the top of the card, and turned round along its foot."""
    top = [contour.placed(complex(CENTRE.real, _BORDER_INSET)) for contour in border.contours]
    foot = [contour.placed(complex(CENTRE.real, HEIGHT - _BORDER_INSET), -1) for contour in border.contours]
    return Motif((*top, *foot), CUE, filled=False, line=border.weight)
