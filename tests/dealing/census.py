"""A count of every board of up to twelve cards, by the sets that it holds. `make tables` runs it.

It rechecks the tables by which the dealer calls a request impossible, and by which it knows that boards will
run out. It uses the games' rules, and none of the dealer's algebra.

There are far too many boards to visit one by one. But each deck is an affine space, and a symmetry of that
space takes sets to sets. So one board can stand for all its images, if it carries their number as its weight.
Boards grow a card at a time. Each is first moved to a standard position, where most boards that are images
of one another coincide and their weights add up. Two that fail to coincide only cost time.
"""

import sys
from collections import Counter, defaultdict
from itertools import combinations, product
from math import comb, factorial

from generator.dealing.algebras import algebra_of
from generator.games import game_named

GAMES = {"set": (3, 4), "junior": (3, 3), "superset": (3, 4), "quads": (2, 6)}  # values and dimensions
MOST_CARDS = 12


class Space:
    """A deck as vectors. A point is a card's place in the deck, whose digits are its coordinates."""

    def __init__(self, name):
        self.game = game_named(name)
        self.base, dimensions = GAMES[name]
        vectors = list(product(range(self.base), repeat=dimensions))
        point_of = {vector: point for point, vector in enumerate(vectors)}
        self.points = range(len(vectors))
        self.sum = [[point_of[self._add(one, other)] for other in vectors] for one in vectors]
        self.negative = [row.index(0) for row in self.sum]
        self.lasts = self._lasts()

    def _add(self, one, other):
        return tuple((a + b) % self.base for a, b in zip(one, other, strict=True))

    def _lasts(self):
        """For each group that is one card short of a set, the points that complete it."""
        cards, rule = self.game.deck.cards, self.game.rule
        lasts = defaultdict(list)
        for group in combinations(self.points, rule.size):
            if rule.accepts([cards[point] for point in group]):
                for last in group:
                    lasts[tuple(point for point in group if point != last)].append(last)
        return lasts

    def sets_through(self, board):
        """For each point, on the board or not, how many sets it makes with the board's other cards."""
        tally = Counter()
        for start in combinations(board, self.game.rule.size - 1):
            tally.update(self.lasts.get(start, ()))
        return tally

    def standard(self, board):
        """The board's image under a symmetry that takes a frame of its own cards to the axes."""
        origin, *others = self._ranked(board)
        shifted = [self.sum[point][self.negative[origin]] for point in others]
        span = [0]  # the place of a point in this list is its image
        for point in shifted:
            if point not in span:
                layer = span
                for _ in range(self.base - 1):
                    layer = [self.sum[inner][point] for inner in layer]
                    span = span + layer
        return tuple(sorted([0, *map(span.index, shifted)]))

    def _ranked(self, board):
        """The board's points, in an order that depends as far as it can on the board's shape alone."""
        sums = Counter(self.sum[one][other] for one in board for other in board)
        ties = {one: [sums[self.sum[one][other]] for other in board] for one in board}
        rank = {point: hash(tuple(sorted(ties[point]))) for point in board}
        for _ in range(2):
            ranks = [rank[point] for point in board]
            rank = {point: hash(tuple(sorted(zip(ties[point], ranks, strict=True)))) for point in board}
        return sorted(board, key=rank.get)


def census(name, most_cards):
    """Yields each number of cards, with how many boards hold each number of sets."""
    space = Space(name)
    weights = Counter({((), 0): 1})  # for a board and its sets, the ordered deals that it stands for
    for cards in range(1, most_cards + 1):
        deals, larger = Counter(), Counter()
        for (board, sets), weight in weights.items():
            added = space.sets_through(board)
            for point in set(space.points).difference(board):
                deals[sets + added[point]] += weight
                if cards < most_cards:
                    larger[space.standard((*board, point)), sets + added[point]] += weight
        weights = larger
        yield cards, {sets: count // factorial(cards) for sets, count in sorted(deals.items())}


def mistakes(name, cards, boards):
    """Where the dealer's tables differ from the count of the `boards` of so many cards."""
    game = game_named(name)
    algebra = algebra_of(game)
    if sum(boards.values()) != comb(len(game.deck.cards), cards):
        yield "the count itself misses some boards"
    if algebra.known_counts(cards) != list(boards):
        yield f"the counts that occur are {list(boards)}, not {algebra.known_counts(cards)}"
    for sets, count in boards.items():
        if algebra.why_impossible(cards, sets):
            yield f"{sets} sets are called impossible, but {count:,} boards have them"
        if algebra.census(cards, sets) not in (None, count):
            yield f"{count:,} boards have {sets} sets, not {algebra.census(cards, sets):,}"


def recheck(name, most_cards):
    """Yields each size of board that the game has, with the mistakes in its tables."""
    for cards, boards in census(name, most_cards):
        if cards in game_named(name).board_sizes:
            yield cards, list(mistakes(name, cards, boards))


def main():
    is_right = True
    for name in sys.argv[1:] or GAMES:
        for cards, found in recheck(name, MOST_CARDS):
            print(f"{name}, {cards} cards: {'; '.join(found) or 'as the tables say'}", flush=True)
            is_right = is_right and not found
    sys.exit(0 if is_right else 1)


if __name__ == "__main__":
    main()
