"""Quads for the dealer: a card is six bits, and a pair's key is their exclusive or."""

from generator.chance import Chance
from generator.dealing.algebras.pairs import PairAlgebra
from generator.games import Game

_POINTS = 64

# fmt: off
_COUNTS = {
    4: (0, 1, ()),
    5: (0, 1, ()),
    6: (0, 3, (2,)),
    7: (0, 7, (4, 5, 6)),
    8: (0, 14, (4, 8, 9, 10, 11, 12, 13)),
    9: (0, 14, (8, 11, 12, 13)),
    10: (1, 18, (11, 12, 13, 17)),
    11: (2, 26, (17, 19, 20, 21, 22, 23, 24)),
    12: (3, 39, (21, 24, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37)),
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
    counts, scarce = _COUNTS, _SCARCE

    def __init__(self, game: Game) -> None:
        super().__init__(game, [bytes(a ^ b for b in range(_POINTS)).ljust(256) for a in range(_POINTS)])

    def symmetry(self, chance: Chance) -> bytes:
        image = bytes([chance.below(_POINTS)])
        while len(image) < _POINTS:
            if (point := chance.take(1)[0] % _POINTS) not in image:
                image += image.translate(self._keys[point ^ image[0]])
        return image
