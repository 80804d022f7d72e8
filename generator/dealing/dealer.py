"""Dealing verified puzzles that repeat no earlier board."""

from collections.abc import Collection, Iterator
from itertools import islice

from generator.chance import Chance
from generator.dealing.kinds import dealer_of
from generator.dealing.kinds.kind_dealer import Candidate, Watch, unwatched
from generator.dealing.levels import ALL, Levels, level_at, levels_key
from generator.dealing.supply import boards_left, is_small, share_of, unused_boards
from generator.dealing.variety import is_dull
from generator.errors import SetpressError
from generator.games import Game
from generator.games.board import fingerprint
from generator.phrases import counted, listing
from generator.puzzles.kind import Kind
from generator.puzzles.puzzle import Puzzle
from generator.puzzles.request import Request
from generator.puzzles.verifier import prove

MAX_COUNT = 100_000
_PATIENCE = 200  # a search gives up after this many times the candidates that its level usually takes


def request_for(kind: Kind, game: Game, cards: int | None = None, sets: int | None = None) -> Request:
    return dealer_of(kind, game).request(cards, sets)


def deal(
    request: Request, level: int | None, chance: Chance, taken: Collection[str] = (), watch: Watch = unwatched
) -> Puzzle | None:
    """A puzzle at `level` whose fingerprint isn't `taken`, or None when no such board is left."""
    if not share_of(request, level):
        return None
    candidate = None
    if level is not None:  # with no level, every board has the same chance, varied or not
        candidate = _search(request, level, chance, taken, watch, only_varied=True)
    if candidate is None:
        candidate = _search(request, level, chance, taken, watch, only_varied=False)
    if candidate is None and is_small(request):
        candidate = _any_unused(request, level, chance, taken)
    if candidate is None:
        return None
    rated_level = dealer_of(request.kind, request.game).level(candidate)
    return prove(request.kind, request.game, candidate.board, candidate.sets, request.sets, rated_level)


def deal_within(
    request: Request,
    levels: Levels,
    level: int | None,
    chance: Chance,
    taken: Collection[str] = (),
    watch: Watch = unwatched,
) -> Puzzle | None:
    """Like `deal`; but where `level` is one of several, the nearest that still has a board will do."""
    if level is None:
        return deal(request, None, chance, taken, watch)
    for nearest in sorted(levels, key=lambda other: abs(other - level)):
        puzzle = deal(request, nearest, chance, taken, watch)
        if puzzle:
            return puzzle
    return None


def deal_many(
    request: Request,
    levels: Levels,
    seed: str,
    count: int,
    taken: Collection[str] = (),
    start: int = 0,
    watch: Watch = unwatched,
) -> Iterator[Puzzle]:
    """`count` different puzzles, which climb evenly through the levels. The first `start` are skipped."""
    check_count(count)
    check_levels(request, levels)
    _check_supply(request, None, count - start, taken)  # first without the level, which needs no listing
    if len(levels) == 1:
        _check_supply(request, levels[0], count - start, taken)
    used = set(taken)
    for index in range(start, count):
        chance = Chance(seed, index, request.key)
        puzzle = deal_within(request, levels, level_at(levels, index, count), chance, used, watch)
        if puzzle is None:
            found = counted(index, "different board")
            raise SetpressError(f"The dealer found only {found} of {request}. Ask for fewer.")
        used.add(fingerprint(puzzle.cards))
        yield puzzle


def levels_of(request: Request) -> list[int]:
    """The levels that have boards."""
    return [level for level in ALL if share_of(request, level)]


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_COUNT:
        raise SetpressError(f"The count must be from 1 to {MAX_COUNT:,}, not {count:,}.")


def check_levels(request: Request, levels: Levels) -> None:
    if levels and not any(share_of(request, level) for level in levels):
        raise SetpressError(
            f"No board of {request} was found at difficulty {levels_key(levels)}. "
            f"Choose {listing(levels_of(request), 'or')}, or 'any'."
        )


def _search(
    request: Request,
    level: int | None,
    chance: Chance,
    taken: Collection[str],
    watch: Watch,
    *,
    only_varied: bool,
) -> Candidate | None:
    """The first candidate that will do, unless it takes far longer to come than it should."""
    share = share_of(request, level, only_varied=only_varied)
    if not share:
        return None
    dealer = dealer_of(request.kind, request.game)
    for candidate in islice(dealer.candidates(request, level, chance, watch), round(_PATIENCE / share)):
        if level is not None and dealer.level(candidate) != level:
            continue
        if only_varied and is_dull(request, candidate):
            continue
        if fingerprint(candidate.board) not in taken:
            return candidate
    return None


def _any_unused(
    request: Request, level: int | None, chance: Chance, taken: Collection[str]
) -> Candidate | None:
    """The last few boards of a small request are picked from a list, as a search would seldom meet them."""
    unused = unused_boards(request, level, taken)
    if not unused:
        return None
    board = chance.shuffled(unused[chance.below(len(unused))])
    return dealer_of(request.kind, request.game).candidate(tuple(board))


def _check_supply(request: Request, level: int | None, count: int, taken: Collection[str]) -> None:
    left = boards_left(request, level, taken, count)
    if left >= count:
        return
    wanted = f"{request} at difficulty {level}" if level else str(request)
    if not left:
        raise SetpressError(f"Every board of {wanted} has been used. Ask for more cards.")
    boards = counted(left, "unused board" if taken else "board")
    raise SetpressError(
        f"{count:,} different puzzles are impossible: {wanted} make only {boards}. "
        f"Ask for {left:,} or fewer, or for more cards."
    )
