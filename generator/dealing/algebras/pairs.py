"""The algebra of games in which a set is two pairs of cards that have the same key.

A game's tables come from the count of every board in tests/dealing/census.py. `make tables` rechecks them.
"""

from abc import abstractmethod
from bisect import bisect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations
from struct import iter_unpack

from generator.chance import Chance
from generator.dealing.algebras.affine import ON_BOARD, odds_by_gain
from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.bands import Efforts, band
from generator.games import Board, Card, Game, Group

_DEALS = 200  # plain deals in an attempt
_STEPS = 600  # moves in the walk that follows


class PairAlgebra(Algebra):
    counts: Mapping[int, tuple[int, int, Sequence[int]]]  # by cards: fewest sets, most, and the gaps between
    scarce: Mapping[int, Mapping[int, int]]  # by cards and sets: the boards, where under five million
    efforts: Efforts  # the values that a set shows
    pairings: int  # the ways in which one set splits into two such pairs

    def __init__(self, game: Game, keys: list[bytes]) -> None:
        """`keys[a][b]` is the key of two points. Pairs that share a point never share a key."""
        super().__init__(game)
        self._deck, self._keys = game.deck.cards, keys
        self._point_of = {card: point for point, card in enumerate(self._deck)}

    @abstractmethod
    def symmetry(self, chance: Chance) -> bytes:
        """Where a uniformly random affine map takes each point."""

    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        pairs = defaultdict(list)
        for (first, a), (second, b) in combinations(enumerate(map(self._point_of.__getitem__, board)), 2):
            pairs[self._keys[a][b]].append((first, second))
        sets = {tuple(sorted(a + b)) for same in pairs.values() if same[1:] for a, b in combinations(same, 2)}
        return sorted(sets), []

    def completions(self, cards: Board) -> list[Card]:
        """Any two of the three cards may be a pair. The third's partner is the point with the same key."""
        a, b, c = (self._point_of[card] for card in cards)
        partners = set()
        for one, other, third in [(a, b, c), (a, c, b), (b, c, a)]:
            partners.add(self._keys[third].index(self._keys[one][other]))
        return list(self._cards(sorted(partners - {a, b, c})))

    def why_impossible(self, cards: int, sets: int) -> str | None:
        return (
            None if sets in self.known_counts(cards) else "a search of every board shows none with that many"
        )

    def known_counts(self, cards: int) -> list[int]:
        fewest, most, gaps = self.counts[cards]
        return [sets for sets in range(fewest, most + 1) if sets not in gaps]

    def census(self, cards: int, sets: int) -> int | None:
        return self.scarce.get(cards, {}).get(sets)

    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        """Deal until the count is right, which is exactly fair; failing that, walk towards it."""
        for _ in range(_DEALS):
            points = chance.distinct(cards, len(self._deck))
            if self._tally(points)[1] == sets * self.pairings:
                return self._cards(points)
        return self._walk(points, sets, chance)

    def relabel(self, board: Board, chance: Chance) -> Board:
        image = self.symmetry(chance)
        return self._cards([image[self._point_of[card]] for card in board])

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """By the different values that the sets show."""
        columns = (values for group in sets for values in zip(*(board[at] for at in group), strict=True))
        return band(sum(map(len, map(set, columns))), len(sets), self.efforts)

    def random_set(self, chance: Chance) -> Board:
        keys, size = self._keys, len(self._deck)
        while True:
            pair, c = divmod(chance.below(size**3), size)
            a, b = divmod(pair, size)
            if len({a, b, c, d := keys[c].index(keys[a][b])}) == 4:
                return self._cards([a, b, c, d])

    def _tally(self, points: Sequence[int]) -> tuple[bytearray, int]:
        """How many pairs have each key, and how many pairs of pairs agree."""
        tally, matches = bytearray(256), 0
        for a, b in combinations(points, 2):
            key = self._keys[a][b]
            matches += tally[key]
            tally[key] += 1
        return tally, matches

    def _walk(self, board: list[int], target: int, chance: Chance) -> Board | None:
        """Heat-bath moves: lift a point, then put down any other, the likelier the nearer the target."""
        keys, size = self._keys, len(self._deck)
        coldness = 1 + chance.below(4)  # no one temperature suits every count
        for (draw,) in iter_unpack(">I", chance.take(4 * _STEPS)):
            del board[0]
            tally, matches = self._tally(board)
            # Byte `p` of the sum counts the matches that point `p` would add.
            added = sum(int.from_bytes(keys[point][:size].translate(tally)) for point in board).to_bytes(size)
            gains = [ON_BOARD if point in board else n // self.pairings for point, n in enumerate(added)]
            wanted = target - matches // self.pairings
            odds = list(accumulate(map(odds_by_gain(wanted, coldness).__getitem__, gains)))
            board.append(bisect(odds, odds[-1] * draw / 2**32))
            if gains[board[-1]] == wanted:
                return self._cards(board)
        return None

    def _cards(self, points: Sequence[int]) -> Board:
        return tuple(map(self._deck.__getitem__, points))
