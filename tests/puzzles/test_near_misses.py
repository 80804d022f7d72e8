"""Boards and claims that are almost right, which a careless proof would let through."""

import pytest

from generator.games import game_named
from generator.puzzles import WrongPuzzle, kind_named
from generator.puzzles.verifier import prove, search
from tests.support import FIVE_CARDS, true_answers

SET = game_named("set")
FIND = kind_named("find")


def test_a_board_that_sorts_in_two_ways_is_no_sort_puzzle():
    board = ("3331", "2231", "3133", "1232", "3131", "1332", "2333", "1331", "2331")
    junior = game_named("junior")
    assert len(true_answers("junior", "sort", board)) == 2
    with pytest.raises(WrongPuzzle, match=r"more than one|two"):
        prove(kind_named("sort"), junior, board, search(junior, board)[0], count=None)


def test_a_key_of_the_right_length_with_a_wrong_set_is_refused():
    with pytest.raises(WrongPuzzle, match="doesn't match"):
        prove(FIND, SET, tuple(FIVE_CARDS), [(0, 1, 2), (0, 1, 3)], count=2)
