"""The plain values that the site's files are made from."""

from dataclasses import dataclass
from datetime import date

from generator.content.config import Series
from generator.content.ledger import Entry
from generator.games import Game


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    path: str
    is_draft: bool


@dataclass(frozen=True, slots=True)
class Section:
    """A series, as readers meet it."""

    name: str
    title: str
    game: Game


def section_of(series: Series) -> Section:
    return Section(series.name, series.title, series.request.game)


@dataclass(frozen=True, slots=True)
class Site:
    """What every page may show. Nothing here changes from day to day."""

    title: str
    id: str
    base_url: str | None
    timezone: str
    play: bool
    sections: list[Section]
    pages: list[Link]
    assets: dict[str, str]  # site paths by name
    published: dict[str, str]  # site paths by content file


@dataclass(frozen=True, slots=True)
class Prose:
    """The body of a Markdown file."""

    source: str  # the file, within the content folder
    line: int  # where the body starts in it
    body: str
    folder: str  # the site folder that its relative links start from
    is_draft: bool


@dataclass(frozen=True, slots=True)
class Day:
    section: Section
    entry: Entry
    note: Prose | None
    note_title: str

    @property
    def date(self) -> date:
        return self.entry.date

    @property
    def folder(self) -> str:
        return f"{self.section.name}/{self.date}/"


@dataclass(frozen=True, slots=True)
class Neighbour:
    """The day before or after. One that isn't out yet gets no link."""

    date: date
    is_out: bool


@dataclass(frozen=True, slots=True)
class Front:
    """What a series shows today, and the days built ahead that it will move on to."""

    section: Section
    day: Day | None  # none before the series starts
    since: date  # the day's date, or else today
    coming: list[int]  # as days after `since`
    finished: bool
