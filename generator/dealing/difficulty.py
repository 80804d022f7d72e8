"""Five levels of estimated difficulty: the fifths of a game's hardness score."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator.chance import Chance
from generator.dealing.algebras import algebra_of
from generator.errors import SetpressError, suggestion
from generator.games import Board, Group
from generator.puzzles import Request

LEVELS = range(1, 6)
RAMP = (1, 2, 2, 3, 4, 4, 5)  # Monday to Sunday

_PILOT_BOARDS = 1000
_PILOT_SCORES = 2000
_PILOT_MISSES = 5
_PILOT_BYTES = 400_000


@dataclass(frozen=True)
class Scale:
    """Where the levels fall for one kind of board."""

    request: Request
    floors: tuple[int, ...]  # the lowest score of each level but the first
    levels: tuple[int, ...]  # the levels that have boards; tied scores can leave one empty

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        return self.levels[bisect(self.floors, algebra_of(self.request.game).hardness(board, sets))]

    def nearest(self, level: int) -> list[int]:
        """The levels that have boards, nearest to `level` first."""
        return sorted(self.levels, key=lambda other: abs(other - level))


@cache
def scale_for(request: Request) -> Scale:
    """Score a fixed-seed pilot. Relabelling each board found makes a large sample cheaply."""
    algebra = algebra_of(request.game)
    chance = Chance("pilot", str(request))
    boards = _sample(request, chance, _PILOT_BOARDS if request.sets else 1)
    scores: Counter[int] = Counter()
    for board in boards:
        sets = algebra.find_sets(board)[0]
        for _ in range(_PILOT_SCORES // len(boards)):
            scores[algebra.hardness(algebra.relabel(board, chance), sets)] += 1
    floor_of: dict[int, int] = {}
    below, total = 0, scores.total()
    for score, ties in sorted(scores.items()):
        # Tied boards stay together, in the fifth that holds the middle one of them.
        floor_of.setdefault(LEVELS[len(LEVELS) * (2 * below + ties) // (2 * total)], score)
        below += ties
    return Scale(request, tuple(floor_of.values())[1:], tuple(floor_of))


def _sample(request: Request, chance: Chance, most: int) -> list[Board]:
    """Up to `most` boards: fewer where they are slow to find, but always one."""
    algebra = algebra_of(request.game)
    boards = [request.kind.board(request, algebra, chance)]
    misses = 0
    while len(boards) < most and misses < _PILOT_MISSES and chance.drawn < _PILOT_BYTES:
        if board := algebra.attempt(request.cards, request.sets, chance):
            boards.append(board)
        else:
            misses += 1
    return boards


def read_level(text: str, words: tuple[str, ...] = ("any",)) -> int | None:
    """The level that `text` names, or None for one of `words`."""
    text = text.strip().lower()
    if text not in (choices := [*map(str, LEVELS), *words]):
        raise SetpressError(f"'{text}' is not a difficulty. {suggestion(text, choices)}")
    return None if text in words else int(text)
