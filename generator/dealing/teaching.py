"""Puzzles that teach: a game's lesson, worked ones, and worksheets. None comes from a site's seed."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations, islice

from generator.chance import Chance
from generator.dealing.dealer import deal, deal_many, request_for
from generator.dealing.levels import ANY
from generator.dealing.solver import publishable
from generator.games import Game, game_named
from generator.games.board import fingerprint
from generator.method import has_method, method_of
from generator.method.steps import Found, Out, Pair, Piles, Tie
from generator.puzzles import DEFAULT_KIND, Kind, Puzzle, Request, kind_named

_PUZZLES_IN_WORKSHEETS = 8
_WORKED_CANDIDATES = 400
_WALKS = 3
_WORKED_LEVEL = 3
_WORKED_DOTS = 5
_WORKED_CARDS = 6
_WORKED_CARDS_IN_PILES = 7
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


def worked_puzzles(kind: Kind, game: Game) -> Iterator[Puzzle]:
    """Small puzzles to work through, always the same ones. Each shows all the moves of its method."""
    request = _worked_request(kind, game)
    for number in range(_WORKED_CANDIDATES):
        chance = Chance("worked", number)
        puzzle = deal(request, _WORKED_LEVEL, chance) or deal(request, None, chance)
        if puzzle and _shows_every_move(puzzle):
            yield publishable(kind, game, puzzle.cards, None, puzzle.difficulty)


@cache
def walks_of(game: Game) -> list[Puzzle]:
    """A puzzle to work through, and spares for a reader whose board has one of its sets."""
    return list(islice(worked_puzzles(DEFAULT_KIND, game), _WALKS))


def _worked_request(kind: Kind, game: Game) -> Request:
    if kind.given(game):
        return request_for(kind, game)
    if not kind.lists_every_set:
        return request_for(kind, game, cards=kind.sizes(game)[0])
    if game.dots:  # the cards of a smaller deck are cards of this one too, and need comparing more often
        return request_for(kind, game_named(game.name, min(game.dots, _WORKED_DOTS)))
    if has_method(game):
        return request_for(kind, game, _WORKED_CARDS_IN_PILES, sets=2)
    return request_for(kind, game, _WORKED_CARDS, sets=1)


def _shows_every_move(puzzle: Puzzle) -> bool:
    match method_of(puzzle):
        case None:
            return True
        case [Piles() as piles, *steps]:
            # There is a pair that works and one that doesn't, and then a set inside the largest pile.
            smallest, middle, largest = map(len, piles.piles)
            pairs = [step.at is not None for step in steps if isinstance(step, Pair)]
            return (smallest, middle, largest) == (1, 2, 4) and sorted(pairs[:2]) == [False, True]
        case [Out(dots) | Tie(dots), *_] as steps:
            moves = {type(step) for step in steps}
            starts_gently = len(dots) == 1
            return starts_gently and moves == {Out, Tie, Found}
    return False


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
