"""The algebra of games in which a set is two pairs of cards that have the same key.

A game's tables come from the count of every board in tests/dealing/census.py. `make tables` rechecks them.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from generator.chance import Chance
from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.bands import Efforts, band
from generator.dealing.algebras.heat_bath import ON_BOARD, draws, next_point
from generator.games import Board, Card, Game, Group

_DEALS = 200  # plain deals in an attempt
_STEPS = 600  # moves in the walk that follows
_COLDNESSES = 4  # no one temperature suits every count


class Counts(NamedTuple):
    """The numbers of sets that boards of one size hold."""

    fewest: int
    most: int
    gaps: Sequence[int] = ()  # between those, which no board has


class PairAlgebra(Algebra):
    counts: Mapping[int, Counts]  # by cards
    scarce: Mapping[int, Mapping[int, int]]  # by cards and sets: the number of boards, if under 5 million
    efforts: Efforts  # how many of the deck's sets show each number of different values
    pairings: int  # the ways in which one set splits into two such pairs

    def __init__(self, game: Game, keys: list[bytes]) -> None:
        """A point is a card's place in the deck, and `keys[a][b]` is the key of two points.

        Pairs that share a point never share a key.
        """
        super().__init__(game)
        self._deck = game.deck.cards
        self._keys = keys
        self._point_of = {card: point for point, card in enumerate(self._deck)}

    @abstractmethod
    def symmetry(self, chance: Chance) -> bytes:
        """Where a uniformly random affine map takes each point."""

    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        points = self._points(board)
        pairs_by_key = defaultdict(list)
        for first, second in combinations(range(len(board)), 2):
            pairs_by_key[self._keys[points[first]][points[second]]].append((first, second))
        sets = set()
        for pairs in pairs_by_key.values():
            for one, other in combinations(pairs, 2):
                sets.add(tuple(sorted(one + other)))
        return sorted(sets), []

    def completions(self, cards: Board) -> list[Card]:
        """Any two of the three cards may be the first pair."""
        a, b, c = self._points(cards)
        partners = {self._partner(a, b, c), self._partner(a, c, b), self._partner(b, c, a)}
        return list(self._cards(sorted(partners - {a, b, c})))

    def why_impossible(self, cards: int, sets: int) -> str | None:
        if sets in self.known_counts(cards):
            return None
        return "a search of every board shows none with that many"

    def known_counts(self, cards: int) -> list[int]:
        counts = self.counts[cards]
        return [sets for sets in range(counts.fewest, counts.most + 1) if sets not in counts.gaps]

    def census(self, cards: int, sets: int) -> int | None:
        return self.scarce.get(cards, {}).get(sets)

    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        """Deal until the count is right, which is exactly fair; failing that, walk towards it."""
        for _ in range(_DEALS):
            points = chance.distinct(cards, len(self._deck))
            _pairs_by_key, count = self._tally(points)
            if count == sets:
                return self._cards(points)
        return self._walk(points, sets, chance)

    def relabel(self, board: Board, chance: Chance) -> Board:
        image = self.symmetry(chance)
        return self._cards([image[point] for point in self._points(board)])

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """By the different values that each set shows, added up over its attributes and over the sets."""
        shown = 0
        for group in sets:
            for values in zip(*(board[position] for position in group), strict=True):
                shown += len(set(values))
        return band(shown, len(sets), self.efforts)

    def random_set(self, chance: Chance) -> Board:
        size = len(self._deck)
        while True:
            pair, c = divmod(chance.below(size**3), size)
            a, b = divmod(pair, size)
            points = [a, b, c, self._partner(a, b, c)]
            if len(set(points)) == len(points):
                return self._cards(points)

    def _partner(self, one: int, other: int, third: int) -> int:
        """The point whose pair with `third` has the same key as the first two have."""
        return self._keys[third].index(self._keys[one][other])

    def _tally(self, points: Sequence[int]) -> tuple[bytearray, int]:
        """How many pairs have each key, as a table for `bytes.translate`; and how many sets that makes."""
        pairs_by_key = bytearray(256)
        matches = 0
        for one, other in combinations(points, 2):
            key = self._keys[one][other]
            matches += pairs_by_key[key]
            pairs_by_key[key] += 1
        return pairs_by_key, matches // self.pairings

    def _walk(self, board: list[int], target: int, chance: Chance) -> Board | None:
        """Move one point at a time until there are `target` sets."""
        coldness = 1 + chance.below(_COLDNESSES)
        for draw in draws(_STEPS, chance):
            del board[0]
            pairs_by_key, count = self._tally(board)
            gains = self._gains(board, pairs_by_key)
            point = next_point(gains, target - count, coldness, draw)
            board.append(point)
            if count + gains[point] == target:
                return self._cards(board)
        return None

    def _gains(self, board: list[int], pairs_by_key: bytearray) -> list[int]:
        """The sets that each point of the deck would add."""
        size = len(self._deck)
        # A row has, for every point, the pairs that match its pair with one point of the board. Read as large
        # numbers, the rows are added byte by byte in one step.
        rows = (self._keys[point][:size].translate(pairs_by_key) for point in board)
        matches = sum(map(int.from_bytes, rows)).to_bytes(size)
        return [ON_BOARD if point in board else count // self.pairings for point, count in enumerate(matches)]

    def _points(self, cards: Board) -> list[int]:
        return [self._point_of[card] for card in cards]

    def _cards(self, points: Sequence[int]) -> Board:
        return tuple(self._deck[point] for point in points)
