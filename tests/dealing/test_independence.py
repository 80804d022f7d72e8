"""Dealing and proving are two programs, so that a fault in one is caught by the other."""

from itertools import islice

import pytest

from generator.chance import Chance
from generator.dealing.algebras.pairs import PairAlgebra
from generator.dealing.dealer import request_for
from generator.dealing.kinds import dealer_of, find, sort
from generator.games import GAMES
from generator.puzzles import KINDS
from tests.support import refused

DEALABLE = [(kind, game) for kind in KINDS.values() for game in GAMES.values() if kind.sizes(game)]


@pytest.mark.parametrize(("kind", "game"), DEALABLE, ids=repr)
def test_candidates_are_found_without_the_rule_or_the_kinds_answers(monkeypatch, kind, game):
    monkeypatch.setattr(type(game.rule), "accepts", None)
    monkeypatch.setattr(type(kind), "answers", None)
    dealer = dealer_of(kind, game)
    candidates = islice(dealer.candidates(request_for(kind, game), 3, Chance("alone")), 20)
    assert {dealer.level(candidate) for candidate in candidates} <= {1, 2, 3, 4, 5}


def test_a_dealer_of_find_that_miscounts_is_refused(monkeypatch):
    search = find.FindDealer.search

    def one_set_short(dealer, request, *rest):
        return search(dealer, request._replace(sets=request.sets - 1), *rest)

    monkeypatch.setattr(find.FindDealer, "search", one_set_short)
    assert "5 sets, not 6" in refused("deal", "--seed", 1)


def test_a_dealer_of_sort_that_stops_at_its_first_solution_is_refused(monkeypatch):
    ways = sort._ways
    monkeypatch.setattr(sort, "_ways", lambda left, sets: islice(ways(left, sets), 1))
    assert "more than one way" in refused(
        "deal", "--kind", "sort", "--game", "junior", "--count", 200, "--seed", 1
    )


def test_a_dealer_of_complete_that_overlooks_a_second_answer_is_refused(monkeypatch):
    completions = PairAlgebra.completions
    monkeypatch.setattr(PairAlgebra, "completions", lambda algebra, cards: completions(algebra, cards)[:1])
    options = ["--kind", "complete", "--game", "superset", "--cards", 11, "--count", 200, "--seed", 1]
    assert "Both" in refused("deal", *options)
