"""Any typed board can be drawn, with no task and no answers."""

from collections import Counter
from xml.etree import ElementTree

import markdown
import pypdfium2
import pytest
from PIL import Image

from generator import SetpressError
from generator.games import game_named
from tests.art.reading import in_words, read_card
from tests.paper.reading import read_cards
from tests.support import ROOT, board_in, refused, run, tags

DECK = game_named("set").deck.cards


@pytest.fixture
def draw(tmp_path):
    def drawn(format, cards, *args):
        run("draw", "-o", file := tmp_path / f"figure.{format}", *args, stdin=" ".join(cards))
        return file

    return drawn


@pytest.mark.parametrize(
    ("count", "rows"), [(1, [1]), (3, [3]), (9, [3] * 3), (16, [4] * 4), (20, [5] * 4), (7, [4, 3])]
)
def test_grids_come_out_even(draw, count, rows):
    cards = ElementTree.parse(draw("svg", DECK[:count])).findall("{*}g")
    assert list(Counter(card.get("transform").split()[1] for card in cards).values()) == rows


def test_a_png_shows_the_cards_with_a_heavy_edge_on_those_marked(draw):
    cards = ["1111", "2222", "3333", "1231"]
    image = Image.open(draw("png", cards, "--columns", 2, "--mark", "b", "--no-letters")).convert("RGB")
    boxes = [(26 + 296 * (at % 2), 26 + 216 * (at // 2)) for at in range(4)]
    assert [image.getpixel((x + 4, y + 100)) == (0, 0, 0) for x, y in boxes] == [False, True, False, False]
    assert [read_card("set", image.crop((x, y, x + 280, y + 200))) for x, y in boxes[::2]] == cards[::2]
    assert Image.open(draw("png", cards, "--mono")).convert("RGB").getpixel((0, 0)) == (255, 255, 255)


def test_a_pdf_shows_the_cards_in_order(draw):
    page = pypdfium2.PdfDocument(draw("pdf", DECK[40:46]))[0]
    assert [code for _, code in read_cards(page, game_named("set"))] == list(DECK[40:46])


def test_a_figure_block_is_the_html_snippet_and_takes_a_board_that_is_no_puzzle(draw):
    cards = ["12", "23", "13", "45", "56", "46"]
    html = draw("html", cards, "--game", "proset", "--mark", "A B C").read_text().strip()
    block = f"```setpress\nshow: figure\ngame: proset\nmark: ABC\n{' '.join(cards)}\n```"
    assert markdown.markdown(block, extensions=["setpress"]).strip() == html
    assert (board_in(html), html.count("(marked)"), "<details" in html) == (cards, 3, False)


def test_inline_cards_are_pictures_unless_they_are_shown_as_code():
    text = "See `cards:2122 2122`, `cards:quads 123`, `cards:two red open ovals`;"
    text += " not `` `cards:1111` `` or `cards: 1111`."
    html = markdown.markdown(text, extensions=["setpress"])
    names = [attributes["alt"] for name, attributes in tags(html) if name == "img"]
    assert names == [in_words("set", "2122")] * 2 + ["one green triangle", "two red open ovals"]
    assert html.count("<code>") == 2


@pytest.mark.parametrize("code", ["cards:[]", "cards:...", "cards:{}"])
def test_a_span_that_names_no_card_stays_code(code):
    assert markdown.markdown(f"`{code}`", extensions=["setpress"]) == f"<p><code>{code}</code></p>"


@pytest.mark.parametrize(
    ("args", "expected"), [("--mark D", "Use A to C"), ("--columns 0", "1 to 32 columns")]
)
def test_a_wrong_option_is_refused(tmp_path, args, expected):
    assert expected in refused("draw", "-o", tmp_path / "a.png", *args.split(), stdin="1111 1112 1113")


def test_the_demos_page_on_mathematics_has_its_figures_and_their_counts_are_proved(site):
    text = (ROOT / "content/pages/mathematics.md").read_text("utf-8")
    site.write("content/pages/m.md", text)
    assert "m.md" not in site.build().stderr
    assert len(board_in(site.read("m/index.html"))) == 3 + 9 + 20 + 6
    site.write("content/pages/m.md", text.replace("sets: 12", "sets: 11"))
    assert "holds 12 sets, not 11" in site.error()


def test_a_mistyped_option_is_no_caption():
    with pytest.raises(SetpressError, match="Did you mean 'columns: 2'"):
        markdown.markdown("```setpress\nshow: figure\ncolums: 2\n1111 1112\n```", extensions=["setpress"])
