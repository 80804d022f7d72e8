"""The browser's rules agree with Python's."""

from itertools import combinations

import pytest

from generator.art.faces import face_of
from generator.art.theme import load_theme
from generator.games import game_named
from generator.games.chance import Chance
from generator.puzzles.verifier import search


@pytest.fixture
def page(visit, url):
    return visit(url)


def test_on_every_triple_of_the_deck(page):
    game = game_named("set")
    assert page.evaluate("deck => setpress.rules.set.findSets(deck)", list(game.deck)) == list(
        map(list, search(game, game.deck)[0])
    )


@pytest.mark.parametrize("dots", range(4, 10))
def test_on_generated_proset_boards(page, dots):
    game, chance = game_named("proset", dots), Chance("rules")
    boards = [chance.shuffled(game.deck)[: dots + index % 3] for index in range(30)]
    found = page.evaluate("boards => boards.map(setpress.rules.proset.findSets)", boards)
    for board, groups in zip(boards, found, strict=True):
        sets, unions = search(game, tuple(board))
        assert sorted(map(tuple, groups)) == sorted(sets + unions)


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("name", ["set", "proset"])
def test_verdicts_and_reasons_are_the_same(page, name, mono):
    game = game_named(name)
    face, picks = (
        face_of(game, load_theme(), mono),
        list(combinations(Chance("why").shuffled(game.deck)[:14], 3)),
    )
    verdicts = page.evaluate(
        """([name, picks, mono]) => {
            const rules = setpress.rules[name];
            return picks.map(cards => rules.isSet(cards) || rules.whyNot(cards, mono));
        }""",
        [name, list(map(list, picks)), mono],
    )
    for cards, verdict in zip(picks, verdicts, strict=True):
        assert (
            verdict is True if game.balanced(cards) else verdict and face.explain(cards).startswith(verdict)
        )
