"""The level of a Projective Set board with one set, by what a person must do to solve it."""

from functools import lru_cache
from typing import NamedTuple

from generator.games import Board, Deck
from generator.games.rule import FEWEST
from generator.method.deduction import without_supposing
from generator.method.steps import Out, Step, Tie

_FEWEST_CARDS = 6  # a smaller board next to never needs a comparison, unless its deck is small too
_SMALL = 6  # cards at most. Such a board seldom needs two comparisons
_LARGE = 9  # cards at least. Such a board seldom needs none
_HIGHEST = 5
_HIGHEST_AT_A_GLANCE = 3  # for a set of three cards, or one that is the whole board


class Grade(NamedTuple):
    level: int
    is_typical: bool  # whether moves alone solve it, with as many comparisons as its level stands for


def is_graded_by_technique(deck: Deck, cards: int, sets: int) -> bool:
    is_usual_size = cards > len(deck.values[0])
    return deck.is_lists and sets == 1 and (cards >= _FEWEST_CARDS or is_usual_size)


@lru_cache(maxsize=1)  # the dealer asks twice about each board that it likes
def grade(deck: Deck, board: Board, cards_in_set: int) -> Grade:
    steps = without_supposing(deck, board)
    level = _HIGHEST if steps is None else _level_of(steps, len(board))
    is_seen_at_a_glance = cards_in_set in (FEWEST, len(board))
    if not is_seen_at_a_glance or level <= _HIGHEST_AT_A_GLANCE:
        return Grade(level, is_typical=steps is not None)
    # On a small board, the levels from 3 up all stand for one comparison.
    return Grade(_HIGHEST_AT_A_GLANCE, is_typical=level < _HIGHEST or len(board) <= _SMALL)


def _level_of(steps: tuple[Step, ...], cards: int) -> int:
    comparisons = sum(map(_is_comparison, steps))
    starts_with_one = _is_comparison(steps[0])
    if cards >= _LARGE:
        if comparisons < 2:
            return 1 + comparisons
        comparisons -= 1
    if comparisons == 0:
        return 1 if isinstance(steps[0], Out) else 2
    if comparisons > 1:
        return _HIGHEST
    if cards <= _SMALL:
        return _HIGHEST if starts_with_one else 4
    return 4 if starts_with_one else 3


def _is_comparison(step: Step) -> bool:
    return isinstance(step, Out | Tie) and len(step.dots) > 1
