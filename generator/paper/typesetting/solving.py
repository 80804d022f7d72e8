"""The pages after a game's rules: how to solve, with a small puzzle that is worked through."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice

from generator.games import Card, Group
from generator.games.board import letter, letters
from generator.language.method import ideas, passages
from generator.language.method.passage import Passage, Pictured, Row
from generator.language.sentences import Sentences
from generator.language.tasks import task
from generator.language.wording import Wording, capitalised
from generator.method import method_of
from generator.paper.book.model import Book, Data, Item
from generator.paper.book.sizes import MM
from generator.paper.fitting.answers import smallest_answer_card
from generator.paper.fitting.frame import Frame
from generator.paper.typesetting.typesetter import Typesetter
from generator.puzzles import Puzzle
from generator.puzzles.complete import completions

_USUAL_COLUMNS = 3
_WIDE_COLUMNS = 4
_CARD_PITCH = 1.09  # a card's width with the gap after it, in cards
_BOARD_SHARE = 0.81  # of the body's width
_LARGEST_CARD = 42 * MM
_SMALLER_CARD = 0.7  # on a tight page, as a share of one on the board
_STEP_CARD = 0.45  # likewise, in a step
_NARROWEST_COLUMN = 20  # of steps, in ems
_CARDS_IN_A_COLUMN = 5


def solving_data(book: Book, like: Item, frame: Frame, typesetter: Typesetter) -> Data | None:
    """In the kind, game and shapes of one of the book's puzzles."""
    puzzle = book.worked.get((like.puzzle.kind, like.puzzle.game))
    if puzzle is None:
        return None
    typesetter = typesetter.with_shapes(like.shapes)
    wording = typesetter.theme.wording
    sentences = typesetter.theme.sentences(puzzle.game, book.style.mono)
    smallest = smallest_answer_card(book.style)
    columns = _columns(puzzle, most=int(frame.body_width / (_CARD_PITCH * smallest)))
    card = max(smallest, min(_BOARD_SHARE * frame.body_width / columns, _LARGEST_CARD))
    smaller = max(smallest, _SMALLER_CARD * card)
    step_card = max(smallest, _STEP_CARD * card)
    narrowest_column = max(_NARROWEST_COLUMN * frame.text, _CARDS_IN_A_COLUMN * _CARD_PITCH * smallest)
    steps = method_of(puzzle)
    told = _by_completing(sentences, puzzle) if steps is None else passages(sentences, puzzle, steps)

    def picture(shown: Card) -> str:
        return typesetter.card(puzzle.game, shown, smallest)

    board = [typesetter.card(puzzle.game, each, smaller) for each in puzzle.cards]

    return {
        "title": wording.say("method.title"),
        "ideas": ideas(sentences) if puzzle.kind.lists_every_set else [],
        "heading": wording.say("worked.title"),
        "task": _task(puzzle, wording),
        "given": len(puzzle.given),
        "cards": [(letter(position), each) for position, each in enumerate(board)],
        "columns": columns,
        "card": card,
        "smaller_card": smaller,
        "smallest_card": smallest,
        "step_card": step_card,
        "has_room_for_columns": frame.body_width >= 2 * narrowest_column,
        "passages": [_passage_data(passage, picture) for passage in told],
    }


def _passage_data(passage: Passage, picture: Callable[[Card], str]) -> Data:
    def cell(shown: Pictured | None) -> Data | None:
        if shown is None:
            return None
        label = shown.caption if shown.position is None else letter(shown.position)
        return {"picture": picture(shown.card), "label": label, "role": shown.role}

    rows = [{"label": row.label, "cells": [cell(each) for each in row.cards]} for row in passage.rows]
    return {"heading": passage.heading, "text": passage.text, "rows": rows}


def _by_completing(sentences: Sentences, puzzle: Puzzle) -> Iterator[Passage]:
    """For a puzzle with no method: one false start, and then each set."""
    wording = sentences.wording
    yield from map(Passage, islice(_miss_texts(puzzle, sentences, wording), 1))
    for group in puzzle.sets:
        why = sentences.explain(puzzle.game.rule.reasons(puzzle.cards_of(group)), group)
        text = f"{_find_text(puzzle, group, sentences, wording)} {capitalised(why)}."
        yield Passage(text, rows=[Row([Pictured(puzzle.cards[position], position) for position in group])])


def _columns(puzzle: Puzzle, most: int) -> int:
    """A question's choices go in one row, and seven or eight cards in two, if there is room."""
    is_wide = bool(puzzle.given) or len(puzzle.cards) % _USUAL_COLUMNS != 0
    return _WIDE_COLUMNS if is_wide and most >= _WIDE_COLUMNS else _USUAL_COLUMNS


def _task(puzzle: Puzzle, wording: Wording) -> str:
    if puzzle.kind.lists_every_set:
        return wording.say("worked.task", len(puzzle.sets))
    return task(wording, puzzle)


def _miss_texts(puzzle: Puzzle, sentences: Sentences, wording: Wording) -> Iterator[str]:
    """A sentence for each false start: some cards whose one completion isn't on the board."""
    game = puzzle.game
    if puzzle.given:  # the given cards are the only start
        return
    for start in combinations(range(len(puzzle.cards)), game.rule.fewest - 1):
        needed = completions(game, puzzle.cards_of(start))
        if len(needed) == 1 and needed[0] not in puzzle.cards:
            cards = wording.listing(map(letter, start))
            yield wording.say("worked.miss", cards=cards, needed=sentences.describe(needed[0]))


def _find_text(puzzle: Puzzle, group: Group, sentences: Sentences, wording: Wording) -> str:
    *start, last = group
    has_one_completion = len(completions(puzzle.game, puzzle.cards_of(tuple(start)))) == 1
    return wording.say(
        "worked.find" if has_one_completion else "worked.find_one",
        cards=wording.listing(map(letter, start)),
        needed=sentences.describe(puzzle.cards[last]),
        card=letter(last),
        set=letters(group).replace(" ", "\N{NO-BREAK SPACE}"),
    )
