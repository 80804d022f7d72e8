"""Puzzles that teach: a game's lesson, and worksheets. None comes from a site's seed."""

from collections.abc import Collection
from functools import cache
from itertools import combinations

from generator.chance import Chance
from generator.dealing.dealer import deal, deal_many, request_for
from generator.dealing.levels import ANY
from generator.dealing.solver import publishable
from generator.games import Game
from generator.games.board import fingerprint
from generator.puzzles import Puzzle, Request, kind_named

_PUZZLES_IN_WORKSHEETS = 8
_LESSON_CANDIDATES = 15
# For each step, places among the candidates: its usual puzzle, and two for a reader whose board has that set.
_LESSON_STEPS = ((0, 1, 2), (7, 6, 8), (14, 13, 12))
_LESSON_ANSWERS = (1, 3, 0)  # their places among the choices


def worksheet_puzzles(
    request: Request, level: int, name: tuple[str, ...], taken: Collection[str]
) -> list[Puzzle]:
    """The same `name` gives the same ones. There are fewer than usual if the level's boards run out."""
    used = set(taken)
    puzzles = []
    for index in range(_PUZZLES_IN_WORKSHEETS):
        puzzle = deal(request, level, Chance(*name, level, index), used)
        if puzzle is None:
            break
        used.add(fingerprint(puzzle.cards))
        puzzles.append(puzzle)
    return puzzles


@cache
def lesson_of(game: Game) -> list[list[Puzzle]]:
    """Three steps, from plain to subtle, each with its answer in another place."""
    request = request_for(kind_named("complete"), game)
    candidates = sorted(deal_many(request, ANY, "lesson", _LESSON_CANDIDATES), key=_differences)
    return [
        [_with_answer_at(candidates[place], choice) for place in places]
        for places, choice in zip(_LESSON_STEPS, _LESSON_ANSWERS, strict=True)
    ]


def _with_answer_at(puzzle: Puzzle, choice: int) -> Puzzle:
    (answer,) = puzzle.sets
    cards = list(puzzle.cards)
    right_card = cards.pop(answer[-1])
    cards.insert(len(puzzle.given) + choice, right_card)
    return publishable(puzzle.kind, puzzle.game, tuple(cards), 1, puzzle.difficulty)


def _differences(puzzle: Puzzle) -> int:
    """How much the cards of a puzzle's answer differ, summed over each pair of them."""
    (answer,) = puzzle.sets
    pairs = combinations(puzzle.cards_of(answer), 2)
    return sum(puzzle.game.deck.distance(one, other) for one, other in pairs)
