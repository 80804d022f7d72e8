"""How many boards are left for a request, and which, where there are few enough to run out."""

from collections.abc import Collection
from functools import cache

from generator.chance import Chance
from generator.dealing.algebras import algebra_of
from generator.dealing.difficulty import scale_for
from generator.games import Board
from generator.games.board import fingerprint
from generator.puzzles import Request

_MOST_LISTED = 120_000
_RAREST_LEVEL = 50  # a level is taken to hold at least one board in this many


def is_small(request: Request) -> bool:
    return (census := _census(request)) is not None and census <= _MOST_LISTED


def unused_boards(request: Request, level: int | None, taken: Collection[str]) -> list[Board]:
    """The boards of a small request at `level`, less those whose fingerprints are `taken`."""
    boards = _every_board(request).items()
    return [tuple(key.split()) for key, its in boards if level in (None, its) and key not in taken]


def boards_left(request: Request, level: int | None, taken: Collection[str], wanted: int) -> int:
    """How many more boards can be dealt, counting no further than `wanted`."""
    census = _census(request)
    if census is None or census // (_RAREST_LEVEL if level else 1) >= len(taken) + wanted:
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
    algebra, scale, chance = algebra_of(request.game), scale_for(request), Chance("stock")
    levels: dict[str, int] = {}
    while len(levels) < (_census(request) or 0):
        board = request.kind.board(request, algebra, chance)
        sets = algebra.find_sets(board)[0]
        for _ in range(50):
            board = algebra.relabel(board, chance)
            if (key := fingerprint(board)) not in levels:
                levels[key] = scale.level(board, sets)
    return levels
