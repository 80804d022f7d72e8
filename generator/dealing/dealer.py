"""Dealing verified puzzles that repeat no earlier board."""

from collections.abc import Collection, Iterator
from itertools import islice

from generator.chance import Chance
from generator.dealing.algebras import algebra_of
from generator.dealing.levels import ALL, Levels, level_at, named
from generator.dealing.supply import boards_left, is_small, share_of, unused_boards
from generator.errors import SetpressError, counted, listing
from generator.games import Game
from generator.games.board import fingerprint
from generator.puzzles import Kind, Puzzle, Request
from generator.puzzles.verifier import prove

MAX_COUNT = 100_000
_PATIENCE = 200  # times the candidates that a level usually takes


def request_for(kind: Kind, game: Game, cards: int | None = None, sets: int | None = None) -> Request:
    return kind.request(algebra_of(game), cards, sets)


def deal(request: Request, level: int | None, chance: Chance, taken: Collection[str] = ()) -> Puzzle | None:
    """A puzzle at `level` whose fingerprint isn't `taken`, or None when no such board is left."""
    kind, game, algebra = request.kind, request.game, algebra_of(request.game)
    if not (share := share_of(request, level)):
        return None
    for board, sets in islice(kind.candidates(request, algebra, level, chance), round(_PATIENCE / share)):
        found = kind.level(algebra, board, sets)
        if level in (None, found) and fingerprint(board) not in taken:
            return prove(kind, game, board, sets, request.sets, found)
    if is_small(request) and (unused := unused_boards(request, level, taken)):
        board = tuple(chance.shuffled(unused[chance.below(len(unused))]))
        sets = algebra.find_sets(board)[0]
        return prove(kind, game, board, sets, request.sets, kind.level(algebra, board, sets))
    return None


def deal_within(
    request: Request, levels: Levels, level: int | None, chance: Chance, taken: Collection[str] = ()
) -> Puzzle | None:
    """Like `deal`; but where `level` is one of several, the nearest that still has a board will do."""
    if level is None:
        return deal(request, None, chance, taken)
    nearest = sorted(levels, key=lambda other: abs(other - level))
    return next(filter(None, (deal(request, other, chance, taken) for other in nearest)), None)


def levels_of(request: Request) -> list[int]:
    return [level for level in ALL if share_of(request, level)]


def check_levels(request: Request, levels: Levels) -> None:
    if levels and not any(share_of(request, level) for level in levels):
        raise SetpressError(
            f"No board of {request} was found at difficulty {named(levels)}. "
            f"Choose {listing(levels_of(request), 'or')}, or any."
        )


def deal_many(
    request: Request, levels: Levels, seed: str, count: int, taken: Collection[str] = (), start: int = 0
) -> Iterator[Puzzle]:
    """`count` different puzzles, which climb evenly through the levels; less those before `start`."""
    if not 1 <= count <= MAX_COUNT:
        raise SetpressError(f"The count must be from 1 to {MAX_COUNT:,}, not {count:,}.")
    check_levels(request, levels)
    _check_supply(request, None, count - start, taken)  # first without the level, which needs no listing
    if len(levels) == 1:
        _check_supply(request, levels[0], count - start, taken)
    wanted, used = str(request), set(taken)
    for index in range(start, count):
        puzzle = deal_within(
            request, levels, level_at(levels, index, count), Chance(seed, index, wanted), used
        )
        if puzzle is None:
            raise SetpressError(f"After {index:,} boards of {wanted}, none was found. Ask for fewer.")
        used.add(fingerprint(puzzle.cards))
        yield puzzle


def _check_supply(request: Request, level: int | None, count: int, taken: Collection[str]) -> None:
    if (left := boards_left(request, level, taken, count)) < count:
        wanted = f"{request} at difficulty {level}" if level else str(request)
        boards = counted(left, "unused board" if taken else "board")
        raise SetpressError(
            f"{count:,} different puzzles are impossible: {wanted} make only {boards}. "
            f"Ask for {left:,} or fewer, or for more cards."
        )
