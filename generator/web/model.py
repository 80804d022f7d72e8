"""The plain values that the site's files are made from."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

from msgspec import Struct

from generator.content.config import Series
from generator.content.document import Document
from generator.ledger.gather import SiteContent
from generator.ledger.schedule import Schedule
from generator.ledger.series import Entry
from generator.puzzles import Request


@dataclass(frozen=True)
class Link:
    title: str
    path: str
    is_draft: bool


@dataclass(frozen=True)
class Previewing:
    """What only the preview's pages show."""

    editor: str  # the folder of the editor's page
    has_real_address: bool  # or else `base_url` is the preview's own


@dataclass(frozen=True)
class Site:
    """What every page may show. Nothing here changes from day to day."""

    title: str
    id: str
    base_url: str | None
    timezone: str
    play: bool
    series: dict[str, Series]
    pages: list[Link]
    assets: dict[str, str]  # site paths by name
    published: dict[str, str]  # site paths by content file
    previewing: Previewing | None

    @property
    def sections(self) -> list[Series]:
        """What themes call the series."""
        return list(self.series.values())


class Prose(Struct, frozen=True):
    """The body of a Markdown file."""

    source: str  # the file, within the content folder
    line: int  # where the body starts in it
    body: str
    folder: str  # the site folder that its relative links start from
    is_draft: bool


class Day(Struct, frozen=True, gc=False):
    series: str
    entry: Entry
    number: int  # counted from the first day that was ever recorded
    note: Prose | None = None
    note_title: str = ""

    @property
    def date(self) -> date:
        return self.entry.date

    @property
    def folder(self) -> str:
        return f"{self.series}/{self.date}/"


class Latest(Struct, frozen=True):
    """What a series shows today, and the days built ahead that it will move on to."""

    series: str
    day: Day | None  # none before the series starts
    since: date  # the day's date, or else today
    coming: list[int]  # as days after `since`
    is_finished: bool


def site_of(content: SiteContent, assets: dict[str, str], previewing: Previewing | None = None) -> Site:
    config = content.config
    pages = {page.document.path: f"{page.folder}index.html" for page in content.pages}
    return Site(
        title=config.title,
        id=config.id,
        base_url=config.base_url,
        timezone=config.timezone,
        play=config.play,
        series={series.name: series for series in config.series},
        # The footer lists the pages at the top, and in a preview, every draft.
        pages=[
            Link(page.title, quote(f"{page.folder}index.html"), page.document.is_draft)
            for page in content.pages
            if page.folder.count("/") == 1 or page.document.is_draft
        ],
        assets=assets,
        published={content.name_of(file): path for file, path in (pages | content.attachments).items()},
        previewing=previewing,
    )


def requests_of(content: SiteContent) -> list[Request]:
    """One for each game and kind of the daily puzzles, past and to come."""
    samples = {}
    for schedule in content.schedules:
        for entry in schedule.ledger.entries.values():
            samples[entry.game, entry.dots, entry.kind] = entry
    past = [
        Request(each.its_kind, each.its_game, len(each.cards), each.set_count or 0)
        for each in samples.values()
    ]
    return [series.request for series in content.config.series] + past


def days_of(content: SiteContent, schedule: Schedule, dates: list[date]) -> list[Day]:
    name = schedule.series.name
    days = []
    for when, number in schedule.ledger.numbered(dates).items():
        entry = schedule.ledger.entries[when]
        note = schedule.notes.get(when)
        if note is None:
            days.append(Day(name, entry, number))
            continue
        has_something_to_show = bool(note.body.strip()) or note.is_draft
        prose = prose_of(content, note, f"{name}/{when}/") if has_something_to_show else None
        days.append(Day(name, entry, number, prose, note.text("title")))
    return days


def latest_of(series: str, days: list[Day], today: date) -> Latest:
    day = next((day for day in reversed(days) if day.date <= today), None)
    since = day.date if day else today
    coming = [(later.date - since).days for later in days if later.date > today]
    return Latest(series, day, since, coming, is_finished=since < today and not coming)


def prose_of(content: SiteContent, document: Document, folder: str) -> Prose:
    return Prose(content.name_of(document.path), document.body_line, document.body, folder, document.is_draft)


def proses_of(content: SiteContent) -> list[Prose]:
    """Of every page and note, whether or not its day has come."""
    proses = [prose_of(content, page.document, page.folder) for page in content.pages]
    for schedule in content.schedules:
        for day, note in schedule.notes.items():
            proses.append(prose_of(content, note, f"{schedule.series.name}/{day}/"))
    return proses
