"""A day's puzzle at the width of a newspaper's column, and its solution."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from io import BytesIO

from PIL import Image

from generator.art.layout import grid_of
from generator.art.theme import Theme
from generator.content.config import Config, Series
from generator.content.ledger import load_ledger
from generator.errors import SetpressError
from generator.games.board import letter, letters
from generator.language.sentences import task
from generator.paper.archive import archive
from generator.paper.book import Data
from generator.paper.sizes import INCH, MM
from generator.paper.typeset import PNG_PPI, Typesetter, typesetting
from generator.puzzles import Puzzle

_NARROWEST, _WIDEST = 45, 400  # mm
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1}
_ROOMY_CARD, _SOLUTION_CARD = 17 * MM, 8 * MM


@dataclass(frozen=True)
class Column:
    width: float
    format: str
    ink: str


def read_width(text: str) -> float:
    match = re.fullmatch(r'([0-9]{1,4}(?:[.,][0-9]+)?) ?(mm|cm|in|"|pt)', text.strip().lower())
    if not match:
        raise SetpressError(f"'{text}' is not a width. Give it a unit, like 85mm or 3.3in.")
    width = float(match[1].replace(",", ".")) * _UNITS[match[2]]
    if not _NARROWEST <= round(width / MM, 3) <= _WIDEST:
        raise SetpressError(
            f"A column is {_NARROWEST} to {_WIDEST} mm wide, not {width / MM:.3g}. Choose again."
        )
    return width


def exported(
    config: Config, series: Series, days: list[date], column: Column, theme: Theme
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    ledger, wording, mono = load_ledger(config, series), theme.wording, column.ink == "black"
    numbers = ledger.numbered(days)
    with typesetting(theme, mono, column.ink) as typesetter:
        for day, item in zip(days, archive(config, series, days, wording), strict=True):
            puzzle, number, before = item.puzzle, numbers[day], day - timedelta(1)
            heading: Data = {
                "width": column.width,
                "title": series.title,
                "number": wording.say("puzzle.number", number),
                "date": wording.date(day),
            }
            front: Data = {
                "note": item.title,
                "level": wording.level(puzzle.difficulty or 1),
                "difficulty": puzzle.difficulty,
                "task": task(wording, puzzle),
                "rule": theme.sentences(puzzle.game, mono).rule_line(),
                "board": _board(puzzle, column.width, typesetter),
                "solution": before in ledger.entries
                and _solution(ledger.puzzle(before), number - 1, column.width, _SOLUTION_CARD, typesetter),
            }
            back: Data = {
                "board": None,
                "solution": _solution(puzzle, number, column.width, 1.5 * _SOLUTION_CARD, typesetter),
            }
            for ending, data in [("", front), ("-answers", back)]:
                file = typesetter.file("column.typ", heading | data, column.format)
                yield f"{series.name}-{day}{ending}.{column.format}", _finished(file, column)


def _board(puzzle: Puzzle, width: float, typesetter: Typesetter) -> Data:
    grid = grid_of(puzzle)
    columns = grid.wide if width / (1.06 * grid.wide) >= _ROOMY_CARD else min(grid.wide, grid.narrow)
    card = width / (1.06 * columns - 0.06)
    cards = [(letter(at), typesetter.card(puzzle.game, code, card)) for at, code in enumerate(puzzle.cards)]
    return {"cards": cards, "given": len(puzzle.given), "columns": columns, "card": card}


def _solution(puzzle: Puzzle, number: int, width: float, least: float, typesetter: Typesetter) -> Data:
    """With small cards, where they would take no more than a few rows."""
    span = 1.06 * max(map(len, puzzle.sets))  # a set's width, in cards
    across = max(1, min(len(puzzle.sets), 3, int((width / least + 0.5) // (span + 0.5))))
    card = min(width / (across * (span + 0.5) - 0.5), 2 * least)
    is_pictured = least > _SOLUTION_CARD or (len(puzzle.sets) <= 3 * across and card >= least)
    sets = [
        (
            letters(group),
            [typesetter.card(puzzle.game, code, card) for code in puzzle.cards_of(group) if is_pictured],
        )
        for group in puzzle.sets
    ]
    title = typesetter.theme.wording.say("booklet.solution_of", number)
    return {"title": title, "sets": sets, "across": across, "card": card}


def _finished(file: bytes, column: Column) -> bytes:
    """A PNG says how fine it is, so that it is placed at its true width."""
    if column.format != "png":
        return file
    image = Image.open(BytesIO(file)).convert("L" if column.ink == "black" else "RGB")
    image.save(saved := BytesIO(), "png", dpi=(PNG_PPI, PNG_PPI))
    return saved.getvalue()
