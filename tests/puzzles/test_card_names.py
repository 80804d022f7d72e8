"""The words and letters that the commands read and print for cards, held to the manual."""

import re
from itertools import product
from string import ascii_uppercase

import pytest

import generator
from tests.art.reading import in_words
from tests.support import as_letters, dealt, run, true_sets

DECK = list(map("".join, product("123", repeat=4)))
OTHER_WORDS = {
    "blue": "purple",
    "open": "empty",
    "striped": "shaded",
    "solid": "filled",
    "rectangle": "diamond",
    "butterflies": "squiggles",
    "butterfly": "squiggle",
}


@pytest.mark.parametrize("words", [{}, OTHER_WORDS])
def test_every_card_can_be_typed_in_words(words):
    text = "\n".join(in_words("set", card) for card in DECK)
    for usual, other in words.items():
        text = text.replace(usual, other)
    assert generator.solve(text)["cards"] == DECK


@pytest.mark.parametrize("game", ["set", "proset"])
def test_deal_and_solve_give_each_card_its_own_letter_code_and_name(game):
    cards, text = (
        dealt("--game", game, "--seed", 1)[0]["cards"],
        run("deal", "--game", game, "--seed", 1).stdout,
    )
    names = [(as_letters([at]), card, in_words(game, card)) for at, card in enumerate(cards)]
    assert re.findall(r"([A-Z]): (\d+) +# (.*)", text) == names
    assert re.findall(r"([A-Z]): (\d+), (.*)", run("solve", stdin=text).stdout) == [
        names[at] for group in true_sets(game, cards) for at in group
    ]


def test_the_letters_after_z_are_aa_ab_and_on():
    named = set(re.findall(r"([A-Z]+): (\d+),", run("solve", stdin=" ".join(DECK[:30])).stdout))
    assert named == set(zip([*ascii_uppercase, "AA", "AB", "AC", "AD"], DECK, strict=False))
