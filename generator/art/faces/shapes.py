"""The face of a Set card: one to three rectangles, ovals or butterflies."""

from functools import cache

from generator.art.faces.face import CUE, Face
from generator.art.geometry import HEIGHT, WIDTH, Contour, Motif, ellipse, hatching, polygon, polyline
from generator.games import Card

_PITCH = 39.5  # from one shape to the next
# Both are heavy enough for a phone and a photocopier, and the stripes leave twice their width clear.
_OUTLINE = 3.8
_STRIPE = 2.6
_STRIPE_HEIGHTS = ((-20, -12, -4, 4, 12, 20),) * 2 + ((-17, -9.5, 9.5, 17),)  # for each shape

# One broad wing, with a deep waist and a shallow dip, so that its inside stays clear when it is small.
_WING = (
    (-10 - 5j, -16 - 14j, -16 - 24j),
    (-16 - 33j, -4 - 31j, 2 - 23j),
    (7 - 27.5j, 15.5 - 27j, 15.5 - 19j),
    (15.5 - 12j, 10 - 4.5j, 4.2 + 0j),
)
_WAIST = -4.2 + 0j


def _butterfly() -> Contour:
    """Flying left: one pair of wings, then the same pair mirrored and walked backwards."""
    points = [_WAIST, *(point for curve in _WING for point in curve)]
    back = [point.conjugate() for point in reversed(points[:-1])]
    return Contour(_WAIST, (*_WING, *(tuple(back[index : index + 3]) for index in range(0, len(back), 3))))


_SHAPES = (polygon(-13 - 28j, 13 - 28j, 13 + 28j, -13 + 28j), ellipse(14.5, 29), _butterfly().placed(0, 0.97))

# The mono palette's stand-ins for colour: a straight, a dotted and a zigzag border.
_BORDERS = (
    (3.4, [polyline([-44, 44])]),
    (6.0, [polyline([x, x + 0.1]) for x in range(-44, 45, 11)]),
    (2.6, [polyline(complex(x, 3.2 if x % 11 else -3.2) for x in (step * 5.5 for step in range(-8, 9)))]),
)


@cache
def _motifs(card: Card) -> list[Motif]:
    count, colour, filling, shape = (int(digit) - 1 for digit in card)
    paint = f"shape{colour + 1}"
    centres = [complex(WIDTH / 2 + _PITCH * (index - count / 2), HEIGHT / 2) for index in range(count + 1)]
    motifs = [Motif(tuple(_SHAPES[shape].placed(at) for at in centres), paint, filling == 2, _OUTLINE)]
    if filling == 1:
        stripes = hatching(_SHAPES[shape], _STRIPE_HEIGHTS[shape])
        motifs.append(Motif(tuple(s.placed(at) for at in centres for s in stripes), paint, False, _STRIPE))
    weight, border = _BORDERS[colour]
    edges = [(complex(WIDTH / 2, 10), 1), (complex(WIDTH / 2, HEIGHT - 10), -1)]
    return [*motifs, Motif(tuple(c.placed(*edge) for edge in edges for c in border), CUE, False, weight)]


class Shapes(Face):
    paint = "shape"

    def motifs(self, card: Card) -> list[Motif]:
        return _motifs(card)
