"""The face of a Set card: one to three rectangles, ovals or butterflies."""

from functools import cache
from typing import NamedTuple

from generator.art.faces.face import CUE, OUTLINE, STRIPE, Face
from generator.art.geometry import (
    CENTRE,
    HEIGHT,
    Contour,
    Motif,
    ellipse,
    hatching,
    polygon,
    polyline,
    repeated,
    speck,
)
from generator.games import Card

_STRIPED = "2"
_SOLID = "3"
_PITCH = 39.5  # from one shape to the next
_BORDER_INSET = 10  # from the top and the foot of the card

# One broad wing, with a deep waist and a shallow dip, so that its inside stays clear when it is small.
_WING = (
    (-10 - 5j, -16 - 14j, -16 - 24j),
    (-16 - 33j, -4 - 31j, 2 - 23j),
    (7 - 27.5j, 15.5 - 27j, 15.5 - 19j),
    (15.5 - 12j, 10 - 4.5j, 4.2 + 0j),
)
_WAIST = -4.2 + 0j


class _Shape(NamedTuple):
    outline: Contour
    stripe_heights: tuple[float, ...]  # which leave twice a stripe's width clear


class _Border(NamedTuple):
    """The mono palette's stand-in for a colour."""

    contours: list[Contour]
    weight: float


def _butterfly() -> Contour:
    """Flying left: one pair of wings, then the same pair mirrored and walked backwards."""
    points = [_WAIST, *(point for curve in _WING for point in curve)]
    mirrored = [point.conjugate() for point in reversed(points[:-1])]
    way_back = [tuple(mirrored[index : index + 3]) for index in range(0, len(mirrored), 3)]
    return Contour(_WAIST, (*_WING, *way_back)).placed(0, scale=0.97)


def _zigzag() -> Contour:
    return polyline(complex(5.5 * step, 3.2 if step % 2 else -3.2) for step in range(-8, 9))


_SHAPES = {
    "1": _Shape(polygon(-13 - 28j, 13 - 28j, 13 + 28j, -13 + 28j), stripe_heights=(-20, -12, -4, 4, 12, 20)),
    "2": _Shape(ellipse(14.5, 29), stripe_heights=(-20, -12, -4, 4, 12, 20)),
    "3": _Shape(_butterfly(), stripe_heights=(-17, -9.5, 9.5, 17)),
}
_BORDERS = {
    "1": _Border([polyline([-44, 44])], weight=3.4),
    "2": _Border([speck(x) for x in range(-44, 45, 11)], weight=6.0),
    "3": _Border([_zigzag()], weight=2.6),
}


class Shapes(Face):
    paint = "shape"

    def motifs(self, card: Card) -> list[Motif]:
        return _motifs(card)


@cache
def _motifs(card: Card) -> list[Motif]:
    count_digit, colour, fill, shape_digit = tuple(card)
    count = int(count_digit)
    shape = _SHAPES[shape_digit]
    paint = Shapes.paint + colour
    centres = [CENTRE + _PITCH * (index - (count - 1) / 2) for index in range(count)]
    motifs = [Motif(repeated([shape.outline], centres), paint, filled=fill == _SOLID, line=OUTLINE)]
    if fill == _STRIPED:
        stripes = hatching(shape.outline, shape.stripe_heights)
        motifs.append(Motif(repeated(stripes, centres), paint, filled=False, line=STRIPE))
    return [*motifs, _cue(_BORDERS[colour])]


def _cue(border: _Border) -> Motif:
    """The border along the top of the card, and turned round along its foot."""
    top = [contour.placed(complex(CENTRE.real, _BORDER_INSET)) for contour in border.contours]
    foot = [contour.placed(complex(CENTRE.real, HEIGHT - _BORDER_INSET), -1) for contour in border.contours]
    return Motif((*top, *foot), CUE, filled=False, line=border.weight)
