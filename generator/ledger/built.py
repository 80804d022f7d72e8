"""A built site, read back as evidence of what was published."""

import datetime as dt
import html
import os
import re
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

import msgspec

from generator.content.config import Config, Today
from generator.content.dates import day_in
from generator.content.weekdays import EVERY_DAY
from generator.files import start_of
from generator.games import Board, Group
from generator.ledger.entry import Entry, Level, Number, Place, SomeWeekdays

DATES = ".setpress-dates"

_KEY_LENGTH = 8  # hex digits
_ID = re.compile(r'<meta name="setpress-id" content="([^"]*)">')


class Clock(msgspec.Struct, frozen=True):
    date: dt.date
    timezone: str


class Dates(msgspec.Struct, frozen=True, omit_defaults=True):
    built_for: date
    clock: Clock | None = None  # at the last build without `--date`
    published: date | None = None  # a day after the clock's, which was live in an earlier build's time zone


class Shown(msgspec.Struct, frozen=True, kw_only=True):
    """A day's `puzzle.json`."""

    game: str
    dots: int | None = None
    kind: str | None = None
    cards: Board
    sets: tuple[Group, ...]
    difficulty: Level
    number: Number | None = None
    previous: date | None = None
    since: date | None = None
    days: SomeWeekdays = EVERY_DAY

    @property
    def place(self) -> Place:
        return Place(self.number, self.previous, self.since)

    def matches(self, entry: Entry) -> bool:
        return (
            self.cards == entry.cards
            and self.game == entry.game
            and self.dots == entry.its_game.dots
            and self.kind == entry.kind
            and self.difficulty == entry.difficulty
        )


ShownDays = dict[date, Shown | None]  # None for a day whose file is damaged

_decode_shown = msgspec.json.Decoder(Shown).decode


class BuiltSite:
    """A folder that is missing, or holds no site, has published nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.dates: Dates | None = None
        with suppress(OSError, ValueError, msgspec.DecodeError):
            self.dates = msgspec.json.decode((folder / DATES).read_bytes(), type=Dates)
        self.clock = self.dates.clock if self.dates else None

    def __str__(self) -> str:
        return f"{self.folder}{os.sep}"

    def published_until(self, today: Today) -> date:
        """The last day that readers may have seen.

        A site that was built without `--date` has turned to a new day at each midnight since. Naming an
        earlier date now doesn't undo that.
        """
        if not self.dates or not self.clock:
            return today.date
        by_its_clock = day_in(self.clock.timezone, today.now)
        return max(today.date, self.clock.date, by_its_clock, self.dates.published or date.min)

    def is_after(self, today: Today) -> bool:
        """Whether the clock has gone back. A move to another time zone doesn't count."""
        if today.is_named or not self.clock:
            return False
        return day_in(self.clock.timezone, today.now) < self.clock.date

    def key_for(self, config: Config) -> str | None:
        """Which of a site's output folders this is, the same on every machine. None for the usual one."""
        folder = self.folder.resolve()
        root = config.root.resolve()
        if folder == config.output.resolve():
            return None
        name = folder.relative_to(root) if folder.is_relative_to(root) else folder
        return sha256(os.fsencode(name.as_posix())).hexdigest()[:_KEY_LENGTH]

    def was_built_before(self, day: date) -> bool:
        return self.dates is not None and self.dates.built_for < day

    @property
    def id(self) -> str | None:
        """Of the site that it is a build of. Releases up to 1.2 didn't say."""
        home = self.folder / "index.html"
        found = _ID.search(start_of(home)) if home.is_file() else None
        return html.unescape(found[1]) if found else None

    def dates_after(self, config: Config, today: Today) -> bytes:
        """The file of dates that a build on `today` leaves."""
        if today.is_named:
            dates = Dates(today.date, self.clock, self.dates.published if self.dates else None)
        else:
            # A build that is forced past a clock that has gone back says that the earlier clock was wrong.
            published = today.date if self.is_after(today) else self.published_until(today)
            clock = Clock(today.date, config.timezone)
            dates = Dates(today.date, clock, published if published > today.date else None)
        return msgspec.json.encode(dates) + b"\n"

    def series_besides(self, config: Config) -> list[str]:
        """The series here that the config doesn't have."""
        here = {
            folder.name for folder in self.folder.glob("*/") if any(folder.glob("????-??-??/puzzle.json"))
        }
        return sorted(here - {series.name for series in config.series})

    def puzzles(self, series: str, last: date) -> ShownDays:
        """A series' puzzles up to `last`."""
        top = self.folder / series
        if not top.is_dir():
            return {}
        found: ShownDays = {}
        for name in sorted(os.listdir(top)):
            day = _day_named(name)
            if day is None or day > last:
                continue
            # A string and no buffer: there may be tens of thousands of these files.
            with (
                suppress(FileNotFoundError, NotADirectoryError),
                open(f"{top}/{name}/puzzle.json", "rb", buffering=0) as file,
            ):
                found[day] = _shown_in(file.read())
        return found


def _day_named(name: str) -> date | None:
    try:
        return date.fromisoformat(name)
    except ValueError:
        return None


def _shown_in(data: bytes) -> Shown | None:
    try:
        return _decode_shown(data)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None
