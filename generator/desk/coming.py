"""The preview's page of the coming days. It is never published."""

from datetime import date
from typing import Literal

from msgspec import Struct

from generator.content.document import Document
from generator.errors import SetpressError
from generator.ledger.entry import entry_of
from generator.ledger.pins import PINNED
from generator.ledger.schedule import Schedule
from generator.markup.day import Day
from generator.player import built
from generator.site.gather import SiteContent
from generator.site.model import days_of
from generator.site.renderer import Renderer
from generator.site.targets.target import File, Ready

FOLDER = "_coming/"
FEWEST_DAYS = 7
_MOST_DAYS = 31  # after which only the days that have notes are shown

# What the editor can do about a board. A draft's is not the day's, and is shown after the week.
Standing = Literal["built", "unbuilt", "pinned", "exported", "draft"]


class Tile(Struct, frozen=True):
    day: Day
    standing: Standing
    problem: str = ""  # with the pin of a draft

    @property
    def may_change(self) -> bool:
        return self.standing in ("built", "unbuilt")


class EditorPage(File, frozen=True):
    tiles: dict[str, list[Tile]]  # by series

    def content(self, renderer: Renderer) -> bytes:
        coming = {
            series: [_tile_view(tile, renderer) for tile in tiles] for series, tiles in self.tiles.items()
        }
        return renderer.page(self.path, "editor.html", coming=coming, levels=renderer.theme.wording.levels)


def targets(content: SiteContent) -> list[File]:
    tiles = {schedule.series.name: _tiles(content, schedule) for schedule in content.schedules}
    return [
        EditorPage(f"{FOLDER}index.html", {series: each for series, each in tiles.items() if each}),
        *(Ready(FOLDER + name, built(name).encode()) for name in ("editor.css", "desk.js")),
    ]


def _tiles(content: SiteContent, schedule: Schedule) -> list[Tile]:
    coming = [when for when in schedule.days if when > content.today]
    shown = [when for when in coming if (when - content.today).days <= _MOST_DAYS or when in schedule.notes]
    tiles = []
    drafts = []
    for day in days_of(content, schedule, shown):
        note = schedule.notes.get(day.date)
        problem = ""
        if note and note.is_draft and "cards" in note.fields:
            try:
                drafts.append(_drafts_tile(day, note, schedule))
            except SetpressError as error:
                problem = str(error)
        tiles.append(Tile(day, _standing(day.date, schedule), problem))
    return tiles[:FEWEST_DAYS] + sorted(tiles[FEWEST_DAYS:] + drafts, key=lambda tile: tile.day.date)


def _standing(day: date, schedule: Schedule) -> Standing:
    if day in schedule.exports.in_print():
        return "exported"
    if schedule.is_pinned(day):
        return "pinned"
    return "built" if day in schedule.ledger.dates_read else "unbuilt"


def _drafts_tile(day: Day, note: Document, schedule: Schedule) -> Tile:
    entry = entry_of(day.date, schedule.pinned_by(note), PINNED)
    return Tile(Day(day.series, entry, day.line, day.number, day.shapes, note_title=day.note_title), "draft")


def _tile_view(tile: Tile, renderer: Renderer) -> dict[str, object]:
    view = renderer.view(tile.day)
    return {"tile": tile, "view": view, "cards": renderer.views.board(view)}
