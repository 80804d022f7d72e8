"""SuperSet for the dealer: a pair's key is the third point on its line."""

from generator.chance import Chance
from generator.dealing.algebras.affine import Space
from generator.dealing.algebras.pairs import Counts, PairAlgebra
from generator.games import Game

# fmt: off
_COUNTS = {
    4: Counts(0, 1),
    5: Counts(0, 3, gaps=(2,)),
    6: Counts(0, 9, gaps=(4, 5, 7, 8)),
    7: Counts(0, 15, gaps=(8, 10, 11, 12, 13, 14)),
    8: Counts(0, 30, gaps=(13, 14, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29)),
    9: Counts(0, 54, gaps=(19, *range(22, 27), 28, 29, *range(31, 54))),
    10: Counts(2, 54, gaps=(19, 32, 35, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53)),
    11: Counts(5, 63, gaps=(32, 50, 52, 53, 55, 56, 57, 59, 60, 61, 62)),
    12: Counts(9, 81, gaps=(50, 52, 53, 65, 67, 71, 74, 75, 76, 77, 78, 79, 80)),
}
_SCARCE = {
    4: {0: 1_600_560, 1: 63_180},
    5: {1: 4_612_140, 3: 84_240},
    6: {6: 84_240, 9: 14_040},
    7: {7: 3_032_640, 9: 1_010_880, 15: 42_120},
    8: {15: 4_043_520, 30: 10_530},
    9: {16: 4_548_960, 27: 112_320, 30: 758_160, 54: 1_170},
    10: {33: 4_043_520, 34: 4_928_040, 36: 1_010_880, 37: 3_032_640, 54: 84_240},
    11: {49: 3_032_640, 54: 3_285_360, 58: 379_080, 63: 336_960},
    12: {66: 3_032_640, 73: 4_548_960, 81: 870_480},
}
# fmt: on


class SupersetAlgebra(PairAlgebra):
    pairings = 1
    efforts = ((6, 486), (7, 3888), (8, 10530), (9, 18144), (10, 17496), (11, 10368), (12, 2268))
    counts = _COUNTS
    scarce = _SCARCE

    def __init__(self, game: Game) -> None:
        self._space = Space(dimensions=4)
        super().__init__(game, self._space.third)

    def symmetry(self, chance: Chance) -> bytes:
        return self._space.symmetry(chance)
