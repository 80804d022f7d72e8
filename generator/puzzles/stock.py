"""Every board of a kind that has few enough to run out."""

from collections.abc import Collection
from functools import cache

from generator.games import Board
from generator.games.chance import Chance
from generator.puzzles.difficulty import scale_for
from generator.puzzles.puzzle import fingerprint
from generator.puzzles.request import Request
from generator.puzzles.search import find_board

_MOST_LISTED = 120_000
_RAREST_LEVEL = 50  # a level is taken to hold at least one board in this many


def is_small(request: Request) -> bool:
    return request.census is not None and request.census <= _MOST_LISTED


def unused_boards(request: Request, level: int | None, taken: Collection[str]) -> list[Board]:
    """The boards of a small kind at `level`, less those whose fingerprints are `taken`."""
    stock = _stock(request).items()
    return [tuple(key.split()) for key, its in stock if level in (None, its) and key not in taken]


def boards_left(request: Request, level: int | None, taken: Collection[str], wanted: int) -> int:
    """How many more boards can be dealt, counting no further than `wanted`."""
    census = request.census
    if census is None or census // (_RAREST_LEVEL if level else 1) >= len(taken) + wanted:
        return wanted
    if level and is_small(request):
        return min(wanted, len(unused_boards(request, level, taken)))
    boards = (tuple(key.split()) for key in taken)
    return min(wanted, census - sum(_is_of_kind(board, request) for board in boards))


def _is_of_kind(board: Board, request: Request) -> bool:
    game = request.game
    if len(board) != request.cards or not set(board).issubset(game.deck):
        return False
    return len(game.find_sets(board)[0]) == request.sets


@cache
def _stock(request: Request) -> dict[str, int]:
    """Each board's level by its fingerprint. The census says when the collection is complete."""
    game, scale, census = request.game, scale_for(request), request.census or 0
    chance = Chance("stock")
    stock: dict[str, int] = {}
    while len(stock) < census:
        board = find_board(request, chance)
        sets = game.find_sets(board)[0]
        for _ in range(50):
            board = game.relabel(board, chance)
            if (key := fingerprint(board)) not in stock:
                stock[key] = scale.level(board, sets)
    return stock
