"""Figures for explaining: maps of the deck, cards to be guessed, gaps, marks and captions."""

import re
from xml.etree import ElementTree

import markdown
import pypdfium2
import pytest
from PIL import Image

from generator import SetpressError
from tests.art.reading import read_card
from tests.paper.reading import text_of
from tests.support import refused, run, tags


@pytest.fixture
def draw(tmp_path):
    def drawn(format, text, *args):
        file = tmp_path / f"figure.{format}"
        run("draw", "-o", file, *args, stdin=text)
        return file

    return drawn


def grid_in(svg):
    """Row by row: each place's title, "." if it is faint, or " " if nothing is there."""
    found = {}
    for place in ElementTree.parse(svg).findall("{*}g"):
        left, top = map(int, re.match(r"translate\((\d+) (\d+)", place.get("transform")).groups())
        found[top, left] = place.findtext("{*}title", ".")
    tops, lefts = (sorted(set(axis)) for axis in zip(*found, strict=True))
    return [[found.get((top, left), " ") for left in lefts] for top in tops]


def block(*lines):
    return markdown.markdown("\n".join(["```setpress", *lines, "```"]), extensions=["setpress"])


def places_in(html):
    kinds = {"data-unknown": "?", "data-gap": "_", "data-vacant": "."}
    spans = [found for name, found in tags(html) if name == "span" and "class" not in found]
    return [found.get("data-card") or kinds[next(iter(found))] for found in spans]


@pytest.mark.parametrize(
    ("options", "size", "places"),
    [
        ("--game set", (9, 9), {"1111": (0, 0), "1223": (1, 5), "3132": (6, 7)}),
        ("--game junior", (3, 9), {"1131": (0, 0), "2332": (1, 7)}),
        ("--game quads", (8, 8), {"114": (0, 3), "121": (0, 4), "231": (3, 0), "444": (7, 7)}),
        ("--game proset", (8, 8), {"1": (0, 1), "23": (0, 6), "4": (1, 0), "156": (6, 1)}),
        ("--game proset --dots 5", (4, 8), {"35": (2, 4)}),
        ("--game proset --dots 9", (16, 32), {"123456789": (15, 31)}),
    ],
)
def test_a_cards_place_on_a_map_is_its_coordinates(draw, options, size, places):
    grid = grid_in(draw("svg", " ".join(places), "--layout", "map", *options.split()))
    assert (len(grid), len(grid[0])) == size
    filled = [
        (row, column) for row, line in enumerate(grid) for column, text in enumerate(line) if len(text) > 1
    ]
    assert filled == sorted(places.values())
    assert (grid[0][0] == " ") == ("proset" in options)


def test_a_map_in_a_block_has_every_place_and_says_where_its_cards_lie():
    html = block("Layout: Map", "sets: 1", "3133 2222 1311")
    places = places_in(html)
    assert {index: code for index, code in enumerate(places) if code != "."} == {
        18: "1311",
        40: "2222",
        62: "3133",
    }
    assert len(places) == 81
    assert "row 5, column 5" in html
    assert "<b" not in html


def test_a_png_map_shows_the_card_at_its_place(draw):
    image = Image.open(draw("png", "1123", "--layout", "map")).convert("RGB")
    left = 26 + 5 * 178 + 28
    assert read_card("set", image.crop((left, 26, left + 168, 146))) == "1123"


@pytest.mark.parametrize(
    "text", ["1111 _ ?\n2222\n_ 3333", "1111,_,?\r\n\r\n2222,,\r\n_;3333", "A: 1111 _ B: ?\n2222\n_ 3333"]
)
def test_a_figure_with_stand_ins_keeps_its_rows_and_a_gap_takes_no_letter(draw, text):
    letters = [[title[0] for title in row] for row in grid_in(draw("svg", text))]
    assert letters == [["A", " ", "B"], ["C", " ", " "], [" ", "D", " "]]


def test_question_marks_and_underscores_elsewhere_are_still_punctuation():
    html = block("show: figure", "Quelle carte ?", "_1111_ 2222", "?")
    assert places_in(html) == ["1111", "2222", "?", "_"]
    assert "Quelle carte ?" in html


def test_a_card_to_be_guessed_is_no_card_of_the_count_and_can_stand_in_a_line():
    assert "a card to be guessed" in block("show: figure", "sets: 0", "1111 2222 ?")
    assert "a card to be guessed" in markdown.markdown("`cards:1111 2222 ?`", extensions=["setpress"])


@pytest.mark.parametrize(
    ("game", "cards", "mark", "marked"),
    [
        ("set", "1111 2222 3333 1231", "3333", ["3333"]),
        ("set", "1111 _ 2222 3333", "b, 1111", ["1111", "2222"]),
        ("set", "1111 __ 2222 3333 1231", "A-C", ["1111", "2222", "3333"]),
        ("proset", "12 23 13", "21", ["12"]),
        ("set", "1111 ?", "?", [None]),
    ],
)
def test_cards_are_marked_by_letter_or_by_code(game, cards, mark, marked):
    html = block("show: figure", f"game: {game}", f"mark: {mark}", cards)
    assert [found.get("data-card") for _, found in tags(html) if "data-marked" in found] == marked


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["layout: map", "1111 ?"], "can't have . or _"),
        (["layout: map", "columns: 3", "1111"], "its own number of columns"),
        (["layout: mpa", "1111"], "Did you mean 'map'"),
        (["layout: map", "show: play", "1111"], "'layout' is for figures"),
        (["show: figure", "mark: 2222", "1111"], "no card 2222 to mark"),
        (["show: figure", "1111" + " _" * 2000], "limited to 1,024 places"),
        (["1111 2222 3333 ?"], "only a figure can have"),
    ],
)
def test_a_wrong_figure_is_explained(lines, message):
    with pytest.raises(SetpressError, match=message):
        block(*lines)


def test_a_caption_is_text_in_every_format(draw):
    title = "Żółć <b> & #set $x$"
    assert title in "".join(
        ElementTree.parse(draw("svg", "1111 2222 ?", "--title", title)).getroot().itertext()
    )
    assert title in text_of(
        pypdfium2.PdfDocument(draw("pdf", "1111 2222 ?", "--title", title).read_bytes())[0]
    )
    assert "&lt;b&gt; &amp;" in draw("html", "1111", "--title", title).read_text("utf-8")
    width, height = Image.open(draw("png", "1111 2222 ?")).size
    captioned = Image.open(draw("png", "1111 2222 ?", "--title", title)).convert("L")
    darkest, _ = captioned.crop((0, height, width, captioned.height)).getextrema()
    assert darkest < 50


def test_only_a_figure_has_stand_ins():
    assert "only a figure can have" in refused("solve", stdin="1111 2222 ?")


@pytest.mark.parametrize(("game", "card", "apart"), [("set", "1111", [3, 6]), ("quads", "111", [4])])
def test_a_map_is_ruled_into_blocks(game, card, apart):
    spans = [found for name, found in tags(block("layout: map", f"game: {game}", card)) if name == "span"]
    rows = [found for found in spans if "class" in found]
    first_row = spans[1 : 1 + len(rows)]
    for line in (rows, first_row):
        assert [index for index, found in enumerate(line) if "data-apart" in found] == apart


def test_a_map_can_have_letters_in_the_order_typed():
    assert re.findall(">([A-Z])</b>", block("layout: map", "letters: yes", "3333 1111")) == ["B", "A"]


def test_a_figure_with_no_stand_in_is_an_even_grid_however_it_is_typed(draw):
    assert [len(row) for row in grid_in(draw("svg", "1111 1112\n1113 1121\n1122 1123"))] == [3, 3]
