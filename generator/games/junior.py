"""Junior: Set with only the 27 solid cards."""

from collections.abc import Sequence
from functools import cached_property

from generator.errors import SetpressError
from generator.games.affine import Space, space
from generator.games.game import Board
from generator.games.set import Set

_FILL, _SOLID = 2, "3"

# How many boards of each size hold 0, 1, 2, … sets, from a count of every board.
# fmt: off
_CENSUS = {
    3: (2808, 117),
    4: (14742, 2808),
    5: (50544, 28080, 2106),
    6: (107406, 143208, 42588, 2808),
    7: (126360, 379080, 286416, 94770, 0, 1404),
    8: (63180, 480168, 779220, 682344, 189540, 25272, 0, 0, 351),
    9: (2106, 227448, 812916, 1550952, 1337310, 657072, 92664, 0, 6318, 0, 0, 0, 39),
    10: (0, 0, 252720, 1019304, 2059668, 2729376, 1663740, 657072, 28431, 25272, 0, 0, 702),
    11: (0, 0, 0, 58968, 732888, 1762722, 3588624, 3550716, 2552472, 608634, 176904, 0, 2808, 3159),
    12: (0, 0, 0, 0, 4914, 67392, 808704, 1971216, 4441554, 4599504, 3778164, 1339416, 346788, 936, 25272),
}
# fmt: on


class Junior(Set):
    @cached_property
    def deck(self) -> Board:
        return tuple(card for card in super().deck if card[_FILL] == _SOLID)

    @property
    def board_sizes(self) -> range:
        return range(3, 13)

    @property
    def usual(self) -> tuple[int, int]:
        return 9, 4

    def why_impossible(self, cards: int, sets: int) -> str | None:
        return None if self.census(cards, sets) else "a count of every board shows none with that many"

    def known_counts(self, cards: int) -> list[int]:
        return [sets for sets, boards in enumerate(_CENSUS[cards]) if boards]

    def census(self, cards: int, sets: int) -> int:
        return dict(enumerate(_CENSUS[cards])).get(sets, 0)

    def read_card(self, words: Sequence[str]) -> str:
        named = {self.vocabulary[word][0] for word in words if word in self.vocabulary and word.isalpha()}
        card = super().read_card([*words, "solid"] if named and _FILL not in named else words)
        if card not in self.deck:
            raise SetpressError(
                f"'{' '.join(words)}' is not a junior card, as those are all solid. "
                "Make it solid, or choose the game set."
            )
        return card

    @property
    def _space(self) -> Space:
        return space(3)
