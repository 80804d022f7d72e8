"""Dealing verified puzzles that repeat no earlier board."""

from collections.abc import Collection, Iterator

from generator.errors import SetpressError, counted, listing
from generator.games.chance import Chance
from generator.puzzles.difficulty import scale_for
from generator.puzzles.puzzle import Puzzle, fingerprint
from generator.puzzles.request import Request
from generator.puzzles.search import find_board
from generator.puzzles.stock import boards_left, is_small, unused_boards
from generator.puzzles.verifier import verify

MAX_COUNT = 100_000
_RELABELLINGS = 25


def deal(request: Request, level: int | None, chance: Chance, taken: Collection[str] = ()) -> Puzzle | None:
    """A puzzle at `level` whose fingerprint isn't `taken`, or None when no such board is left."""
    game, scale = request.game, scale_for(request)
    small = is_small(request)
    for _ in range(8 if small else 400):
        board = find_board(request, chance)
        sets = tuple(game.find_sets(board)[0])
        # Relabelling changes a board's difficulty but not its sets, and costs far less than a search.
        for _ in range(_RELABELLINGS):
            found = scale.level(board, sets)
            if level in (None, found) and fingerprint(board) not in taken:
                return verify(Puzzle(game, board, sets, found), request.sets)
            board = game.relabel(board, chance)
    if small and (unused := unused_boards(request, level, taken)):
        board = tuple(chance.shuffled(unused[chance.below(len(unused))]))
        sets = tuple(game.find_sets(board)[0])
        return verify(Puzzle(game, board, sets, scale.level(board, sets)), request.sets)
    return None


def deal_near(request: Request, level: int, chance: Chance, taken: Collection[str] = ()) -> Puzzle | None:
    """Like `deal`, but from the nearest level that still has a board."""
    puzzles = (deal(request, other, chance, taken) for other in scale_for(request).nearest(level))
    return next(filter(None, puzzles), None)


def check_level(request: Request, level: int | None) -> None:
    levels = scale_for(request).levels
    if level is not None and level not in levels:
        raise SetpressError(
            f"No board of {request} has difficulty {level}. Choose {listing(levels, 'or')}, or any."
        )


def deal_many(
    request: Request, level: int | None, seed: str, count: int, *, rising: bool = False
) -> Iterator[Puzzle]:
    """`count` different puzzles. With `rising` and no level, they climb evenly through the levels."""
    if not 1 <= count <= MAX_COUNT:
        raise SetpressError(f"The count must be from 1 to {MAX_COUNT:,}, not {count:,}.")
    check_level(request, level)
    _check_supply(request, None, count)  # first without the level, as that needs no listing of boards
    _check_supply(request, level, count)
    levels, kind = scale_for(request).levels, str(request)
    taken: set[str] = set()
    for index in range(count):
        chance = Chance(seed, index, kind)
        if rising and level is None:
            puzzle = deal_near(request, levels[(2 * index + 1) * len(levels) // (2 * count)], chance, taken)
        else:
            puzzle = deal(request, level, chance, taken)
        if puzzle is None:
            raise SetpressError(f"After {index:,} boards of {kind}, none was found. Ask for fewer.")
        taken.add(fingerprint(puzzle.cards))
        yield puzzle


def _check_supply(request: Request, level: int | None, count: int) -> None:
    if (left := boards_left(request, level, (), count)) < count:
        kind = f"{request} at difficulty {level}" if level else str(request)
        raise SetpressError(
            f"{count:,} different puzzles are impossible: {kind} make only {counted(left, 'board')}. "
            f"Ask for {left:,} or fewer, or for more cards."
        )
