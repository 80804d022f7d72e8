"""The plain values that the site's files are made from."""

from dataclasses import dataclass
from datetime import date

from generator.content.ledger import Entry
from generator.games import Game
from generator.web.prose import Prose


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    path: str


@dataclass(frozen=True, slots=True)
class Section:
    """A series, as readers meet it."""

    name: str
    title: str
    game: Game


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
