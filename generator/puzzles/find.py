"""Find all the sets."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from generator.chance import Chance
from generator.errors import SetpressError, counted, listing
from generator.games import Board, Game, Group
from generator.puzzles.algebra import Algebra
from generator.puzzles.kind import Candidate, Kind, Request

# Work is counted in attempts, never in seconds, so that every machine gets the same result.
_ATTEMPTS = 100
_ATTEMPTS_WHEN_KNOWN = 5000  # such boards exist, and giving up would be mere bad luck
_RELABELLINGS = 25
_SAMPLE_BOARDS, _SAMPLE_BYTES = 40, 100_000
_KEYS = {"task": "puzzle.task", "goal": "rules.goal", "title": "booklet.title", "how": "booklet.how"}


class Find(Kind):
    name = "find"
    lists_every_set = True
    stored_name = None

    def key(self, phrase: str) -> str:
        return _KEYS[phrase]

    def sizes(self, game: Game) -> range:
        return game.board_sizes

    def request(self, algebra: Algebra, cards: int | None, sets: int | None) -> Request:
        game = algebra.game
        cards = game.usual_cards if cards is None else cards
        self.check_size(game, cards)
        if not (known := algebra.known_counts(cards)):
            raise SetpressError(
                f"A puzzle of {cards} cards ({game}) is impossible: on every such board, some even group is "
                f"only a union of smaller sets. The nearest size that works is {cards - 1}."
            )
        if sets is None:
            sets = min(filter(None, known), key=lambda n: abs(n - game.usual_sets))
        request = Request(self, game, cards, sets)
        if reason := "a count is never negative" if sets < 0 else algebra.why_impossible(cards, sets):
            raise SetpressError(f"A board of {request} is impossible: {reason}. {_nearest(known, sets)}")
        return request

    def describe(self, request: Request) -> str:
        return f"{request.cards} cards with {counted(request.sets, 'set')} ({request.game})"

    def census(self, request: Request, algebra: Algebra) -> int | None:
        return algebra.census(request.cards, request.sets)

    def candidates(
        self, request: Request, algebra: Algebra, level: int | None, chance: Chance
    ) -> Iterator[Candidate]:
        is_choosy = level and _can_be_independent(request, algebra)
        while True:
            before = chance.drawn
            board, sets = _search(request, algebra, chance)
            if is_choosy and not _are_independent(sets):
                continue
            # Relabelling changes a board's level but not its sets, and costs far less than a search.
            for _ in range(_RELABELLINGS + (chance.drawn - before) // 200):
                yield board, sets
                board = algebra.relabel(board, chance)

    def level(self, algebra: Algebra, board: Board, sets: list[Group]) -> int:
        return algebra.level(board, sets)

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        return sets


def _search(request: Request, algebra: Algebra, chance: Chance) -> Candidate:
    for attempt in range(_ATTEMPTS_WHEN_KNOWN):
        if attempt == _ATTEMPTS and request.sets not in algebra.known_counts(request.cards):
            break
        if found := algebra.attempt(request.cards, request.sets, chance):
            board = tuple(chance.shuffled(found))
            return board, algebra.find_sets(board)[0]
    nearest = _nearest(algebra.known_counts(request.cards), request.sets)
    raise SetpressError(f"Searched for a board of {request}, but none was found. {nearest}")


def _are_independent(sets: list[Group]) -> bool:
    """Whether no set is merely the cards that lie in just one of two others."""
    groups = set(map(frozenset, sets))
    return not any(one ^ other in groups for one, other in combinations(groups, 2))


@cache
def _can_be_independent(request: Request, algebra: Algebra) -> bool:
    """Whether such boards are common enough to hold out for."""
    chance = Chance("independent")
    for _ in range(_SAMPLE_BOARDS):
        if _are_independent(_search(request, algebra, chance)[1]):
            return True
        if chance.drawn > _SAMPLE_BYTES:
            break
    return False


def _nearest(known: list[int], sets: int) -> str:
    """A sentence that names the working counts on either side of this one."""
    nearest = [n for n in known if n < sets][-1:] + [n for n in known if n > sets][:1]
    return (
        f"The nearest {'counts that work are' if nearest[1:] else 'count that works is'} {listing(nearest)}."
    )
