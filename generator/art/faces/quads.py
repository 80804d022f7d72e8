"""The face of a Quads card: one to four circles, squares, triangles or hearts."""

from generator.art.faces.face import Face
from generator.art.geometry import HEIGHT, WIDTH, Contour, Motif, ellipse, hatching, polygon
from generator.games import Card

_SOLID, _STRIPED, _DOTTED = "1", "2", "4"
_OUTLINE, _STRIPE = 3.8, 2.6

_HEART = Contour(
    17.5j,
    (
        (-8 + 10j, -19.5 + 2j, -19.5 - 7j),
        (-19.5 - 19j, -4 - 21j, -9.5j),
        (4 - 21j, 19.5 - 19j, 19.5 - 7j),
        (19.5 + 2j, 8 + 10j, 17.5j),
    ),
)
# Each shape, with the heights of its stripes and the place of its dot.
_SHAPES = (
    (ellipse(18, 18), (-11, -3.7, 3.7, 11), 0j),
    (polygon(-16 - 16j, 16 - 16j, 16 + 16j, -16 + 16j), (-9.3, -3.1, 3.1, 9.3), 0j),
    (polygon(-18j, 20.5 + 17j, -20.5 + 17j), (-4.2, 2.6, 9.4), 5j),
    (_HEART, (-7.5, -0.5, 6.5), 1j),
)
# Like the spots of a die, so that a count is seen and not counted.
_PLACES = ((0j,), (-25, 25), (-22j, -25 + 22j, 25 + 22j), (-25 - 22j, 25 - 22j, -25 + 22j, 25 + 22j))


class Quads(Face):
    paint = "quad"

    def motifs(self, card: Card) -> list[Motif]:
        count, colour, shape = tuple(card)
        outline, heights, middle = _SHAPES[int(shape) - 1]
        centres = [complex(WIDTH, HEIGHT) / 2 + place for place in _PLACES[int(count) - 1]]

        def each(contours: list[Contour], filled: bool, line: float) -> Motif:
            return Motif(
                tuple(c.placed(at) for at in centres for c in contours), self.paint + colour, filled, line
            )

        motifs = [each([outline], colour == _SOLID, _OUTLINE)]
        if colour == _STRIPED:
            motifs.append(each(hatching(outline, heights), False, _STRIPE))
        if colour == _DOTTED:
            motifs.append(each([ellipse(5.6, 5.6).placed(middle)], True, 0))
        return motifs
