"""A method's passages as templates get them: in both palettes, with their cards marked up."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from generator.language.method.passage import Passage, Pictured, Question
from generator.language.sentences import Sentences
from generator.markup.cards import ByPalette, Cards


class Cell(NamedTuple):
    card: Markup  # empty for a gap
    role: str = ""
    caption: str = ""


class PassageView(NamedTuple):
    heading: ByPalette
    text: ByPalette
    rows: list[tuple[ByPalette, list[Cell]]]  # each with its label
    across: int  # the cells of the longest row
    depth: int
    questions: list[tuple[ByPalette, Question]]


def passage_views(cards: Cards, tell: Callable[[Sentences], list[Passage]]) -> list[PassageView]:
    """`tell` gives the passages in one palette's words."""
    return [_view(cards, *both) for both in zip(tell(cards.colour), tell(cards.mono), strict=True)]


def _view(cards: Cards, passage: Passage, in_mono: Passage) -> PassageView:
    rows = zip(passage.rows, in_mono.rows, strict=True)
    questions = zip(passage.questions, in_mono.questions, strict=True)
    return PassageView(
        heading=ByPalette(passage.heading, in_mono.heading),
        text=ByPalette(passage.text, in_mono.text),
        rows=[
            (ByPalette(row.label, mono.label), [_cell(cards, each) for each in row.cards])
            for row, mono in rows
        ],
        across=max((len(row.cards) for row in passage.rows), default=0),
        depth=passage.depth,
        questions=[(ByPalette(question.text, mono.text), question) for question, mono in questions],
    )


def _cell(cards: Cards, pictured: Pictured | None) -> Cell:
    if pictured is None:
        return Cell(Markup())
    return Cell(cards.lettered(pictured.card, pictured.position), pictured.role, pictured.caption)
