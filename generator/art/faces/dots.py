"""The face of a Projective Set card: each dot in its own place, with its own mark."""

from functools import cached_property
from typing import NamedTuple

from generator.art.faces.face import Face
from generator.art.geometry import CENTRE, Contour, Motif, Point, ellipse, polygon, speck, star
from generator.games import Card

# The marks are drawn in a dot of radius 1.
_ARM = (-0.2 - 0.2j, -0.2 - 0.62j, 0.2 - 0.62j)  # of the cross; multiplying by 1j gives it a quarter turn
_RING = ellipse(0.46, 0.46)
_TRIANGLE = polygon(-0.66j, 0.6 + 0.42j, -0.6 + 0.42j)
_CROSS = polygon(*(point * 1j**turn for turn in range(4) for point in _ARM))
_STAR = star(points=5, outer=0.74, inner=0.3)
_SQUARE = polygon(-0.44 - 0.44j, 0.44 - 0.44j, 0.44 + 0.44j, -0.44 + 0.44j)
_MOON = Contour(
    0.3 - 0.58j,
    ((-0.92 - 0.78j, -0.92 + 0.78j, 0.3 + 0.58j), (-0.26 + 0.3j, -0.26 - 0.3j, 0.3 - 0.58j)),
)
_HEART = Contour(
    0.62j,
    ((-1.05 - 0.12j, -0.42 - 0.92j, -0.3j), (0.42 - 0.92j, 1.05 - 0.12j, 0.62j)),
)
_DIAMOND = polygon(-0.7j, 0.46, 0.7j, -0.46)
_BAR = polygon(-0.64 - 0.19j, 0.64 - 0.19j, 0.64 + 0.19j, -0.64 + 0.19j)
# In the order of `cards.marks` in the theme.
_MARKS = (_RING, _TRIANGLE, _CROSS, _STAR, _SQUARE, _MOON, _HEART, _DIAMOND, _BAR)

_EMPTY_PLACE = 3.2  # the width of the speck that stands where a dot is missing


class _Grid(NamedTuple):
    rows: tuple[int, ...]  # the dots in each
    radius: float
    pitch_across: float
    pitch_down: float
    drop: float = 2  # below the middle, which keeps the top row clear of the card's letter


_GRIDS = {
    4: _Grid((2, 2), radius=18, pitch_across=46, pitch_down=42),
    5: _Grid((3, 2), radius=17, pitch_across=39, pitch_down=39),
    6: _Grid((3, 3), radius=17, pitch_across=39, pitch_down=39),
    7: _Grid((4, 3), radius=14, pitch_across=31, pitch_down=35),
    8: _Grid((4, 4), radius=14, pitch_across=31, pitch_down=35),
    9: _Grid((3, 3, 3), radius=13.5, pitch_across=35, pitch_down=30, drop=0),
}


class Dots(Face):
    paint = "dot"
    notch = 17
    is_told_by_colour = False

    def motifs(self, card: Card) -> list[Motif]:
        motifs = []
        empty = tuple(speck(place) for dot, place in self._places.items() if dot not in card)
        if empty:
            motifs.append(Motif(empty, "edge", filled=False, line=_EMPTY_PLACE))
        for dot in card:
            motifs += self._dot(dot)
        return motifs

    def layers(self) -> dict[str, list[Motif]]:
        return {"": self.motifs("")} | {dot: self._dot(dot) for dot in self._places}

    def _dot(self, dot: str) -> list[Motif]:
        radius = self._grid.radius
        disc = ellipse(radius, radius).placed(self._places[dot])
        mark = _MARKS[int(dot) - 1].placed(self._places[dot], radius)
        return [Motif((disc,), self.paint + dot), Motif((mark,), "paper")]

    @property
    def _grid(self) -> _Grid:
        return _GRIDS[len(self.deck.values[0])]

    @cached_property
    def _places(self) -> dict[str, Point]:
        """The centre of each dot, row by row."""
        grid = self._grid
        places = []
        for row, length in enumerate(grid.rows):
            y = CENTRE.imag + grid.pitch_down * (row - (len(grid.rows) - 1) / 2) + grid.drop
            for column in range(length):
                x = CENTRE.real + grid.pitch_across * (column - (length - 1) / 2)
                places.append(complex(x, y))
        return dict(zip(self.deck.values[0], places, strict=True))
