"""Rules, hints, questions and running text in print."""

import re

import pytest

from generator.games import game_named
from tests.paper.books import HEAD, JUNIOR, SORT, TEXT
from tests.paper.reading import card_boxes, make, read_cards, text_of, text_sizes
from tests.support import as_letters, obeys, true_answers, true_sets


@pytest.mark.parametrize("game", ["set", "quads"])
def test_even_large_print_rules_show_a_set_that_differs_in_everything_and_a_worked_puzzle(book, game):
    section = f'[[section]]\ngame = "{game}"\ncount = 1\n'
    pdf = book.make(f"large_print = true\n{HEAD.replace('6x9', '7x10')}{section}")
    rules, worked = pdf[5], pdf[6]
    assert re.search(r"They all differ in count, colour(, fill)? and shape.*These are not", text_of(rules))
    assert min(text_sizes(worked)) >= 16


def test_a_game_with_no_method_is_worked_through_by_completing(tmp_path):
    worked = make("booklet", tmp_path / "a.pdf", "--game", "quads", "--count", 1)[2]
    board = [code for _, code in read_cards(worked, game_named("quads"))][:6]
    assert re.findall(r"So ([A-F ]+) is a set", text_of(worked)) == list(
        map(as_letters, true_sets("quads", board))
    )
    first_letters = re.search(r"Take ([A-F, and]+), and picture", text_of(worked))[1]
    start = [board[ord(letter) - 65] for letter in re.findall("[A-F]", first_letters)]
    assert len(start) == 3
    assert not any(obeys("quads", [*start, card]) for card in board if card not in start)


def test_large_print_has_a_key_of_letters_unless_asked_and_the_command_says_its_length(book):
    head = f"large_print = true\n{HEAD.replace('6x9', '8x10')}"
    pdf = book.make(head + JUNIOR)
    assert card_boxes(pdf[len(pdf) - 1]) == []
    assert "The answer key takes 1 page." in book.result.stdout
    pdf = book.make(f'key = "cards"\n{head}{JUNIOR}')
    assert card_boxes(pdf[len(pdf) - 1])


def test_a_hint_gives_a_true_step(book):
    pdf = book.make(f'hints = true\n{HEAD}{SORT}[[section]]\nkind = "complete"\ncount = 6\n')
    hints = next(text for text in map(text_of, pdf) if "Start by" in text)
    pairs = re.findall(r"(?:card that goes with|The answer is) (\w) (?:and|or) (\w)\.", hints)
    for line, pair in zip(book.ledger(), pairs, strict=True):
        named = {ord(letter) - 65 for letter in pair}
        (sets,) = true_answers("set", line["kind"], line["cards"])
        if line["kind"] == "sort":
            assert any(named <= set(group) for group in sets)
        else:
            assert sets[0][-1] in named


def test_a_text_at_the_back_comes_after_the_answers_and_last_in_the_contents(book):
    pdf = book.make(f'{HEAD}{TEXT}place = "back"\n{JUNIOR}', "# Also by\n\nMore books.")
    assert text_of(pdf[len(pdf) - 1]) == f"{len(pdf)} Also by More books."
    assert re.search(rf"Warm .* Answers \d+ Also by {len(pdf)}", text_of(pdf[2]))


@pytest.mark.parametrize(("language", "printed"), [("de", "„Ja“ – it’s"), ("fr", "« Ja » – it’s")])
def test_text_has_its_languages_quotation_marks_but_a_title_stays_as_typed(book, language, printed):
    pdf = book.make(f'language = "{language}"\n{HEAD}{TEXT}', '# "A" -- b\n\n"Ja" - it\'s Schiff&shy;fahrt.')
    assert f'"A" -- b {printed} Schifffahrt.' in text_of(pdf[4]).replace("\xad", "")


def test_a_title_that_is_cut_short_is_named(book):
    title = "A very long title, " * 8
    book.make(f"{HEAD}{JUNIOR.replace('Warm', title)}")
    assert book.result.stderr.count(f"'{title.strip()}' is cut short") == 1
    book.make(HEAD + JUNIOR)
    assert "cut short" not in book.result.stderr


def test_a_worksheet_asks_a_question_and_its_key_is_roomy(tmp_path):
    options = ("--worksheet", "--game", "junior", "--kind", "complete", "--per-page", 4, "--count", 4)
    pdf = make("booklet", tmp_path / "a.pdf", *options)
    assert text_of(pdf[0]).count("Circle it. ") == 4
    assert len(re.findall(r"A B \? C D E F", text_of(pdf[0]))) == 4
    left, _, right, _ = card_boxes(pdf[len(pdf) - 1])[0]
    assert right - left > 60


def test_a_lone_answer_line_has_no_number(tmp_path):
    pdf = make("booklet", tmp_path / "a.pdf", "--worksheet", "--game", "proset", "--count", 1, "--seed", "x")
    assert re.search(r"G seed x", text_of(pdf[0]))


@pytest.mark.parametrize(
    ("kind", "task", "sets"),
    [("sort", "Sort all the cards into 2 sets.", 2), ("complete", "Which card makes a set with A and B?", 1)],
)
def test_the_worked_puzzle_is_of_the_booklets_own_kind(tmp_path, kind, task, sets):
    text = text_of(make("booklet", tmp_path / "b.pdf", "--kind", kind, "--count", 1)[2])
    letters = " ".join(re.findall(r"So (\w \w \w) is a set", text)).split()
    assert task in text
    assert len(set(letters)) == 3 * sets


def test_french_text_gets_its_spaces_and_a_year_its_apostrophe(book):
    pdf = book.make(f'language = "fr"\n{HEAD}{TEXT}', "Oui; non! En '90.")
    assert any("Oui ; non ! En ’90." in text_of(page) for page in pdf)
