"""Set for the dealer: cards are points, and sets are lines."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from generator.chance import Chance
from generator.dealing.algebras.affine import Space
from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.bands import band
from generator.games import Board, Card, Game, Group
from generator.phrases import counted

# The most sets on 3, 4, … 21 cards (OEIS A380167): proved up to 12 cards, the best known above.
_MOST = dict(enumerate((1, 1, 2, 3, 5, 8, 12, 12, 13, 14, 16, 19, 23, 26, 30, 36, 41, 47, 54), start=3))
_PROVED_UP_TO = 12
_LARGEST_WITHOUT_SET = 20  # Pellegrino, 1971
# Lower counts that no board has, by cards. `make tables` shows this by counting every board.
_RULED_OUT = {7: {4}, 8: {6, 7}, 9: {7, 9, 10, 11}}
# Counts that aren't proved impossible, but that the dealer has never met.
_NEVER_MET = {10: {10, 11}, 11: {11}, 20: {1, 43}, 21: {1, 2, 43, 48, 49, 50}}

# The boards that a long series could use up. The deck has 1,080 sets and 1,170 planes
# (nine cards with twelve sets), and 40 sets go through each card.
_CENSUS = {
    (3, 0): 84_240,
    (3, 1): 1080,
    (4, 1): 1080 * 78,  # a set and any other card
    (5, 2): 81 * 780,  # two of the 40 sets through a card
    (6, 3): 1170 * 72,  # a plane less three cards that aren't a set
    (7, 5): 1170 * 36,  # a plane less two cards
    (8, 8): 1170 * 9,  # a plane less one
    (9, 12): 1170,
    (10, 12): 1170 * 72,  # a plane and any other card
}

# A near miss is three cards that fail on just one attribute. A board is a crowd if it has more than this many
# times the near misses of random cards: 25 or more on 12 cards of Set, and 22 or more on 9 cards of Junior.
# A crowd counts only on a board with one set.
_CROWD = 1.15
# With up to so many sets, each single set must suit levels 1 and 5. A set that differs in every attribute
# lifts a board from level 1 to 2. A set that agrees in two attributes or more drops it from level 5 to 4.
_FEW_SETS = 6


class SetAlgebra(Algebra):
    """A set's effort is the number of attributes in which its cards differ.

    People see a set sooner when its cards agree in more attributes (Jacob and Hochstein, 2008).
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._deck = game.deck.cards
        self._point_of = {card: point for point, card in enumerate(self._deck)}
        self._varying = len([values for values in game.deck.values if len(values) > 1])  # attributes
        self._space = Space(self._varying)
        # Each effort is as common as the ways to choose the differing attributes, and another value for each.
        self._efforts = tuple(
            (effort, comb(self._varying, effort) * 2**effort) for effort in range(1, self._varying + 1)
        )
        self._traits = {card: _traits(card) for card in self._deck}

    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        return self._space.lines(self._points(board)), []

    def completions(self, cards: Board) -> list[Card]:
        one, other = self._points(cards)
        return [self._deck[self._space.third[one][other]]]

    def why_impossible(self, cards: int, sets: int) -> str | None:
        if cards <= _PROVED_UP_TO:
            most = _MOST[cards]
        else:
            # Two cards lie in one set at most, so a card lies in at most half as many as there are others.
            most = cards * ((cards - 1) // 2) // 3
        if sets > most:
            return f"{cards} cards can't hold more than {counted(most, 'set')}"
        if sets == 0 and cards > _LARGEST_WITHOUT_SET:
            return f"more than {_LARGEST_WITHOUT_SET} cards always hold a set"
        if sets in _RULED_OUT.get(cards, ()):
            return "exhaustive search shows that no board has that count"
        return None

    def known_counts(self, cards: int) -> list[int]:
        counts = (sets for sets in range(_MOST[cards] + 1) if not self.why_impossible(cards, sets))
        return [sets for sets in counts if sets not in _NEVER_MET.get(cards, ())]

    def census(self, cards: int, sets: int) -> int | None:
        return _CENSUS.get((cards, sets))

    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        points = self._space.attempt(cards, sets, chance)
        return self._cards(points) if points else None

    def relabel(self, board: Board, chance: Chance) -> Board:
        return self._cards(self._points(board).translate(self._space.symmetry(chance)))

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """By the attributes in which the sets differ; and for a lone set, by the near misses around it."""
        efforts = [self._effort(board[group[0]], board[group[1]]) for group in sets]
        if len(sets) == 1:
            return self._lone_level(board, efforts[0])
        level = band(sum(efforts), len(sets), self._efforts)
        if len(sets) <= _FEW_SETS:
            if level == 1 and max(efforts) == self._varying:
                return 2
            if level == 5 and min(efforts) < self._varying - 1:
                return 4
        return level

    def random_set(self, chance: Chance) -> Board:
        return self._cards(self._space.random_line(chance))

    def _effort(self, one: Card, other: Card) -> int:
        return (self._traits[one] & ~self._traits[other]).bit_count()

    def _lone_level(self, board: Board, effort: int) -> int:
        """One set has too few efforts for five levels, so a crowd counts as half a step more.

        In Set, efforts of 1, 2, 3 and 4 are levels 1, 2, 3 and 4, and a crowd adds a level to the last two.
        """
        halves = tuple((2 * whole + half, count) for whole, count in self._efforts for half in (0, 1))
        total = 2 * effort + 1 if self._is_crowded(board) else 2 * effort
        return band(total, 1, halves)

    def _is_crowded(self, board: Board) -> bool:
        """Whether the board has enough near misses to be a `_CROWD`."""
        misses = 0
        for a, b, c in combinations([self._traits[card] for card in board], 3):
            # Where an attribute fails, two of the cards share a value that the third lacks.
            shared_by_two = (a & b | b & c | a & c) & ~(a & b & c)
            if shared_by_two.bit_count() == 1:
                misses += 1
        # Any two cards make a near miss with two others for each attribute.
        usual = comb(len(board), 3) * 2 * self._varying / self._space.size
        return misses > _CROWD * usual

    def _points(self, board: Board) -> bytes:
        return bytes(map(self._point_of.__getitem__, board))

    def _cards(self, points: bytes) -> Board:
        return tuple(map(self._deck.__getitem__, points))


def _traits(card: Card) -> int:
    """One bit for each value of each attribute, so that `a & b` is what two cards have in common."""
    return sum(1 << (3 * index + int(digit)) for index, digit in enumerate(card))
