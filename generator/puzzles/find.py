"""Find all the sets."""

from generator.chance import Chance
from generator.errors import SetpressError, counted, listing
from generator.games import Board, Game, Group
from generator.puzzles.algebra import Algebra
from generator.puzzles.kind import Kind, Request

# Work is counted in attempts, never in seconds, so that every machine gets the same result.
_ATTEMPTS = 100
_ATTEMPTS_WHEN_KNOWN = 5000  # such boards exist, and giving up would be mere bad luck


class Find(Kind):
    name = "find"
    task = "puzzle.task"

    def request(self, algebra: Algebra, cards: int | None, sets: int | None) -> Request:
        game, sizes = algebra.game, algebra.game.board_sizes
        cards = game.usual_cards if cards is None else cards
        if cards not in sizes:
            raise SetpressError(
                f"A board of {game} can't have {cards} cards. Choose from {sizes[0]} to {sizes[-1]}."
            )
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

    def board(self, request: Request, algebra: Algebra, chance: Chance) -> Board:
        for attempt in range(_ATTEMPTS_WHEN_KNOWN):
            if attempt == _ATTEMPTS and request.sets not in algebra.known_counts(request.cards):
                break
            if board := algebra.attempt(request.cards, request.sets, chance):
                return tuple(chance.shuffled(board))
        nearest = _nearest(algebra.known_counts(request.cards), request.sets)
        raise SetpressError(f"Searched for a board of {request}, but none was found. {nearest}")

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        return sets


def _nearest(known: list[int], sets: int) -> str:
    """A sentence that names the working counts on either side of this one."""
    nearest = [n for n in known if n < sets][-1:] + [n for n in known if n > sets][:1]
    return (
        f"The nearest {'counts that work are' if nearest[1:] else 'count that works is'} {listing(nearest)}."
    )
