"""The PDFs that a site offers."""

import re

import pypdfium2
import pytest
from PIL import Image

from generator.games import game_named
from tests.paper.reading import read_cards, text_of
from tests.support import Site, tags, true_sets

CONFIG = """title = "Daily"
seed = "hush-hush"
start = 2026-11-14
play = false
print = true
[series.classic]
game = "junior"
cards = 3
sets = 1
days = "sat"
"""


@pytest.fixture(scope="module")
def printing(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("printing"), CONFIG)
    site.write("content/days/classic/2026-11-21.md", "---\ntitle: Party 🎉\n---\n")
    site.write("content/days/classic/2026-11-28.md", "---\ntitle: Fête\n---\n")
    site.build(date="2026-12-31")
    return site


def pdf_at(site, path):
    return pypdfium2.PdfDocument((site.out / path).read_bytes())


def test_only_a_month_that_is_over_has_a_booklet_and_it_holds_its_days(printing):
    assert [file.name for file in printing.out.glob("classic/2*.pdf")] == ["2026-11.pdf"]
    pages = [page for page in pdf_at(printing, "classic/2026-11.pdf") if "Answers: page" in text_of(page)]
    printed = [code for page in pages for _, code in read_cards(page, game_named("junior"))]
    assert printed == [
        card for day in (14, 21, 28) for card in printing.puzzle(date=f"2026-11-{day}")["cards"]
    ]
    assert "Fête" in " ".join(map(text_of, pages))


def test_worksheets_are_mono_and_hold_neither_the_seed_nor_a_coming_day(printing):
    coming = set(printing.puzzle(date="2027-01-02")["cards"])
    for file in printing.out.glob("classic/level-*.pdf"):
        pdf = pdf_at(printing, file)
        cards = [code for _, code in read_cards(pdf[0], game_named("junior"), True)][6:]
        boards = [cards[at : at + 3] for at in range(0, len(cards), 3)]
        assert all(true_sets("junior", board) and set(board) != coming for board in boards)
        assert text_of(pdf[len(pdf) - 1]).startswith("Answers")
        assert "hush" not in " ".join(map(text_of, pdf))
        assert pdf[0].get_width() == pytest.approx(595.3, abs=0.1)
    assert boards


def test_the_list_has_each_pdf_with_its_picture_and_page_count(printing):
    page = printing.read("play/print/index.html")
    listed = dict(re.findall(r'(?s)href="../../(\S+\.pdf)".*?(\d+) pages', page))
    files = [file.relative_to(printing.out).as_posix() for file in printing.out.rglob("*.pdf")]
    assert listed == {file: str(len(pdf_at(printing, file))) for file in files}
    for picture in (found for name, found in tags(page) if name == "img"):
        size = Image.open(printing.out / "play/print" / picture["src"]).size
        assert size == (int(picture["width"]), int(picture["height"]))
    assert 'download="classic-level-1.pdf"' in page
    assert "play/print/index.html#series-classic" in printing.read("classic/index.html")


@pytest.mark.long
def test_twelve_months_are_kept_on_letter_for_the_us_and_made_only_once(tmp_path, monkeypatch):
    config = CONFIG.replace("print = true", 'print = true\nlanguage = "en-US"').replace(
        "cards = 3\nsets = 1", ""
    )
    site = Site(tmp_path, config.replace("junior", "set"))
    site.build(date="2028-01-10")
    assert sorted(file.stem for file in site.out.glob("classic/2*.pdf")) == [
        f"2027-{n:02}" for n in range(1, 13)
    ]
    assert pdf_at(site, "classic/2027-01.pdf")[0].get_size() == (612, 792)
    monkeypatch.setattr("generator.site.printer.Printer", None)
    site.build(date="2028-01-17")


def test_a_site_prints_nothing_unless_it_is_asked_to(site):
    site.build()
    assert list(site.out.rglob("*.pdf")) == []
    assert "play/print" not in site.read("classic/index.html")


def test_a_series_that_has_not_started_offers_no_worksheets(tmp_path):
    site = Site(tmp_path, CONFIG)
    site.build(date="2026-11-13")
    assert not list(site.out.glob("classic/*.pdf"))


def test_the_first_of_a_month_starts_no_booklet(tmp_path):
    site = Site(tmp_path, CONFIG.replace("2026-11-14", "2026-12-01").replace('"sat"', '"tue"'))
    site.build(date="2026-12-01")
    assert not list(site.out.glob("classic/2*.pdf"))
