"""A day's puzzle as templates get it: proven, worded and ready to show."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from generator.art.layout import grid_for, upright_grid
from generator.art.page_svg import Outlines
from generator.content.config import Series
from generator.games.board import letters
from generator.language.method import passages
from generator.language.tasks import task, worded_steps
from generator.markup.cards import Cards, Explanation
from generator.markup.day import Day, Look
from generator.markup.method import PassageView, passage_views
from generator.markup.templating import Templates
from generator.method import method_of
from generator.puzzles import Puzzle


@dataclass(frozen=True)
class DayView:
    series: Series
    date: dt.date
    number: int
    folder: str
    puzzle: Puzzle
    look: Look
    title: str
    short_title: str
    long_date: str
    short_date: str
    level: str
    task: str
    summary: str
    alt_text: str
    answers: list[str]  # in letters
    longest: int  # the most cards that an answer could have
    width: int  # the characters of such an answer

    @property
    def sizes(self) -> str:
        return size_classes(len(self.puzzle.cards), len(self.puzzle.given), self.longest)


@dataclass(frozen=True)
class StepView:
    heading: str
    letters: str
    remark: str
    explanation: Explanation


class Views:
    def __init__(self, templates: Templates) -> None:
        self._wording = templates.theme.wording
        self.outlines = Outlines()
        self.cards: Callable[[Look], Cards] = cache(lambda look: Cards(look, templates, self.outlines))
        self._repeated_cards = cache(lambda look: Cards(look, templates, self.outlines, repeat=True))

    def day(self, series: Series, day: Day) -> DayView:
        wording = self._wording
        puzzle = day.proven()
        asked = task(wording, puzzle)
        level = wording.level(day.entry.difficulty)
        long_date = wording.date(day.date)
        short_date = wording.date(day.date, "short")
        return DayView(
            series=series,
            date=day.date,
            number=day.number,
            folder=day.folder,
            puzzle=puzzle,
            look=day.look,
            title=wording.say("puzzle.title", series=series.title, date=long_date),
            short_title=wording.say("puzzle.title", series=series.title, date=short_date),
            short_date=short_date,
            long_date=long_date,
            level=level,
            task=asked,
            summary=wording.say("puzzle.summary", task=asked, cards=len(puzzle.cards), level=level),
            alt_text=self.cards(day.look).alt_text(puzzle.cards),
            answers=[letters(group) for group in puzzle.sets],
            longest=puzzle.kind.longest_answer(puzzle.game, len(puzzle.cards)),
            width=answer_width(puzzle),
        )

    def board(self, view: DayView) -> list[Markup]:
        return self.cards(view.look).board(view.puzzle.cards, len(view.puzzle.given))

    def overview(self, view: DayView) -> list[Markup]:
        """The board as the page of answers has it."""
        return self._repeated_cards(view.look).board(view.puzzle.cards, len(view.puzzle.given))

    def steps(self, view: DayView) -> list[StepView]:
        puzzle = view.puzzle
        explain = self._repeated_cards(view.look).explanation
        return [
            StepView(heading, letters(group), remark, explain(puzzle.cards_of(group), group))
            for group, heading, remark in worded_steps(self._wording, puzzle)
        ]

    def method(self, puzzle: Puzzle, look: Look) -> list[PassageView]:
        """Empty for a puzzle that has no method."""
        steps = method_of(puzzle)
        if steps is None:
            return []
        cards = self._repeated_cards(look)
        return passage_views(cards, lambda sentences: passages(sentences, puzzle, steps))


@cache
def size_classes(cards: int, given: int, longest: int) -> str:
    """As sizes.css has them, for a puzzle whose answers could have `longest` cards."""
    grid = grid_for(cards, given)
    upright = upright_grid(cards, given)
    return (
        f"wide-{grid.wide} rows-{grid.rows} upright-{upright.columns} upright-rows-{upright.rows} "
        f"most-{longest}"
    )


def answer_width(puzzle: Puzzle) -> int:
    """The characters of the longest answer that it could have."""
    return width_in_letters(puzzle.kind.longest_answer(puzzle.game, len(puzzle.cards)))


def width_in_letters(cards: int) -> int:
    """The characters of an answer of so many cards: a letter for each, with spaces between."""
    return 2 * cards - 1
