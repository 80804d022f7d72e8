"""Junior for the dealer: Set's algebra in three dimensions, where every board has been counted."""

from generator.dealing.algebras.set import SetAlgebra

# How many boards of each size hold 0, 1, 2, … sets, from the count that `make tables` runs.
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


class JuniorAlgebra(SetAlgebra):
    def why_impossible(self, cards: int, sets: int) -> str | None:
        return None if self.census(cards, sets) else "a count of every board shows none with that many"

    def known_counts(self, cards: int) -> list[int]:
        return [sets for sets, boards in enumerate(_CENSUS[cards]) if boards]

    def census(self, cards: int, sets: int) -> int:
        boards = _CENSUS[cards]
        return boards[sets] if 0 <= sets < len(boards) else 0
