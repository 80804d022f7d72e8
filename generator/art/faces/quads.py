"""The face of a Quads card: one to four circles, squares, triangles or hearts."""

from typing import NamedTuple

from generator.art.faces.face import STRIPE, Face
from generator.art.geometry import CENTRE, Contour, Motif, Point, ellipse, hatching, polygon
from generator.games import Card

# Each colour has its own fill. The third is open.
_SOLID = "1"
_STRIPED = "2"
_DOTTED = "4"
_OUTLINE = 3.8
_DOT = ellipse(5.6, 5.6)


class _Shape(NamedTuple):
    outline: Contour
    stripe_heights: tuple[float, ...]
    dot_at: Point = 0j


_HEART = Contour(
    17.5j,
    (
        (-8 + 10j, -19.5 + 2j, -19.5 - 7j),
        (-19.5 - 19j, -4 - 21j, -9.5j),
        (4 - 21j, 19.5 - 19j, 19.5 - 7j),
        (19.5 + 2j, 8 + 10j, 17.5j),
    ),
)
_SHAPES = {
    "1": _Shape(ellipse(18, 18), stripe_heights=(-11, -3.7, 3.7, 11)),
    "2": _Shape(polygon(-16 - 16j, 16 - 16j, 16 + 16j, -16 + 16j), stripe_heights=(-9.3, -3.1, 3.1, 9.3)),
    "3": _Shape(polygon(-18j, 20.5 + 17j, -20.5 + 17j), stripe_heights=(-4.2, 2.6, 9.4), dot_at=5j),
    "4": _Shape(_HEART, stripe_heights=(-7.5, -0.5, 6.5), dot_at=1j),
}
# Like the spots of a die, so that a count is seen and not counted.
_PLACES: dict[str, tuple[Point, ...]] = {
    "1": (0j,),
    "2": (-25, 25),
    "3": (-22j, -25 + 22j, 25 + 22j),
    "4": (-25 - 22j, 25 - 22j, -25 + 22j, 25 + 22j),
}


class Quads(Face):
    paint = "quad"

    def motifs(self, card: Card) -> list[Motif]:
        count, colour, shape_digit = tuple(card)
        shape = _SHAPES[shape_digit]
        paint = self.paint + colour
        centres = tuple(CENTRE + place for place in _PLACES[count])
        motifs = [Motif((shape.outline,), paint, filled=colour == _SOLID, line=_OUTLINE, places=centres)]
        if colour == _STRIPED:
            stripes = hatching([shape.outline], shape.stripe_heights)
            motifs.append(Motif(stripes, paint, filled=False, line=STRIPE, places=centres))
        if colour == _DOTTED:
            motifs.append(Motif((_DOT.placed(shape.dot_at),), paint, places=centres))
        return motifs
