"""How many boards are left for a request, and which, where there are few enough to run out."""

from collections.abc import Collection
from functools import cache
from itertools import islice
from math import comb

from generator.chance import Chance
from generator.dealing.algebras import algebra_of
from generator.dealing.kinds import dealer_of
from generator.dealing.variety import is_dull
from generator.games import Board
from generator.games.board import fingerprint
from generator.puzzles.request import Request

_MOST_LISTED = 120_000  # boards, for a request to be small
_PLENTY = 100_000_000  # ways to choose a board's cards from the deck. With fewer, boards are scarce
_SAMPLE = 8000  # candidates that are tried for a level
_ENOUGH = 4  # of them must be at that level, or it is taken to have no boards
_SAMPLE_BYTES = 1_500_000  # of randomness, which bounds the work where boards are slow to find
_MARGIN = 5  # a share that is judged from so few boards may be this many times too large


def share_of(request: Request, level: int | None, *, only_varied: bool = False) -> float:
    """Roughly what share of a request's boards have this level, from a sample with a fixed seed."""
    return 1 if level is None else _sampled_share(request, level, only_varied)


@cache
def _sampled_share(request: Request, level: int, only_varied: bool) -> float:
    dealer = dealer_of(request.kind, request.game)
    chance = Chance("sample")
    hits = 0
    for tried, candidate in enumerate(islice(dealer.candidates(request, level, chance), _SAMPLE), 1):
        if dealer.level(candidate) == level and not (only_varied and is_dull(request, candidate)):
            hits += 1
        if hits == _ENOUGH:
            return hits / tried
        if chance.drawn > _SAMPLE_BYTES:
            break
    return 0


def is_small(request: Request) -> bool:
    """Whether the request's boards are few enough to list."""
    census = _census(request)
    return census is not None and census <= _MOST_LISTED


def is_scarce(request: Request) -> bool:
    """Whether two boards that are dealt apart might well be the same, over some years."""
    return comb(len(request.game.deck.cards), request.cards) < _PLENTY


def unused_boards(request: Request, level: int | None, taken: Collection[str]) -> list[Board]:
    """The boards of a small request at `level`, less those whose fingerprints are `taken`."""
    return [
        tuple(key.split())
        for key, board_level in _every_board(request).items()
        if level in (None, board_level) and key not in taken
    ]


def boards_left(request: Request, level: int | None, taken: Collection[str], wanted: int) -> int:
    """How many more boards can be dealt, counting no further than `wanted`."""
    census = _census(request)
    if census is None:
        return wanted
    surely_there = census if level is None else census * share_of(request, level) / _MARGIN
    if surely_there >= len(taken) + wanted:
        return wanted
    if level is not None and is_small(request):
        return min(wanted, len(unused_boards(request, level, taken)))
    used = [key for key in taken if _meets(tuple(key.split()), request)]
    return min(wanted, census - len(used))


@cache
def _census(request: Request) -> int | None:
    return dealer_of(request.kind, request.game).census(request)


def _meets(board: Board, request: Request) -> bool:
    if len(board) != request.cards or not request.game.deck.codes.issuperset(board):
        return False
    sets, _unions = algebra_of(request.game).find_sets(board)
    return len(sets) == request.sets


@cache
def _every_board(request: Request) -> dict[str, int]:
    """Each board's level by its fingerprint. The census says when the collection is complete."""
    dealer = dealer_of(request.kind, request.game)
    levels: dict[str, int] = {}
    for candidate in dealer.candidates(request, None, Chance("every board")):
        key = fingerprint(candidate.board)
        if key not in levels:
            levels[key] = dealer.level(candidate)
        if len(levels) == _census(request):
            break
    return levels
