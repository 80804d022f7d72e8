"""Dealing verified puzzles that repeat no earlier board."""

from collections.abc import Collection, Iterator

from generator.chance import Chance
from generator.dealing.algebras import algebra_of
from generator.dealing.difficulty import scale_for
from generator.dealing.supply import boards_left, is_small, unused_boards
from generator.errors import SetpressError, counted, listing
from generator.games import Game
from generator.games.board import fingerprint
from generator.puzzles import Kind, Puzzle, Request
from generator.puzzles.verifier import prove

MAX_COUNT = 100_000
_RELABELLINGS = 25


def request_for(kind: Kind, game: Game, cards: int | None = None, sets: int | None = None) -> Request:
    return kind.request(algebra_of(game), cards, sets)


def deal(request: Request, level: int | None, chance: Chance, taken: Collection[str] = ()) -> Puzzle | None:
    """A puzzle at `level` whose fingerprint isn't `taken`, or None when no such board is left."""
    kind, game = request.kind, request.game
    algebra, scale, small = algebra_of(game), scale_for(request), is_small(request)
    for _ in range(8 if small else 400):
        board = kind.board(request, algebra, chance)
        sets = algebra.find_sets(board)[0]
        # Relabelling changes a board's difficulty but not its sets, and costs far less than a search.
        for _ in range(_RELABELLINGS):
            found = scale.level(board, sets)
            if level in (None, found) and fingerprint(board) not in taken:
                return prove(kind, game, board, sets, request.sets, found)
            board = algebra.relabel(board, chance)
    if small and (unused := unused_boards(request, level, taken)):
        board = tuple(chance.shuffled(unused[chance.below(len(unused))]))
        sets = algebra.find_sets(board)[0]
        return prove(kind, game, board, sets, request.sets, scale.level(board, sets))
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
    levels, wanted = scale_for(request).levels, str(request)
    taken: set[str] = set()
    for index in range(count):
        chance = Chance(seed, index, wanted)
        if rising and level is None:
            puzzle = deal_near(request, levels[(2 * index + 1) * len(levels) // (2 * count)], chance, taken)
        else:
            puzzle = deal(request, level, chance, taken)
        if puzzle is None:
            raise SetpressError(f"After {index:,} boards of {wanted}, none was found. Ask for fewer.")
        taken.add(fingerprint(puzzle.cards))
        yield puzzle


def _check_supply(request: Request, level: int | None, count: int) -> None:
    if (left := boards_left(request, level, (), count)) < count:
        wanted = f"{request} at difficulty {level}" if level else str(request)
        raise SetpressError(
            f"{count:,} different puzzles are impossible: {wanted} make only {counted(left, 'board')}. "
            f"Ask for {left:,} or fewer, or for more cards."
        )
