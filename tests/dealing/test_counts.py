"""The games' tables of what exists, recounted in other ways."""

from collections import Counter
from itertools import combinations, product
from math import comb, prod

import pytest

from generator.dealing.algebras import algebra_of
from generator.dealing.algebras.proset import _LAYOUTS
from generator.games import game_named
from generator.puzzles.verifier import search
from tests.support import true_sets

JUNIOR = algebra_of(game_named("junior"))


@pytest.mark.parametrize("cards", JUNIOR.game.board_sizes)
def test_junior_census_has_the_total_and_moments_that_arithmetic_gives(cards):
    census = {sets: JUNIOR.census(cards, sets) for sets in range(20)}

    def boards_through(fixed):
        return comb(27 - fixed, cards - fixed) if cards >= fixed else 0

    crossing = 27 * comb(13, 2)
    assert sum(census.values()) == comb(27, cards)
    assert sum(sets * n for sets, n in census.items()) == 117 * boards_through(3)
    assert sum(comb(sets, 2) * n for sets, n in census.items()) == (
        crossing * boards_through(5) + (comb(117, 2) - crossing) * boards_through(6)
    )


def test_junior_has_its_published_extremes():
    assert JUNIOR.census(9, 12) == 39
    assert JUNIOR.census(9, 0) > 0
    assert JUNIOR.known_counts(10)[0] == 2


@pytest.mark.parametrize(("cards", "sets"), [(6, 3), (7, 5), (8, 8), (9, 12)])
def test_the_scarce_set_boards_are_counted_from_planes(cards, sets):
    plane = ["11" + a + b for a, b in product("123", repeat=2)]
    in_a_plane = sum(len(true_sets("set", board)) == sets for board in combinations(plane, cards))
    planes = 81 * 80 * 78 // (9 * 8 * 6)
    assert algebra_of(game_named("set")).census(cards, sets) == planes * in_a_plane


@pytest.mark.parametrize("cards", range(3, 8))
def test_proset_census_matches_a_count_of_every_four_dot_board(cards):
    game = game_named("proset", 4)
    found = (search(game, board) for board in combinations(game.deck.cards, cards))
    counts = Counter(len(sets) for sets, unions in found if not unions)
    assert counts == {
        sets: algebra_of(game).census(cards, sets) for sets in algebra_of(game).known_counts(cards)
    }


@pytest.mark.parametrize(
    ("cards", "sets", "share"), [(7, 1, 0.714), (7, 3, 0.255), (8, 3, 0.79), (9, 7, 0.47)]
)
def test_proset_census_matches_measured_shares(cards, sets, share):
    assert algebra_of(game_named("proset")).census(cards, sets) / comb(63, cards) == pytest.approx(
        share, rel=0.03
    )


@pytest.mark.parametrize("rank", [3, 4])
def test_layouts_recounted_from_the_membership_patterns_of_their_cards(rank):
    # A card's pattern says which basis groups it is in. Every two groups must share some card.
    patterns = range(1, 2**rank)
    shared = [
        sum(1 << p - 1 for p in patterns if (p & g).bit_count() % 2 and (p & h).bit_count() % 2)
        for g, h in combinations(patterns, 2)
    ]
    usable = Counter(used.bit_count() for used in range(2 ** len(patterns)) if all(used & s for s in shared))
    bases = prod(2**rank - 2**i for i in range(rank))

    def using_all_of(size, cards):
        return sum((-1) ** j * comb(size, j) * (size + 1 - j) ** cards for j in range(size + 1))

    recount = [
        sum(n * using_all_of(size, cards) for size, n in usable.items()) // bases for cards in range(3, 14)
    ]
    assert list(_LAYOUTS[2**rank - 1]) == recount


def test_layouts_of_one_and_three_sets_recounted():
    for index, cards in enumerate(range(3, 14)):
        assert _LAYOUTS[1][index] == sum(comb(cards, size) for size in range(3, cards + 1))
        # Three groups are the unions, two at a time, of three disjoint parts.
        parts = [p for p in product(range(1, cards), repeat=3) if sum(p) <= cards and sum(p) - max(p) >= 3]
        ordered = sum(comb(cards, a) * comb(cards - a, b) * comb(cards - a - b, c) for a, b, c in parts)
        assert _LAYOUTS[3][index] == ordered // 6
