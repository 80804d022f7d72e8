"""The face of a Projective Set card: each dot in its own place, with its own mark."""

from generator.art.faces.face import Face
from generator.art.geometry import HEIGHT, WIDTH, Contour, Motif, ellipse, polygon, polyline, star
from generator.games import Card

_ARM = (-0.2 - 0.2j, -0.2 - 0.62j, 0.2 - 0.62j)
_HEART = Contour(
    0.62j,
    ((-1.05 - 0.12j, -0.42 - 0.92j, -0.3j), (0.42 - 0.92j, 1.05 - 0.12j, 0.62j)),
)
_MOON = Contour(
    0.3 - 0.58j,
    ((-0.92 - 0.78j, -0.92 + 0.78j, 0.3 + 0.58j), (-0.26 + 0.3j, -0.26 - 0.3j, 0.3 - 0.58j)),
)
# In a dot of radius 1, in the order of `cards.marks` in the theme.
_MARKS = (
    ellipse(0.46, 0.46),
    polygon(-0.66j, 0.6 + 0.42j, -0.6 + 0.42j),
    polygon(*(point * 1j**turn for turn in range(4) for point in _ARM)),
    star(5, 0.74, 0.3),
    polygon(-0.44 - 0.44j, 0.44 - 0.44j, 0.44 + 0.44j, -0.44 + 0.44j),
    _MOON,
    _HEART,
    polygon(-0.7j, 0.46, 0.7j, -0.46),
    polygon(-0.64 - 0.19j, 0.64 - 0.19j, 0.64 + 0.19j, -0.64 + 0.19j),
)
# By the number of dots: how many stand in each row, their radius, and their pitch across and down.
_GRIDS = {
    4: ((2, 2), 18, 46 + 42j),
    5: ((3, 2), 17, 39 + 39j),
    6: ((3, 3), 17, 39 + 39j),
    7: ((4, 3), 14, 31 + 35j),
    8: ((4, 4), 14, 31 + 35j),
    9: ((3, 3, 3), 13.5, 35 + 30j),
}


class Dots(Face):
    paint = "dot"
    notch = 17
    is_told_by_colour = False

    def motifs(self, card: Card) -> list[Motif]:
        rows, radius, pitch = _GRIDS[len(self.deck.values[0])]
        places = [
            complex(
                WIDTH / 2 + pitch.real * (column - (length - 1) / 2),
                HEIGHT / 2 + pitch.imag * (row - (len(rows) - 1) / 2) + (2 if len(rows) == 2 else 0),
            )
            for row, length in enumerate(rows)
            for column in range(length)
        ]
        empty = tuple(polyline([at, at + 0.1]) for dot, at in enumerate(places, 1) if str(dot) not in card)
        motifs = [Motif(empty, "edge", False, 3.2)] if empty else []
        for index in (int(dot) - 1 for dot in card):
            motifs.append(Motif((ellipse(radius, radius).placed(places[index]),), f"dot{index + 1}"))
            motifs.append(Motif((_MARKS[index].placed(places[index], radius),), "paper"))
        return motifs

    def layers(self) -> dict[str, list[Motif]]:
        return {"": self.motifs("")} | {dot: self.motifs(dot)[1:] for dot in self.deck.values[0]}
