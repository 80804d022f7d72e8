"""Figures in a book's text."""

import pikepdf
import pytest

from generator.games import game_named
from tests.paper.books import HEAD, TEXT
from tests.paper.reading import card_boxes, read_cards, text_of
from tests.support import run

FIRST_PAGE_OF_TEXT = 4


def block(*lines):
    return "\n".join(["```setpress", *lines, "```\n"])


def top_of(letter, page):
    text = page.get_textpage()
    index, _ = text.search(letter, match_case=True).get_next()
    *_, top = text.get_charbox(index, loose=True)
    return top


def test_a_gap_keeps_its_place_and_a_card_to_be_guessed_has_a_letter(book):
    page = book.make(HEAD + TEXT, block("show: figure", "1111 _ ?", "2222 3333 1223"))[FIRST_PAGE_OF_TEXT]
    cards = read_cards(page, game_named("set"))
    assert [letter for letter, _ in cards] == list("ABCDE")
    assert [code for letter, code in cards if letter != "B"] == ["1111", "2222", "3333", "1223"]
    a, b, c, _, e = (left for left, *_ in card_boxes(page))
    assert (a, b) == (c, e)


def test_a_maps_rows_are_evenly_spaced_whichever_of_them_have_letters(book):
    text = block("layout: map", "letters: yes", "1111 1311 2111 2211 2311")
    page = book.make(HEAD + TEXT, text)[FIRST_PAGE_OF_TEXT]
    row_1, row_3, row_4, row_6 = (top_of(letter, page) for letter in "ABCE")
    assert row_1 - row_3 == pytest.approx(row_4 - row_6, abs=0.5)


def test_a_map_moves_to_the_next_page_if_only_its_caption_would_not_fit(book):
    caption = "A long caption, " * 9
    text = "Words.\n\n" * 9 + block("layout: map", f"title: {caption}", "1111")
    (page,) = (page for page in book.make(HEAD + TEXT, text) if "caption" in text_of(page))
    assert card_boxes(page)


def test_a_map_for_kdp_has_no_transparency_and_small_cards_earn_a_notice(tmp_path):
    (tmp_path / "book.toml").write_text('title = "T"\nseed = "s"\nkdp = "white"\n[[section]]\ntext = "a.md"')
    (tmp_path / "a.md").write_text(block("layout: map", "1111"))
    notices = run("book", tmp_path / "book.toml").stderr
    with pikepdf.open(tmp_path / "book.pdf") as pdf:
        assert not any("/ca " in str(each) or "/Transparency" in str(each) for each in map(repr, pdf.objects))
    assert "A figure with 9 columns" in notices
