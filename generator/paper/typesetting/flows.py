"""A book's running text, as the data that its layout prints: its own texts, its hints, and a key in words."""

from pathlib import Path
from typing import Any

from generator.errors import blaming
from generator.games.board import letters
from generator.games.figure import Figure
from generator.language.method import passages
from generator.language.sentences import Sentences
from generator.language.tasks import hint, worded_steps
from generator.method import method_of
from generator.method.steps import Step
from generator.paper.book import blocks
from generator.paper.book.model import Book, Data, Style
from generator.paper.fitting.answers import smallest_answer_card
from generator.paper.fitting.frame import Frame
from generator.paper.fitting.plan import Page, Plan
from generator.paper.typesetting.figure import WIDEST_CARD, figure_data
from generator.paper.typesetting.pictures import press_faults, press_picture
from generator.paper.typesetting.typesetter import Typesetter
from generator.puzzles import Puzzle
from generator.theme.theme import Theme

_FIGURE_COLUMN = 1.12  # its width, in cards
_INLINE_CARD = 2.6  # its width, in ems
_TALLEST_PICTURE = 0.8  # as a share of the body's height


def flow_data(book: Book, plan: Plan, page: Page, typesetter: Typesetter) -> Data:
    illustrated = Illustrator(book.style, plan.frame, typesetter).illustrated
    if page.section is not None:
        section = book.sections[page.section]
        is_sheet = book.style.worksheet and bool(section.key)
        return {
            "title": section.title,
            "blocks": illustrated(section.text),
            "is_sheet": is_sheet,
            "is_key": False,
        }
    if page.layout == "text-key":
        sections = [book.sections[index] for index in page.items]
        text = [block for section in sections for block in (blocks.heading(section.title), *section.key)]
        title = typesetter.theme.wording.say("answers.title")
        return {"title": title, "blocks": illustrated(text), "is_sheet": True, "is_key": True}
    say = typesetter.theme.wording.say
    headings = _headings(book)
    entries = []
    for place in page.items:
        item = book.items[place]
        entry = {
            "place": place,
            "section": headings.get(place, ""),
            "date": item.date,
            "reference": say("booklet.puzzle_page", plan.puzzle_page[place]),
        }
        theme = typesetter.theme.with_shapes(item.shapes)
        entries.append(entry | _entry_text(item.puzzle, page.layout, book.style, theme))
    return {"title": say("booklet.hints" if page.layout == "hints" else "answers.title"), "entries": entries}


def _headings(book: Book) -> dict[int, str]:
    """In a bound book, each section's title by the place of its first puzzle."""
    if not book.style.is_bound:
        return {}
    return {book.places(index).start: each.title for index, each in enumerate(book.sections) if each.items}


def _entry_text(puzzle: Puzzle, layout: str, style: Style, theme: Theme) -> Data:
    wording = theme.wording
    sentences = theme.sentences(puzzle.game, style.mono)
    if layout == "hints":
        return {"text": hint(sentences, puzzle)}
    if style.form_of_key == "method" and (method := method_of(puzzle)) is not None:
        return _with_method(puzzle, method, sentences)
    if not puzzle.sets:
        return {"text": wording.say("booklet.no_set")}
    if style.form_of_key == "letters":
        return {"sets": [letters(group) for group in puzzle.sets], "is_choice": bool(puzzle.given)}
    steps = [
        {
            "letters": letters(group),
            "heading": "" if puzzle.kind.lists_every_set else heading,
            "remark": remark,
            "why": sentences.explain(puzzle.game.rule.reasons(puzzle.cards_of(group)), group),
        }
        for group, heading, remark in worded_steps(wording, puzzle)
    ]
    return {"steps": steps}


def _with_method(puzzle: Puzzle, method: list[Step], sentences: Sentences) -> Data:
    *told, _ending = passages(sentences, puzzle, method)  # "How to solve" has that, once for the whole book
    data: Data = {
        "method": [
            {"heading": each.heading, "text": each.text, "lines": each.lines, "depth": each.depth}
            for each in told
        ]
    }
    if not puzzle.sets:
        return data | {"text": sentences.wording.say("booklet.no_set")}
    return data | {"sets": [letters(group) for group in puzzle.sets]}


class Illustrator:
    """Gives the cards and pictures in a text's blocks their files and sizes."""

    def __init__(self, style: Style, frame: Frame, typesetter: Typesetter) -> None:
        self._style = style
        self._frame = frame
        self._typesetter = typesetter

    def illustrated(self, node: Any) -> Any:
        match node:
            case {"figure": Figure() as figure, "shapes": shapes}:
                return {"figure": self._figure(figure, self._typesetter.with_shapes(shapes))}
            case {"cards": (game, cards), "shapes": shapes}:
                width = node["share"] * self._frame.body_width if "share" in node else self._inline_width
                typesetter = self._typesetter.with_shapes(shapes)
                return {"cards": [typesetter.card(game, card, width) for card in cards], "card": width}
            case {"empty_card": share}:
                return {"empty_card": share * self._frame.body_width}
            case {"picture": Path() as path, "where": where}:
                with blaming(where):
                    return self._picture(path)
            case dict():
                return {key: self.illustrated(value) for key, value in node.items()}
            case list() | tuple():
                return [self.illustrated(each) for each in node]
        return node

    def _figure(self, figure: Figure, typesetter: Typesetter) -> Data:
        width = min(WIDEST_CARD, self._frame.body_width / (figure.columns * _FIGURE_COLUMN))
        if self._style.kdp and width < smallest_answer_card(self._style):
            typesetter.notices.add(
                f"A figure with {figure.columns} columns has small cards, whose lines may be too thin for "
                "KDP. Use fewer columns or a wider paper, or check it in a printed proof."
            )
        return figure_data(figure, width, typesetter)

    @property
    def _inline_width(self) -> float:
        """Of a card within a line. For KDP it is larger, since its presses take no thinner lines."""
        return smallest_answer_card(self._style) if self._style.kdp else _INLINE_CARD * self._frame.text

    def _picture(self, path: Path) -> Data:
        frame = self._frame
        picture = press_picture(
            path, frame.body_width, _TALLEST_PICTURE * frame.body_height, mono=self._style.mono
        )
        self._typesetter.notices.update(press_faults(path, picture, is_for_kdp=bool(self._style.kdp)))
        return {"picture": self._typesetter.picture(picture.name, picture.content), "width": picture.width}
