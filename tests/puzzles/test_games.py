"""Decks, rules and examples, against values that were worked out by hand or published."""

from itertools import combinations
from math import comb

import pytest

from generator.games import game_named
from generator.games.board import most_even
from generator.games.examples import least_revealing

SET = game_named("set")
PROSET = game_named("proset")


def test_quads_accepts_as_many_groups_as_its_deck_is_known_to_hold():
    quads = game_named("quads")
    pair, rest = quads.deck.cards[:2], quads.deck.cards[2:]
    through_pair = sum(quads.rule.accepts(pair + more) for more in combinations(rest, 2))
    assert through_pair * comb(64, 2) == 10_416 * comb(4, 2)


def test_distance_counts_the_attributes_or_dots_that_differ():
    assert [SET.deck.distance("1111", card) for card in ("1111", "1121", "2323")] == [0, 1, 4]
    assert [PROSET.deck.distance("123", card) for card in ("123", "12", "345")] == [0, 1, 4]


def test_renaming_swaps_each_attributes_values():
    assert SET.deck.renamed(("1111", "1232"), ["123", "231", "321", "312"]) == ("1233", "1311")
    assert PROSET.deck.renamed(("12", "136"), ["654321"]) == ("56", "146")


@pytest.mark.parametrize(
    ("boards", "expected"),
    [(["ab"], "cd"), (["ac"], "ab"), (["ab", "cd"], "ef"), (["ef", "ab", "cd", "ab"], "cd")],
)
def test_an_example_is_on_no_board_or_else_on_the_latest(boards, expected):
    assert least_revealing(["ab", "cd", "ef"], lambda cards: [cards], boards) == expected


@pytest.mark.parametrize(("cards", "columns"), [(12, 3), (10, 5), (7, 4), (11, 3)])
def test_columns_fill_the_last_row_or_leave_no_card_alone(cards, columns):
    assert most_even(cards, [3, 4, 5]) == columns
