"""Lessons, worksheets for children, and short booklets."""

import pypdfium2
import pytest

from generator.dealing import exercises
from generator.games import game_named
from tests.paper.reading import make, read_cards, text_of
from tests.support import obeys, run, true_sets

JUNIOR = game_named("junior")


def leftover(cards):
    dots = "".join(cards)
    return "".join(dot for dot in "123456789" if dots.count(dot) % 2)


@pytest.mark.parametrize("seed", [str(number) for number in range(10)])
def test_every_exercise_is_what_its_key_says(seed):
    for name in ("set", "junior"):
        game = game_named(name)
        assert all(obeys(name, cards) for cards in exercises.sets(game, seed, 7))
        judged = exercises.with_misses(game, seed, exercises.sets(game, seed, 7))
        assert [is_set for _, is_set in judged] == [obeys(name, cards) for cards, _ in judged]
        assert sum(is_set for _, is_set in judged) == 4
    for dots in (4, 6, 9):
        game = game_named("proset", dots)
        for cards, left in exercises.cancellings(game, seed, [(2, False), (3, True), (4, False), (4, True)]):
            assert left == leftover(cards)
        puzzle, one, other = exercises.pigeonhole(game, seed)
        assert [sorted(set(one) ^ set(other))] == true_sets("proset", puzzle.cards)


@pytest.mark.parametrize(
    ("options", "titles"),
    [
        ("--game junior", ["Same or different?", "Is this a set?", "Draw the missing card"]),
        ("--game set --paper letter --language de", ["Gleich oder", "Ist das ein Set?", "Die fehlende"]),
        ("--game proset --paper letter", ["Cancel the", "Ones and zeros", "Rule out and tie", "Why 7 cards"]),
    ],
)
def test_a_lesson_has_a_page_for_each_sheet_and_its_key_apart(tmp_path, options, titles):
    pdf = make("booklet", tmp_path / "a.pdf", "--lesson", "--seed", 1, *options.split())
    key = pypdfium2.PdfDocument((tmp_path / "a-answers.pdf").read_bytes())
    assert (len(pdf), len(key)) == (len(titles) + 2, len(titles) + 1)
    for index, title in enumerate(titles):
        assert title in text_of(pdf[index])
        assert title in text_of(key[index])
        assert pdf[index].render().to_pil().convert("HSV").getchannel("S").getextrema() == (0, 0)
    assert "127" not in text_of(pdf[3])


def test_the_card_that_is_drawn_in_the_key_completes_the_pair_on_the_sheet(tmp_path):
    pdf = make("booklet", tmp_path / "a.pdf", "--lesson", "--game", "junior", "--seed", 2)
    key = pypdfium2.PdfDocument((tmp_path / "a-answers.pdf").read_bytes())
    asked, told = ([card for _, card in read_cards(each[2], JUNIOR, mono=True)] for each in (pdf, key))
    earlier = [card for page in (pdf[0], pdf[1]) for _, card in read_cards(page, JUNIOR, mono=True)]
    assert len(told) == 21
    assert not {frozenset(told[at : at + 3]) for at in range(0, 21, 3)} & {
        frozenset(earlier[at : at + 3]) for at in range(0, 42, 3)
    }
    for start in range(0, 21, 3):
        assert obeys("junior", told[start : start + 3])
        assert set(told[start : start + 2]) <= set(asked[start : start + 3])


@pytest.mark.parametrize(
    ("options", "why", "status"),
    [
        ("--game quads", "no lesson for quads", 1),
        ("--count 3", "--count", 2),
        ("--paper a5", "large paper", 2),
    ],
)
def test_a_lesson_refuses_what_it_cannot_do(tmp_path, options, why, status):
    assert why in run("booklet", "-o", tmp_path / "a.pdf", "--lesson", *options.split(), status=status).stderr


def test_a_junior_worksheet_speaks_to_a_child_with_a_set_like_its_own_and_one_that_is_not(tmp_path):
    options = ("--worksheet", "--game", "junior", "--difficulty", 1, "--count", 2, "--seed", 1)
    page = make("booklet", tmp_path / "a.pdf", *options)[0]
    assert "Look at how many, then at the colour" in text_of(page)
    cards = [card for _, card in read_cards(page, JUNIOR)]
    example, miss, boards = cards[:3], cards[3:6], [cards[6:15], cards[15:]]
    assert (obeys("junior", example), obeys("junior", miss)) == (True, False)
    assert JUNIOR.deck.distance(*example[:2]) == 1
    assert not any(set(example) <= set(board) for board in boards)


def test_a_short_booklet_saves_pages_but_no_puzzle_faces_a_hint_nor_a_hint_an_answer(tmp_path):
    options = ("--game", "proset", "--count", 4, "--key", "reasons", "--hints", "--seed", 1)
    pages = [text_of(page) for page in make("booklet", tmp_path / "a.pdf", *options)]
    assert len(pages) == 8
    assert "--seed 1" in pages[0]
    assert ("Hint: page 6" in pages[4], "over the page" in pages[6]) == (True, True)
