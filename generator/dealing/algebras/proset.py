"""Projective Set for the dealer.

A card is a *vector* with a bit for each dot, and a group is a *mask* with a bit for each position. A group is
even when the exclusive or of its vectors is 0. The even groups of a board are then a linear code, which we
call its *layout*: a board is dealt by choosing a layout first and fitting cards to it. A layout that is
spanned by `n` groups has 2^n − 1 sets.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb, factorial, prod

from generator.chance import Chance
from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.bands import Efforts, band, summed
from generator.dealing.technique import grade, is_graded_by_technique
from generator.errors import SetpressError
from generator.games import Board, Card, Game, Group
from generator.games.rule import FEWEST
from generator.phrases import counted, listing

MAX_EVEN_GROUPS = 2047  # the most that `find_sets` will list: those of the whole four-dot deck
_TRIES = 1500  # layouts tried in an attempt
# A foothold is an easy way into a board, and keeps it at this level or below. There are two. A dot that
# appears only once rules out its card at a glance. And a set that is the whole board is an easy guess.
_LEVEL_WITH_A_FOOTHOLD = 2
_FEWEST_TO_GUESS = 5  # cards, for a set that is the whole board to count as a foothold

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
        self._dots = len(game.deck.values[0])
        self._card_of = dict(enumerate(game.deck.cards, start=1))  # the deck is in the order of its vectors
        self._vector_of = {card: vector for vector, card in self._card_of.items()}

    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        vectors = self._vectors(board)
        basis = _even_basis(vectors)
        count = 2 ** len(basis) - 1
        if count > MAX_EVEN_GROUPS:
            raise SetpressError(
                f"This board has {count:,} even groups, too many to list (the limit is "
                f"{MAX_EVEN_GROUPS:,}). Take some cards away."
            )
        sets: list[Group] = []
        unions: list[Group] = []
        for group in sorted(map(_positions, _spanned(basis))):
            even_inside = _even_basis([vectors[position] for position in group])
            if len(even_inside) == 1:  # which is the group itself
                sets.append(group)
            else:
                unions.append(group)
        return sets, unions

    def completions(self, cards: Board) -> list[Card]:
        one, other = self._vectors(cards)
        return [self._card_of[one ^ other]]

    def why_impossible(self, cards: int, sets: int) -> str | None:
        if sets not in _LAYOUTS:
            counts = listing(_LAYOUTS, "or")
            return f"a board holds {counts} sets, as otherwise some set is a union of others"
        if _free_cards(cards, sets) > self._dots:
            fewest = 2 ** (cards - self._dots) - 1
            return f"{cards} cards always hold at least {counted(fewest, 'set')}"
        if not self.census(cards, sets):
            return f"{cards} cards can't hold that many sets without one being a union of others"
        return None

    def known_counts(self, cards: int) -> list[int]:
        return [sets for sets in _LAYOUTS if self.census(cards, sets)]

    def census(self, cards: int, sets: int) -> int:
        if sets not in _LAYOUTS:
            return 0
        # Each free card is any vector that the free cards before it don't span.
        fittings: int = prod(2**self._dots - 2**before for before in range(_free_cards(cards, sets)))
        boards_in_order = _LAYOUTS[sets][cards - FEWEST] * fittings
        return boards_in_order // factorial(cards)

    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        # Every layout fits the same number of boards, so a fair layout gives a fair board.
        for _ in range(_TRIES):
            basis = [chance.below(2**cards) for _ in range(_basis_size(sets))]
            if _are_all_sets(_spanned(basis)):
                return self._fit(basis, cards, chance)
        return None

    def relabel(self, board: Board, chance: Chance) -> Board:
        return self._fit(_even_basis(self._vectors(board)), len(board), chance)

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """By technique, where that tells boards apart. Otherwise by the sets' dots, and by footholds."""
        if is_graded_by_technique(self.game.deck, len(board), len(sets)):
            return grade(self.game.deck, board, len(sets[0])).level
        dots = sum(len(board[position]) for group in sets for position in group)
        level = band(dots, len(sets), _efforts(self._dots, len(board)))
        if sets and _has_foothold(board, sets):
            return min(level, _LEVEL_WITH_A_FOOTHOLD)
        return level

    def _vectors(self, board: Board) -> list[int]:
        return [self._vector_of[card] for card in board]

    def _fit(self, basis: list[int], cards: int, chance: Chance) -> Board:
        """Random cards whose even groups are exactly those that `basis` spans."""
        # The last card of each group is forced by the ones before it; every other card is free.
        group_ending_at = {mask.bit_length() - 1: mask for mask in _spanned(basis)}
        vectors: list[int] = []
        spanned = {0}  # by the cards so far
        for position in range(cards):
            vector = 0
            if position in group_ending_at:
                for earlier in _positions(group_ending_at[position])[:-1]:
                    vector ^= vectors[earlier]
            else:
                while vector in spanned:
                    vector = chance.below(2**self._dots)
                spanned |= {vector ^ other for other in spanned}
            vectors.append(vector)
        return tuple(self._card_of[vector] for vector in vectors)


def _free_cards(cards: int, sets: int) -> int:
    """How many cards aren't forced by others. Each group of the layout's basis forces one."""
    return cards - _basis_size(sets)


def _basis_size(sets: int) -> int:
    """A basis of n groups spans 2**n - 1 sets."""
    return sets.bit_length()


def _are_all_sets(masks: list[int]) -> bool:
    """Whether each group is large enough, and none is the union of two others."""
    if any(mask.bit_count() < FEWEST for mask in masks):
        return False
    return all(one & other for one, other in combinations(masks, 2))


def _has_foothold(board: Board, sets: Sequence[Group]) -> bool:
    if 1 in Counter("".join(board)).values():
        return True
    return len(board) >= _FEWEST_TO_GUESS and any(len(group) == len(board) for group in sets)


@cache
def _efforts(dots: int, cards: int) -> Efforts:
    """How often a set on so many cards has each number of dots in all."""
    efforts: Counter[int] = Counter()
    for size in range(FEWEST, cards + 1):
        # Each dot appears on an even number of the set's cards, and the board's other cards may be anything.
        ways_for_one_dot = {times: comb(size, times) for times in range(0, size + 1, 2)}
        boards = comb(cards, size) * 2 ** (dots * (cards - size))
        for total, ways in summed(ways_for_one_dot, dots).items():
            if total > size:  # with one dot a card or fewer, some card would be blank or a twin
                efforts[total] += ways * boards
    return tuple(efforts.items())


def _even_basis(vectors: list[int]) -> list[int]:
    """Masks that span all the even groups, by Gaussian elimination."""
    pivots: dict[int, tuple[int, int]] = {}  # by highest bit: a vector, and the cards that add up to it
    basis = []
    for position, vector in enumerate(vectors):
        mask = 1 << position
        while vector.bit_length() in pivots:
            pivot, pivot_mask = pivots[vector.bit_length()]
            vector ^= pivot
            mask ^= pivot_mask
        if vector:
            pivots[vector.bit_length()] = (vector, mask)
        else:
            basis.append(mask)
    return basis


def _spanned(basis: list[int]) -> list[int]:
    """The exclusive or of each choice of one or more of these masks."""
    masks = [0]
    for mask in basis:
        masks += [mask ^ other for other in masks]
    return masks[1:]


def _positions(mask: int) -> Group:
    return tuple(position for position in range(mask.bit_length()) if mask >> position & 1)
