"""Where the method shows: on the page of answers, and in print."""

import re

import pytest

from tests.paper.reading import make, text_of, text_sizes
from tests.support import BASE_URL, TODAY, as_letters


def test_the_answers_page_has_the_board_the_sets_the_method_and_why_there_is_no_other(built):
    page = built.read(f"classic/{TODAY}/answers.html")
    parts = [
        'class="board"',
        as_letters(built.puzzle()["sets"][-1]),
        "How to find them all",
        "can be no other",
    ]
    assert sorted(parts, key=page.index) == parts
    assert "How to find them all" not in built.read(f"classic/{TODAY}/index.html")


def test_a_usual_days_files_are_under_100_kb(site):
    site.edit("play = false", f'base_url = "{BASE_URL}"')
    site.build(date="2026-12-31")
    for folder in site.out.glob("classic/2026-*/"):
        assert sum(file.stat().st_size for file in folder.iterdir()) < 100_000


@pytest.mark.parametrize(
    ("game", "step", "way_in"),
    [("set", "Pair the two smallest piles", "Sort by "), ("proset", "so tie them", "Start ")],
)
def test_a_booklet_teaches_the_method_and_each_puzzle_says_where_its_hint_is(tmp_path, game, step, way_in):
    options = ("--game", game, "--count", 2, "--seed", 1, "--hints", "--key", "method")
    pages = [text_of(page) for page in make("booklet", tmp_path / "a.pdf", *options)]
    (lesson,) = [text for text in pages if "How to solve" in text]
    assert step in lesson
    assert "Why there can be no other" in lesson
    references = re.findall(r"Hint: page (\d+) · Answers: page (\d+)", " ".join(pages))
    assert len(references) == 2
    for hint, answers in references:
        assert pages[int(hint) - 1].count(way_in) == 2
        assert step in pages[int(answers) - 1]


def test_a_key_with_the_method_gives_reasons_where_there_is_none(tmp_path):
    options = ("--game", "quads", "--count", 1, "--seed", 1, "--key")
    pdfs = [make("booklet", tmp_path / f"{key}.pdf", *options, key) for key in ("method", "reasons")]
    method, reasons = (text_of(pdf[len(pdf) - 1]) for pdf in pdfs)
    assert method == reasons


def test_in_large_print_the_lesson_runs_on_and_stays_large(tmp_path):
    pdf = make("booklet", tmp_path / "a.pdf", "--large-print", "--count", 1)
    assert "Why there can be no other" in text_of(pdf[3])
    assert min(*text_sizes(pdf[2]), *text_sizes(pdf[3])) >= 16
