"""Dealing boards that hold exactly so many sets."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from generator.chance import Chance
from generator.dealing.kinds.kind_dealer import Candidate, KindDealer, Watch, unwatched
from generator.errors import SetpressError
from generator.games import Group
from generator.puzzles.request import Request

# Work is counted in attempts and in random bytes, never in seconds, so every machine gets the same result.
_ATTEMPTS = 100
_ATTEMPTS_WHEN_KNOWN = 5000  # such boards exist, and giving up would be mere bad luck
_FEWEST_RELABELLINGS = 25
_BYTES_PER_RELABELLING = 200  # a board that took longer to find is relabelled more often
# With a level asked for, the dealer holds out for boards on which no set is merely the cards that lie in just
# one of two other sets. It does so only if it meets such a board within a sample of this size. In Projective
# Set there are none with three sets or more.
_SAMPLE_BOARDS = 40
_SAMPLE_BYTES = 100_000


class FindDealer(KindDealer):
    def request(self, cards: int | None, sets: int | None) -> Request:
        game = self.game
        if cards is None:
            cards = game.usual_cards
        self.kind.check_size(game, cards)
        known = self.algebra.known_counts(cards)
        if not known:
            raise SetpressError(
                f"A puzzle of {cards} cards ({game}) is impossible: on every such board, some even group is "
                f"only a union of smaller sets. The nearest size that works is {cards - 1}."
            )
        if sets is None:
            positive = [count for count in known if count > 0]
            sets = min(positive, key=lambda count: abs(count - game.usual_sets))
        request = Request(self.kind, game, cards, sets)
        reason = "a count is never negative" if sets < 0 else self.algebra.why_impossible(cards, sets)
        if reason:
            raise SetpressError(f"A board of {request} is impossible: {reason}. {_nearest(known, sets)}")
        return request

    def census(self, request: Request) -> int | None:
        return self.algebra.census(request.cards, request.sets)

    def candidates(
        self, request: Request, level: int | None, chance: Chance, watch: Watch = unwatched
    ) -> Iterator[Candidate]:
        wants_independent = level is not None and _can_be_independent(self, request)
        while True:
            drawn_before = chance.drawn
            board, sets = self.search(request, chance, watch)
            if wants_independent and not _are_independent(sets):
                continue
            # Relabelling changes a board's level but not its sets, and costs far less than a search.
            work = chance.drawn - drawn_before
            for _ in range(_FEWEST_RELABELLINGS + work // _BYTES_PER_RELABELLING):
                yield Candidate(board, sets)
                board = self.algebra.relabel(board, chance)

    def level(self, candidate: Candidate) -> int:
        return self.algebra.level(candidate.board, candidate.sets)

    def search(self, request: Request, chance: Chance, watch: Watch = unwatched) -> Candidate:
        """A board with the right count, in random order."""
        for attempt in range(_ATTEMPTS_WHEN_KNOWN):
            if attempt == _ATTEMPTS and request.sets not in self.algebra.known_counts(request.cards):
                break
            watch(request)
            board = self.algebra.attempt(request.cards, request.sets, chance)
            if board:
                return self.candidate(tuple(chance.shuffled(board)))
        nearest = _nearest(self.algebra.known_counts(request.cards), request.sets)
        raise SetpressError(f"Searched for a board of {request}, but none was found. {nearest}")


def _are_independent(sets: list[Group]) -> bool:
    """Whether no set follows from two others, as the cards that lie in just one of those two."""
    groups = set(map(frozenset, sets))
    return not any(one ^ other in groups for one, other in combinations(groups, 2))


@cache
def _can_be_independent(dealer: FindDealer, request: Request) -> bool:
    """Whether boards of independent sets are common enough to hold out for."""
    chance = Chance("independent")
    for _ in range(_SAMPLE_BOARDS):
        if _are_independent(dealer.search(request, chance).sets):
            return True
        if chance.drawn > _SAMPLE_BYTES:
            break
    return False


def _nearest(known: list[int], sets: int) -> str:
    """A sentence that names the working counts on either side of this one."""
    lower = [count for count in known if count < sets]
    higher = [count for count in known if count > sets]
    if lower and higher:
        return f"The nearest counts that work are {lower[-1]} and {higher[0]}."
    return f"The nearest count that works is {lower[-1] if lower else higher[0]}."
