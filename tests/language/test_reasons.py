"""Reasons in words, against sentences written out here."""

import re

import pytest

from generator.games import game_named
from generator.theme.theme import load_theme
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
        (
            "set",
            "1113 2221 3332",
            "they all differ in count, colour, fill and shape",
            "they all differ in count, border, fill and shape",
        ),
        (
            "set",
            "2132 2232 2332",
            "each has two symbols, all are solid and all show ovals; they all differ in colour",
            None,
        ),
        (
            "junior",
            "1131 2132 3133",
            "all are red; they all differ in count and shape",
            "all have a straight border; they all differ in count and shape",
        ),
        ("proset", "12 23 134", "the blue star appears only once", "the star appears only once"),
        ("proset", "12 23 13", "the red ring, amber triangle and green cross each appear twice", None),
        (
            "proset",
            "12 13 14",
            "the red ring appears 3 times; "
            "the amber triangle, green cross and blue star each appear only once",
            None,
        ),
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
            "two have one symbol and two have two; two are red and two are green; they all differ in shape",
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


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_theme_that_words_reasons_as_release_1_1_did_keeps_its_wording(site, language):
    reasons = 'same = "{attribute}={value}"\ndifferent_shape = "shapes!"\ndot = "{dot}*{n}"'
    site.write("themes/mine/theme.toml", f"[words.why]\n{reasons}")
    theme = load_theme("mine", site.root, language)

    def why(name, cards):
        game = game_named(name)
        return theme.sentences(game).explain(game.rule.reasons(cards.split()), range(3))

    assert re.fullmatch(r"(\w+=\w+\s?; ){3}shapes!", why("set", "2131 2132 2133"))
    assert why("proset", "12 23 13").endswith("*2")
