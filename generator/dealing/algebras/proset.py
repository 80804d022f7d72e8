"""Projective Set for the dealer.

A card is a vector of bits and a group is a bit mask of positions. The even groups of
a board are then a linear code, which we call its layout: a board is dealt by choosing a layout first
and fitting cards to it.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb, factorial, prod

from generator.chance import Chance
from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.bands import Efforts, band, summed
from generator.errors import SetpressError
from generator.games import Board, Card, Game, Group
from generator.phrases import listing

MAX_EVEN_GROUPS = 2047  # the most that `find_sets` will list: those of the whole four-dot deck
_TRIES = 1500  # layouts tried in an attempt

# For each number of sets, the layouts on 3, 4, … 13 positions in which every group has three cards
# or more and no two groups are disjoint, so that none is a union. The tests recount them.
_LAYOUTS = {
    0: (1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    1: (1, 5, 16, 42, 99, 219, 466, 968, 1981, 4017, 8100),
    3: (0, 0, 15, 165, 1120, 6118, 29701, 134515, 583726, 2465452, 10232651),
    7: (0, 0, 0, 30, 870, 14940, 198900, 2276010, 23592690, 228451080, 2107248000),
    15: (0, 0, 0, 0, 0, 0, 5040, 609840, 33042240, 1212251040, 35186271120),
}


class ProsetAlgebra(Algebra):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.dots, self._deck = len(game.deck.values[0]), game.deck.cards
        self._vector_of = {card: vector for vector, card in enumerate(self._deck, start=1)}

    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        vectors = [self._vector_of[card] for card in board]
        basis = _even_basis(vectors)
        if (groups := 2 ** len(basis) - 1) > MAX_EVEN_GROUPS:
            raise SetpressError(
                f"This board has {groups:,} even groups, too many to list (the limit is "
                f"{MAX_EVEN_GROUPS:,}). Take some cards away."
            )
        sets: list[Group] = []
        unions: list[Group] = []
        for group in sorted(_positions(mask) for mask in _span(basis)[1:]):
            alone = len(_even_basis([vectors[position] for position in group])) == 1
            (sets if alone else unions).append(group)
        return sets, unions

    def completions(self, cards: Board) -> list[Card]:
        one, other = (self._vector_of[card] for card in cards)
        return [self._deck[(one ^ other) - 1]]

    def why_impossible(self, cards: int, sets: int) -> str | None:
        if sets not in _LAYOUTS:
            return f"a board holds {listing(_LAYOUTS, 'or')}, as otherwise some set is a union of others"
        if cards - sets.bit_length() > self.dots:
            return f"{cards} cards always hold at least {2 ** (cards - self.dots) - 1}"
        if not self.census(cards, sets):
            return f"{cards} cards can't hold that many without one being a union of others"
        return None

    def known_counts(self, cards: int) -> list[int]:
        return [sets for sets in _LAYOUTS if self.census(cards, sets)]

    def census(self, cards: int, sets: int) -> int:
        if sets not in _LAYOUTS:
            return 0
        fittings: int = prod(2**self.dots - 2**rank for rank in range(cards - sets.bit_length()))
        return _LAYOUTS[sets][cards - 3] * fittings // factorial(cards)

    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        # Every layout fits the same number of boards, so a fair layout gives a fair board.
        for _ in range(_TRIES):
            basis = [chance.below(2**cards) for _ in range(sets.bit_length())]
            groups = _span(basis)[1:]
            if all(g.bit_count() >= 3 for g in groups) and all(g & h for g, h in combinations(groups, 2)):
                return self._fit(basis, cards, chance)
        return None

    def relabel(self, board: Board, chance: Chance) -> Board:
        return self._fit(_even_basis([self._vector_of[card] for card in board]), len(board), chance)

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """By the dots there are to cancel."""
        level = band(
            sum(len(board[at]) for group in sets for at in group), len(sets), _efforts(self.dots, len(board))
        )
        # A dot that appears once rules out its card, and the whole board is an easy guess.
        has_foothold = 1 in Counter("".join(board)).values() or any(
            len(group) == len(board) > 4 for group in sets
        )
        return min(level, 2) if has_foothold and sets else level

    def _fit(self, basis: list[int], cards: int, chance: Chance) -> Board:
        """Random cards whose even groups are exactly those that `basis` spans."""
        # The last card of each group is forced by the ones before it; every other card is independent.
        forced = {group.bit_length() - 1: group for group in _span(basis)[1:]}
        vectors: list[int] = []
        spanned = {0}
        for position in range(cards):
            vector = 0
            if position in forced:
                for earlier in _positions(forced[position])[:-1]:
                    vector ^= vectors[earlier]
            else:
                while vector in spanned:
                    vector = chance.below(2**self.dots)
                spanned |= {vector ^ other for other in spanned}
            vectors.append(vector)
        return tuple(self._deck[vector - 1] for vector in vectors)


@cache
def _efforts(dots: int, cards: int) -> Efforts:
    """The dots on a set: each appears on an even number of its cards."""
    efforts: Counter[int] = Counter()
    for size in range(3, cards + 1):
        totals = summed({times: comb(size, times) for times in range(0, size + 1, 2)}, dots)
        weight = comb(cards, size) * 2 ** (dots * (cards - size))
        efforts.update({total: ways * weight for total, ways in totals.items() if total > size})
    return tuple(efforts.items())


def _even_basis(vectors: list[int]) -> list[int]:
    """Groups that span all the even ones, by Gaussian elimination."""
    pivots: dict[int, tuple[int, int]] = {}
    basis = []
    for position, vector in enumerate(vectors):
        group = 1 << position
        while pivot := pivots.get(vector.bit_length()):
            vector, group = vector ^ pivot[0], group ^ pivot[1]
        if vector:
            pivots[vector.bit_length()] = vector, group
        else:
            basis.append(group)
    return basis


def _span(basis: list[int]) -> list[int]:
    span = [0]
    for vector in basis:
        span += [vector ^ other for other in span]
    return span


def _positions(group: int) -> Group:
    return tuple(position for position in range(group.bit_length()) if group >> position & 1)
