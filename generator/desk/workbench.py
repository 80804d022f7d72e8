"""The desk's page for one day, where its board is built and its note written. It is never published."""

import re
from contextlib import suppress
from datetime import date, timedelta

from generator.content.config import Series
from generator.content.notes import parse_note, shapes_on
from generator.content.shapes import CLASSIC_SHAPES
from generator.desk.coming import FOLDER
from generator.desk.note_file import note_of
from generator.games import Board
from generator.games.board import letter
from generator.ledger.pins import is_pin
from generator.ledger.schedule import Schedule
from generator.markup.day import Look
from generator.markup.views import size_classes
from generator.site.gather import SiteContent
from generator.site.renderer import Renderer

_PATH = re.compile(rf"{FOLDER}(?P<series>[^/]+)/(?P<date>\d{{4}}-\d\d-\d\d)/index\.html")
_ONE_DAY = timedelta(1)


def day_at(path: str, content: SiteContent) -> tuple[Schedule, date] | None:
    """Every coming day of a series has such a page, however far off it is."""
    match = _PATH.fullmatch(path)
    if not match:
        return None
    with suppress(ValueError):
        day = date.fromisoformat(match["date"])
        for schedule in content.schedules:
            if schedule.series.name == match["series"] and _is_coming(day, schedule.series, content):
                return schedule, day
    return None


def page(path: str, schedule: Schedule, day: date, content: SiteContent, renderer: Renderer) -> bytes:
    series = schedule.series
    file = note_of(content.config, series, schedule.notes, day)
    note = parse_note(file.text, file.path, file.content)
    look = Look(series.game, shapes_on(series, note))
    cards = renderer.views.cards(look)
    board = _board_of(day, schedule)
    starts_filled = is_pin(note)
    size = len(board) if starts_filled and board else series.request.cards
    return renderer.page(
        path,
        "workbench.html",
        look=look,
        series=series,
        date=day,
        long_date=renderer.theme.wording.date(day),
        neighbours={"previous": _before(day, series, content), "next": _after(day, series, content)},
        is_playable=day in schedule.days,
        is_exported=day in schedule.exports.in_print(),
        note=note,
        seen=file.version,
        shapes=sorted({*renderer.theme.shape_folders, CLASSIC_SHAPES}),
        deck={card: cards.lettered(card, None) for card in series.game.deck.cards},
        board=board,
        starts_filled=starts_filled,
        places=[letter(position) for position in range(size)],
        sizes=size_classes(size, given=0, longest=size),
        sets=note.text("sets") or series.request.sets,
        level=series.level_on(day),
        levels=renderer.theme.wording.levels,
    )


def _is_coming(day: date, series: Series, content: SiteContent) -> bool:
    return content.today < day and series.covers(day) and day.year < date.max.year


def _board_of(day: date, schedule: Schedule) -> Board:
    entry = schedule.ledger.entries.get(day)
    return entry.cards if entry and entry.its_game is schedule.series.game else ()


def _before(day: date, series: Series, content: SiteContent) -> date | None:
    day -= _ONE_DAY
    while not series.falls_on(day):
        day -= _ONE_DAY
    return day if _is_coming(day, series, content) else None


def _after(day: date, series: Series, content: SiteContent) -> date | None:
    day = series.next_date(day)
    return day if _is_coming(day, series, content) else None
