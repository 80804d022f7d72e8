"""How many boards are left for a request, and which, where there are few enough to run out."""

from collections.abc import Collection
from functools import cache
from itertools import islice

from generator.chance import Chance
from generator.dealing.algebras import algebra_of
from generator.games import Board
from generator.games.board import fingerprint
from generator.puzzles import Request

_MOST_LISTED = 120_000
_SAMPLE, _ENOUGH = 8000, 4  # a level exists if so many candidates hold it so often
_SAMPLE_BYTES = 1_500_000  # of randomness, which bounds the work where boards are slow to find
_MARGIN = 5  # for the error in a share that is judged from so few


@cache
def share_of(request: Request, level: int | None) -> float:
    """Roughly how many of a request's boards have this level, from a sample with a fixed seed."""
    if level is None:
        return 1
    kind, algebra, hits = request.kind, algebra_of(request.game), 0
    chance = Chance("sample")
    sample = islice(kind.candidates(request, algebra, level, chance), _SAMPLE)
    for tried, (board, sets) in enumerate(sample, 1):
        hits += kind.level(algebra, board, sets) == level
        if hits == _ENOUGH:
            return hits / tried
        if chance.drawn > _SAMPLE_BYTES:
            break
    return 0


def is_small(request: Request) -> bool:
    return (census := _census(request)) is not None and census <= _MOST_LISTED


def unused_boards(request: Request, level: int | None, taken: Collection[str]) -> list[Board]:
    """The boards of a small request at `level`, less those whose fingerprints are `taken`."""
    boards = _every_board(request).items()
    return [tuple(key.split()) for key, its in boards if level in (None, its) and key not in taken]


def boards_left(request: Request, level: int | None, taken: Collection[str], wanted: int) -> int:
    """How many more boards can be dealt, counting no further than `wanted`."""
    census = _census(request)
    if census is None or census * (share_of(request, level) / _MARGIN if level else 1) >= len(taken) + wanted:
        return wanted
    if level and is_small(request):
        return min(wanted, len(unused_boards(request, level, taken)))
    boards = (tuple(key.split()) for key in taken)
    return min(wanted, census - sum(_meets(board, request) for board in boards))


@cache
def _census(request: Request) -> int | None:
    return request.kind.census(request, algebra_of(request.game))


def _meets(board: Board, request: Request) -> bool:
    if len(board) != request.cards or not request.game.deck.codes.issuperset(board):
        return False
    return len(algebra_of(request.game).find_sets(board)[0]) == request.sets


@cache
def _every_board(request: Request) -> dict[str, int]:
    """Each board's level by its fingerprint. The census says when the collection is complete."""
    kind, algebra, census = request.kind, algebra_of(request.game), _census(request)
    levels: dict[str, int] = {}
    for board, sets in kind.candidates(request, algebra, None, Chance("every board")):
        if (key := fingerprint(board)) not in levels:
            levels[key] = kind.level(algebra, board, sets)
            if len(levels) == census:
                break
    return levels
