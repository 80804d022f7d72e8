"""Five levels of estimated difficulty: the fifths of a game's hardness score."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator.errors import SetpressError, suggestion
from generator.games import Board, Group
from generator.games.chance import Chance
from generator.puzzles.request import Request
from generator.puzzles.search import sample_boards

LEVELS = range(1, 6)
RAMP = (1, 2, 2, 3, 4, 4, 5)  # Monday to Sunday

_PILOT_BOARDS = 1000
_PILOT_SCORES = 2000


@dataclass(frozen=True)
class Scale:
    """Where the levels fall for one kind of board."""

    request: Request
    floors: tuple[int, ...]  # the lowest score of each level but the first
    levels: tuple[int, ...]  # the levels that have boards; tied scores can leave one empty

    def level(self, board: Board, sets: Sequence[Group]) -> int:
        return self.levels[bisect(self.floors, self.request.game.hardness(board, sets))]

    def nearest(self, level: int) -> list[int]:
        """The levels that have boards, nearest to `level` first."""
        return sorted(self.levels, key=lambda other: abs(other - level))


@cache
def scale_for(request: Request) -> Scale:
    """Score a fixed-seed pilot. Relabelling each board found makes a large sample cheaply."""
    game = request.game
    chance = Chance("pilot", str(request))
    boards = sample_boards(request, chance, _PILOT_BOARDS if request.sets else 1)
    scores: Counter[int] = Counter()
    for board in boards:
        sets = game.find_sets(board)[0]
        for _ in range(_PILOT_SCORES // len(boards)):
            scores[game.hardness(game.relabel(board, chance), sets)] += 1
    floor_of: dict[int, int] = {}
    below, total = 0, scores.total()
    for score, ties in sorted(scores.items()):
        # Tied boards stay together, in the fifth that holds the middle one of them.
        floor_of.setdefault(LEVELS[len(LEVELS) * (2 * below + ties) // (2 * total)], score)
        below += ties
    return Scale(request, tuple(floor_of.values())[1:], tuple(floor_of))


def read_level(text: str, words: tuple[str, ...] = ("any",)) -> int | None:
    """The level that `text` names, or None for one of `words`."""
    text = text.strip().lower()
    if text not in (choices := [*map(str, LEVELS), *words]):
        raise SetpressError(f"'{text}' is not a difficulty. {suggestion(text, choices)}")
    return None if text in words else int(text)
