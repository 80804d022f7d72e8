from collections import Counter
from itertools import combinations
from math import comb

import pytest

from generator.dealing.algebras.set import SetAlgebra
from generator.games import game_named
from generator.puzzles import DEFAULT_KIND, WrongPuzzle
from generator.puzzles.verifier import prove, search
from tests.support import FIVE_CARDS, refused, tree

SET = game_named("set")


def test_the_deck_holds_its_published_sets():
    sets, unions = search(SET, SET.deck.cards)
    differing = Counter(
        sum(a != b for a, b in zip(SET.deck.cards[s[0]], SET.deck.cards[s[1]], strict=True)) for s in sets
    )
    assert (len(sets), unions) == (1080, [])
    assert differing == {1: 108, 2: 324, 3: 432, 4: 216}
    assert set(Counter(position for group in sets for position in group).values()) == {40}


@pytest.mark.parametrize(("size", "published"), [(3, 84_240), (4, 1_579_500), (5, 22_441_536)])
def test_hands_with_no_set_match_knuths_counts(size, published):
    # Any two cards are like any other two, so the hands through one pair stand for all.
    pair, rest = SET.deck.cards[:2], SET.deck.cards[2:]
    through_pair = sum(not search(SET, pair + more)[0] for more in combinations(rest, size - 2))
    assert through_pair * comb(81, 2) == published * comb(size, 2)


@pytest.mark.parametrize(("size", "published"), [(3, 651), (4, 9765), (5, 109_368)])
def test_even_groups_of_proset_match_oeis_a010087(size, published):
    game = game_named("proset")
    pair, rest = game.deck.cards[:2], game.deck.cards[2:]
    through_pair = sum(game.rule.accepts(pair + more) for more in combinations(rest, size - 2))
    assert through_pair * comb(63, 2) == published * comb(size, 2)


@pytest.mark.parametrize(
    ("cards", "key", "count"),
    [
        (FIVE_CARDS, [(0, 1, 2)], None),
        (FIVE_CARDS, [(0, 1, 2), (0, 3, 4), (1, 2, 3)], None),
        (FIVE_CARDS, [(0, 1, 2), (0, 3, 4)], 3),
        (["1111", "1111", "1111"], [(0, 1, 2)], 1),
        (["1111", "1112", "1114"], [], 0),
    ],
)
def test_a_false_claim_is_rejected(cards, key, count):
    with pytest.raises(WrongPuzzle):
        prove(DEFAULT_KIND, SET, tuple(cards), key, count)


def test_a_refusal_names_the_stray_card():
    with pytest.raises(WrongPuzzle, match="'1114' is not a card"):
        search(SET, ("1111", "1112", "1114"))


def test_a_proved_puzzle_has_the_key_and_the_level_that_were_claimed():
    puzzle = prove(DEFAULT_KIND, SET, tuple(FIVE_CARDS), [(0, 1, 2), (0, 3, 4)], 2, level=4)
    assert puzzle.sets == ((0, 1, 2), (0, 3, 4))
    assert puzzle.decoys == ()
    assert puzzle.difficulty == 4


def test_a_proset_board_on_which_the_two_rules_differ_is_rejected():
    board = ("1", "2", "12", "3", "4", "34")
    with pytest.raises(WrongPuzzle, match="union"):
        prove(DEFAULT_KIND, game_named("proset"), board, [(0, 1, 2), (3, 4, 5)], None)


@pytest.mark.parametrize("fault", ["loses a set", "miscounts"])
def test_a_wrong_dealer_stops_the_build(site, monkeypatch, fault):
    site.build()
    before = tree(site.root)
    find_sets, attempt = SetAlgebra.find_sets, SetAlgebra.attempt
    if fault == "loses a set":
        monkeypatch.setattr(SetAlgebra, "find_sets", lambda game, board: (find_sets(game, board)[0][1:], []))
    else:
        monkeypatch.setattr(
            SetAlgebra, "attempt", lambda game, cards, sets, chance: attempt(game, cards, 5, chance)
        )
    assert ("answer key" if fault == "loses a set" else "5 sets, not 6") in site.error(date="2026-12-11")
    assert tree(site.root) == before


@pytest.mark.parametrize("wrong", [[(0, 1, 2)], [(0, 1, 2), (0, 3, 4), (1, 2, 3)]])
def test_a_wrong_solver_prints_no_answers(monkeypatch, wrong):
    monkeypatch.setattr(SetAlgebra, "find_sets", lambda game, board: (wrong, []))
    assert "verifier" in refused("solve", stdin=" ".join(FIVE_CARDS))
