"""Dealing boards that can be sorted into sets in exactly one way."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from math import ceil

from generator.chance import Chance
from generator.dealing.kinds.kind_dealer import Candidate, KindDealer, Watch, unwatched
from generator.dealing.levels import ALL
from generator.errors import SetpressError
from generator.games import Card, Group
from generator.puzzles.request import Request

_ATTEMPTS = 20_000
_RELABELLINGS = 12

# A board's level comes from its decoys and from its answers' own level, which is the level that the algebra
# gives to those sets alone. On a board with fewer than _LARGE answers:
#
#     own level    1  2  3  4  5
#     no decoy     1  1  2  3  3
#     one decoy    2  2  2  3  3
#     two decoys   3  3  3  4  4
#     more         4  4  5  5  5
#
# Some boards allow few numbers of decoys: Junior on 9 cards has 0, 1 or 3, and Quads on 12 has 0 or 4.
_MANY_DECOYS = 3
_MEDIUM = 3  # the own level from which a board with many decoys is a level harder
_HARD = 4  # the same, for a board with fewer decoys or a large one
_HIGHEST_WITHOUT_DECOYS = 3
# A board with so many answers, which is 15 cards of Set, has decoys more often, so two count as one. Its
# level is 5 only if every card lies in several sets, so that no first move is forced.
_LARGE = 5


class SortDealer(KindDealer):
    def request(self, cards: int | None, sets: int | None) -> Request:
        size = self.game.rule.fewest
        if cards is None:
            cards = ceil(self.game.usual_cards / size) * size
        self.kind.check_size(self.game, cards)
        self.refuse_count(sets)
        return Request(self.kind, self.game, cards, cards // size)

    def candidates(
        self, request: Request, level: int | None, chance: Chance, watch: Watch = unwatched
    ) -> Iterator[Candidate]:
        while True:
            watch(request)
            board, sets = self._search(request, chance)
            yield Candidate(board, sets)
            # Relabelling keeps the decoys and changes the answers' own level, for far less than a search.
            within_reach = {_level(request.sets, sets, own_level) for own_level in ALL}
            if level in within_reach:
                for _ in range(_RELABELLINGS):
                    yield Candidate(self.algebra.relabel(board, chance), sets)

    def level(self, candidate: Candidate) -> int:
        board, sets = candidate
        answers = next(_ways(frozenset(range(len(board))), sets))
        return _level(len(answers), sets, self.algebra.level(board, answers))

    def _search(self, request: Request, chance: Chance) -> Candidate:
        """Lay out random sets that share no card, until there is no other way to sort them."""
        for _ in range(_ATTEMPTS):
            cards: set[Card] = set()
            while len(cards) < request.cards:
                more = self.algebra.random_set(chance)
                if cards.isdisjoint(more):
                    cards.update(more)
            board = tuple(sorted(cards))
            if _has_one_way(self.candidate(board)):
                return self.candidate(tuple(chance.shuffled(board)))
        raise SetpressError(f"Searched for a board of {request}, but none was found. Use fewer cards.")


def _level(answers: int, sets: list[Group], own_level: int) -> int:
    """By the decoys among the `sets`, and by how hard the answers are to find in themselves."""
    decoys = len(sets) - answers
    if decoys == 0:
        return max(1, min(_HIGHEST_WITHOUT_DECOYS, own_level - 1))
    if answers >= _LARGE:
        return _level_when_large(decoys, sets, own_level)
    if decoys >= _MANY_DECOYS:
        return 5 if own_level >= _MEDIUM else 4
    level = 1 + decoys
    if own_level >= _HARD:
        level += 1
    return level


def _level_when_large(decoys: int, sets: list[Group], own_level: int) -> int:
    sets_by_card = Counter(chain(*sets))
    if min(sets_by_card.values()) > 1:
        return 5
    level = 1 + ceil(decoys / 2)
    if own_level >= _HARD:
        level += 1
    return min(level, 4)


def _has_one_way(candidate: Candidate) -> bool:
    ways = _ways(frozenset(range(len(candidate.board))), candidate.sets)
    return len(list(islice(ways, 2))) == 1


def _ways(left: frozenset[int], sets: list[Group]) -> Iterator[list[Group]]:
    """Every way to sort the positions that are `left`: the first of them has to go into one of its sets."""
    if not left:
        yield []
        return
    first = min(left)
    for group in sets:
        if first in group and left.issuperset(group):
            for rest in _ways(left.difference(group), sets):
                yield [group, *rest]
