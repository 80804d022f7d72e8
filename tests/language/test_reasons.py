"""Reasons in words, against sentences written out here."""

import pytest

from generator.art.theme import load_theme
from generator.games import game_named
from tests.support import run


@pytest.mark.parametrize(
    ("game", "cards", "colour", "mono"),
    [
        (
            "set",
            "1111 2111 3211",
            "two are red and one is not",
            "two have a straight border and one does not",
        ),
        ("proset", "12 23 134", "blue star: once", "star: once"),
        (
            "superset",
            "1111 2222 1112 2221",
            "A and B have the same partner as C and D: three blue solid butterflies",
            None,
        ),
        ("superset", "1111 1112 1113 2111", "three cards show one symbol each and one does not", None),
        (
            "superset",
            "1132 2232 1233 2133",
            "no way of pairing them suits the count, colour and shape at once",
            None,
        ),
        (
            "quads",
            "111 122 213 224",
            "count: a pair with one and a pair with two; colour: two red, two green; shape: all different",
            None,
        ),
        ("quads", "111 212 313 424", "three are red and one is not", "three are solid and one is not"),
        ("quads", "111 222 333 443", "two show triangles, but the other two differ in shape", None),
    ],
)
def test_a_reason_reads_as_written(game, cards, colour, mono):
    game, theme = game_named(game), load_theme()
    reasons = game.rule.reasons(cards.split())
    assert theme.sentences(game).explain(reasons, range(4)) == colour
    assert mono in (None, theme.sentences(game, mono=True).explain(reasons, range(4)))


def test_a_supersets_pairs_are_named_by_their_places_on_the_board():
    output = run("solve", "--game", "superset", stdin="1321 1111 1112 2222 2221").stdout
    assert "B and D have the same partner as C and E" in output


def test_a_quads_card_may_be_typed_by_its_colour_its_fill_or_both():
    typed = "2 red solid circles\nthree striped hearts\nfour amber squares\n4 x blue triangles"
    assert '["211", "324", "442", "433"]' in run("solve", "--game", "quads", "--json", stdin=typed).stdout
