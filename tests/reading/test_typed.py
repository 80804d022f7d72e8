import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import SetpressError
from generator.games import GAMES, game_named
from generator.reading.typed import read_board
from tests.support import refused, run

SET, JUNIOR, PROSET = map(game_named, ["set", "junior", "proset"])


@pytest.mark.parametrize(
    "text",
    [
        "2122 1313 3231",
        "2122, 1313; 3231.",
        "2122\t1313\r\n\r\n3231",
        '["2122", "1313", "3231"]',
        "[2122, 1313, 3231]",
        "cards: 2122 1313 3231",
        "#,count,colour,fill,shape\n1,2.0,1,2,2\n2,1.0,3,1,3\n3,3.0,2,3,1",
        "Monday: 2122 1313 #1111\n3231",
        "card,card\n2122,1313\n3231,",
        "2 x red striped ovals, one blue open butterfly and three green solid rectangles",
        "A: 2122 B: 1313 C: 3231",
        "A 2122\nB 1313\nC 3231",
        "(a) 2122\n(b) 1313\n(c) 3231",
        "1. 2122\n2. 1313\n3. 3231",
        "1,2122\n2,1313\n3,3231",
        "Card 1 - 2122\nCard 2 - 1313\n#3 3231",
        "Row 1: 2122 1313\nRow 2: 3231",
        "Puzzle 12\n======\n- 2122\n* 1313\n• 3231",
        "Friday's board, 2026-12-25\n2122 1313 3231",
        "Red Nose Day\n2122 1313 3231",
        "Two Red Striped Ovals, one blue open butterfly; THREE GREEN SOLID RECTANGLES",
        "2 shaded red oval\nsquiggle purple empty 1\n3 filled green diamonds",
        "1. 2 red striped ovals\n2. 1 blue open butterfly\n3. 3 green solid rectangles",
        "2122 (two red striped ovals)\n1313  # anything\n3231",
        "2,red,striped,oval\n1,blue,open,butterfly\n3,green,solid,rectangle",
        "2;1;2;2\n1;3;1;3\n3;2;3;1",
        'sep=;\nMy board;;;;\n"Card";"Shape";"Color";"Number";"Shading"\n'
        "A;oval;red;2;striped\n;;;;\nB;3;3;1;1\nC;1;2;3;3",
        "Colour,Qty,Symbol,Pattern\n1,2,2,2\n3,1,3,1\n2,3,1,3",
        "| No | Card |\n|---|---|\n| 1 | 2122 |\n| 2 | 1313 |\n| 3 | 3231 |",
        '{"game": "set", "cards": ["2122", "1313", "3231"], "sets": []}',
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert read_board(text, SET, "board").cards == ("2122", "1313", "3231")


@pytest.mark.parametrize(
    "text",
    [
        "12 23 13 4",
        "Card 1,Card 2\n12,23\n13,4",
        "21, 32, 31, 4.",
        "6 dots\n4 cards:\n12 23 13 4",
        "12\n23\n13.\n4",
        "1. 12\n2. 23\n3. 13\n4. 4",
        "no,card\n1,12\n2,23\n3,13\n4,4",
    ],
)
def test_dot_cards_are_never_taken_for_labels_nor_labels_for_cards(text):
    assert read_board(text, PROSET, "board").cards == ("12", "23", "13", "4")


@pytest.mark.parametrize(
    "text", ["1 2 3 4", "[1, 2, 3, 4]", "1\n2\n3\n4", "A: 1\nB: 2\nC: 3\nD: 4", "1,2,3,4", "1  2 3 4"]
)
def test_cards_of_one_dot_are_read_where_nothing_groups_them(text):
    assert read_board(text, PROSET, "board").cards == ("1", "2", "3", "4")


def test_junior_cards_may_leave_out_solid():
    assert read_board("two red ovals, 1 blue solid butterfly", JUNIOR, "board").cards == ("2132", "1333")


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        (SET, "2124\n1313", ["line 1", "'2124'"]),
        (SET, "21z2\n1313", ["line 1", "'21z2'"]),
        (SET, "212\n1313", ["line 1", "'212'"]),
        (SET, "tow red stripd ovals\n1313", ["line 1", "'two'"]),
        (SET, "tow gren stripd ovlas\n1313", ["line 1"]),
        (SET, "tworedstripedovals\n1313", ["line 1"]),
        (SET, "A: xyz\nB: 1313", ["line 1", "'xyz'"]),
        (SET, "1313\ntwo red ovals", ["line 2", "no fill"]),
        (SET, "1313\ntwo red green open ovals", ["line 2", "colour is given twice"]),
        (SET, "1313\n\none blue open squiggle", ["line 3", "twice", "line 1"]),
        (SET, "A: 1111\nB: ?\nC: 3333", ["line 2", "'?'"]),
        (SET, "A: 1111\nB:\nC: 3333", ["line 2", "no card"]),
        (SET, "A: 1111\nC: 2222\nB: 3333", ["line 2", "B is due"]),
        (SET, "Hue,Many,Glyph,Look\n1,2,3,1", ["line 2", "headings"]),
        (SET, "card,next\n2122,1111", ["line 2", "'1111'"]),
        (SET, "Monday: 2124 1313", ["line 1", "'2124'"]),
        (SET, "count,colour,fill,shape\n#DIV/0!,red,open,oval\n2,red,open,oval", ["line 2"]),
        (SET, "1111\n#N/A\n2222", ["line 2"]),
        (SET, "#REF!\n1111\n2222", ["line 1"]),
        (SET, "146 25", ["line 1", "proset"]),
        (JUNIOR, "1111", ["line 1", "solid"]),
        (PROSET, "23\nl\n4", ["line 2"]),
        (PROSET, "12 23. 13", ["line 1", "'23'"]),
        (PROSET, "12 17", ["dots to 7"]),
        (PROSET, "112", ["once"]),
        *((PROSET, f"1{gap}12\n2{gap}23\n3{gap}13", ["line 1", "row numbers"]) for gap in ", \t|"),
        (PROSET, "Board\n1 - 12\n2 - 23", ["line 2", "row numbers"]),
        (PROSET, "1 12\n2 23\n4 13", ["row numbers"]),
        (PROSET, "2 12 45\n3 23 56\n4 13 46", ["row numbers"]),
        (PROSET, "[1,2] [3,4]", ["'[1,2]'", "like 12"]),
        (PROSET, "[[1, 2], [2, 3], [1, 3]]", ["'[1, 2]'", "like 12"]),
        (PROSET, "56\n(1 2 4)\n34", ["line 2", "like 124"]),
        (PROSET, '"1,2",34', ["like 12"]),
        (PROSET, "(2,1) 34", ["like 21"]),
        (PROSET, "1+2 3+4", ["like 12"]),
        (PROSET, "1 2, 3 4", ["'1 2'", "like 12"]),
        (PROSET, "1,2 3,4", ["'1,2'", "like 12"]),
        (PROSET, "1 2\n4 5\n1 5", ["line 1", "like 12"]),
        (PROSET, "A: 1 2\nB: 3 4", ["like 12"]),
    ],
)
def test_a_slip_is_an_error_that_names_its_line(game, text, expected):
    with pytest.raises(SetpressError) as error:
        read_board(text, game, "board")
    assert all(part in str(error.value) for part in expected), error.value


PIECES = st.sampled_from(
    [*'ab123 ,;\n\t.:#{}[]"?-²٣', "2122", "red", "two", "count,colour,fill,shape", "card", "game:"]
)


@settings(max_examples=500)
@given(st.text() | st.lists(PIECES, max_size=30).map("".join), st.sampled_from(list(GAMES.values())))
@pytest.mark.long
def test_any_text_gives_real_cards_or_our_own_error(text, game):
    with suppress(SetpressError):
        typed = read_board(text, game, "board")
        assert len(set(typed.cards) & set(typed.game.deck.cards)) == len(typed.cards) > 0


@given(st.lists(st.sampled_from(SET.deck.cards), min_size=3, max_size=9, unique=True), st.data())
def test_a_card_with_one_wrong_keystroke_is_never_dropped(cards, data):
    line, place = data.draw(st.integers(0, len(cards) - 1)), data.draw(st.integers(0, 3))
    cards[line] = (
        cards[line][:place]
        + data.draw(st.sampled_from(["", "0", "l", "q", "11", "?"]))
        + cards[line][place + 1 :]
    )
    with pytest.raises(SetpressError, match=f"line {line + 1}:"):
        read_board("\n".join(cards), SET, "board")


def test_the_whole_deck_solves():
    assert len(json.loads(run("solve", "--json", stdin=" ".join(SET.deck.cards)).stdout)["sets"]) == 1080


def test_too_many_even_groups_are_refused_with_their_number():
    assert f"{2**26 - 1:,} even groups" in refused(
        "solve", "--game", "proset", stdin=" ".join(game_named("proset", 5).deck.cards)
    )


def test_the_other_usual_words_are_read():
    text = "1 red hatched wave, two violet outlined pills, three teal full lozenges"
    assert json.loads(run("solve", "--json", stdin=text).stdout)["cards"] == ["1123", "2312", "3231"]


@pytest.mark.parametrize(
    ("text", "look"),
    [
        ("1GED 2PSS 3RFO", "initials"),
        ("0000 0001 1112", "digits that count from 0"),
        ("1 14 27", "numbers in a deck"),
        ('[{"color": "red", "number": 1}]', "JSON list of objects"),
    ],
)
def test_another_programs_notation_is_named_and_never_guessed(text, look):
    message = refused("solve", stdin=text)
    assert look in message and "like 1111" in message


def test_a_text_that_only_names_its_game_is_shown_a_card_of_that_game():
    with pytest.raises(SetpressError, match=r"like 443\."):
        read_board("game: quads", SET, "input")


@pytest.mark.parametrize("line", ["game: set", " game: set "])
def test_a_text_that_names_its_game_is_not_taken_for_another_programs(line):
    with pytest.raises(SetpressError) as refusal:
        read_board(f"{line}\n0120 0011 0202 1200 2010 1002", SET, "input")
    assert "looks like" not in str(refusal.value)
