import re
from xml.etree import ElementTree

import pytest

from generator.games import game_named
from tests.paper.reading import MM, card_boxes, make, read_cards


@pytest.mark.parametrize(("name", "args"), [("set", []), ("proset", ["--mono", "--paper", "letter"])])
@pytest.mark.long
def test_every_card_is_printed_exactly_once(tmp_path, name, args):
    pdf, game = make("deck", tmp_path / "d.pdf", "--game", name, *args), game_named(name)
    assert sorted(code for page in pdf for _, code in read_cards(page, game, "--mono" in args)) == sorted(
        game.deck.cards
    )


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_cut_paths_are_poker_sized_closed_and_register_with_the_pdf(tmp_path, paper):
    page = make(
        "deck", tmp_path / "d.pdf", "--game", "proset", "--paper", paper, "--cut-file", tmp_path / "c.svg"
    )[0]
    svg = ElementTree.parse(tmp_path / "c.svg").getroot()
    assert float(svg.get("width").removesuffix("mm")) == pytest.approx(page.get_width() / MM, abs=0.01)
    for path, (left, bottom, right, top) in zip(svg, card_boxes(page), strict=True):
        pen, points = 0, []
        for command in re.findall(r"[Mlc][^Mlcz]+", path.get("d")):
            pen += complex(*map(float, re.findall(r"-?[\d.]+", command)[-2:]))
            points.append(pen)
        low, high = (complex(end(p.real for p in points), end(p.imag for p in points)) for end in (min, max))
        assert path.get("d").endswith("z")
        assert high - low == pytest.approx(88.9 + 63.5j, abs=0.01)
        centre = complex(left + right, 2 * page.get_height() - top - bottom) / 2 / MM
        assert (low + high) / 2 == pytest.approx(centre, abs=0.1)
        assert (right - left) / MM == pytest.approx(88.9, abs=0.4)  # with the line's own width
