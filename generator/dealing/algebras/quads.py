"""Quads for the dealer: a card is six bits, and a pair's key is their exclusive or."""

from generator.chance import Chance
from generator.dealing.algebras.pairs import Counts, PairAlgebra
from generator.games import Game

_POINTS = 64

# fmt: off
_COUNTS = {
    4: Counts(0, 1),
    5: Counts(0, 1),
    6: Counts(0, 3, gaps=(2,)),
    7: Counts(0, 7, gaps=(4, 5, 6)),
    8: Counts(0, 14, gaps=(4, 8, 9, 10, 11, 12, 13)),
    9: Counts(0, 14, gaps=(8, 11, 12, 13)),
    10: Counts(1, 18, gaps=(11, 12, 13, 17)),
    11: Counts(2, 26, gaps=(17, 19, 20, 21, 22, 23, 24)),
    12: Counts(3, 39, gaps=(21, 24, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37)),
}
_SCARCE = {
    4: {0: 624_960, 1: 10_416},
    5: {1: 624_960},
    6: {3: 312_480},
    7: {7: 89_280},
    8: {6: 2_187_360, 7: 4_999_680, 14: 11_160},
    9: {14: 624_960},
    10: {15: 1_166_592, 18: 2_187_360},
    11: {26: 4_374_720},
    12: {38: 4_374_720, 39: 364_560},
}
# fmt: on


class QuadsAlgebra(PairAlgebra):
    pairings = 3
    efforts = ((5, 432), (6, 1776), (7, 864), (8, 3888), (9, 288), (10, 2592), (12, 576))
    counts = _COUNTS
    scarce = _SCARCE

    def __init__(self, game: Game) -> None:
        keys = [bytes(one ^ other for other in range(_POINTS)) for one in range(_POINTS)]
        super().__init__(game, [row.ljust(256) for row in keys])  # as long as `bytes.translate` needs

    def symmetry(self, chance: Chance) -> bytes:
        """The image grows a dimension at a time: any point outside it gives a step, which doubles it."""
        image = bytes([chance.below(_POINTS)])
        while len(image) < _POINTS:
            point = chance.take(1)[0] % _POINTS
            if point not in image:
                step = point ^ image[0]
                image += image.translate(self._keys[step])
        return image
