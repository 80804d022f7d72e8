"""The plain values that the site's files are made from."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from urllib.parse import quote

from msgspec import Struct

from generator.art.faces import takes_shapes
from generator.content.config import Series
from generator.content.notes import shapes_on
from generator.games import GAMES, Game
from generator.ledger.schedule import Schedule
from generator.markup.day import Day, Look
from generator.markup.prose.body import Prose, prose_of
from generator.site.gather import SiteContent

# The longest that one puzzle stays up, even across a change of `days`. An older one is of an ended series.
_LONGEST_STAY = timedelta(14)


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
    print: bool
    shapes: str
    series: dict[str, Series]
    pages: list[Link]
    assets: dict[str, str]  # site paths by name
    published: dict[str, str]  # site paths by content file
    previewing: Previewing | None

    @property
    def sections(self) -> list[Series]:
        """What themes call the series."""
        return list(self.series.values())

    def look_of(self, game: Game) -> Look:
        """How a game is drawn apart from any series: as its first series has it, or else as the site does."""
        return Look(game, next((each.shapes for each in self.sections if each.game is game), self.shapes))

    def rules_of(self, look: Look) -> str:
        """The folder of a game's rules, within play/rules/. They are drawn in each of its looks."""
        game = look.game
        name = game.name if GAMES[game.name] is game else game.id
        is_usual = look == self.look_of(game) or not takes_shapes(game)
        return name if is_usual else f"{name}-{look.shapes}"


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
        print=config.print,
        shapes=config.shapes,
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


def looks_of(content: SiteContent) -> list[Look]:
    """Every look that the daily puzzles have, past and to come."""
    looks = []
    for schedule in content.schedules:
        series = schedule.series
        games = [series.game, *(entry.its_game for entry in schedule.ledger.samples())]
        looks += [Look(game, series.shapes) for game in games]
        for when in sorted(schedule.notes.keys() & schedule.days):
            game = schedule.ledger.entries[when].its_game
            looks.append(Look(game, shapes_on(series, schedule.notes[when])))
    return list({look.id: look for look in looks}.values())


def days_of(content: SiteContent, schedule: Schedule, dates: list[date]) -> list[Day]:
    name = schedule.series.name
    lines = schedule.ledger.line_numbers()
    days = []
    for when, number in schedule.ledger.numbered(dates).items():
        entry = schedule.ledger.entries[when]
        shapes = shapes_on(schedule.series, schedule.notes.get(when))
        note = content.notes[name].get(when)
        if note is None:
            days.append(Day(name, entry, lines[when], number, shapes))
            continue
        has_something_to_show = bool(note.body.strip()) or note.is_draft
        prose = prose_of(content.config, note, f"{name}/{when}/") if has_something_to_show else None
        days.append(Day(name, entry, lines[when], number, shapes, prose, note.text("title")))
    return days


def latest_of(schedule: Schedule, days: list[Day], today: date) -> Latest:
    series = schedule.series
    day = next((day for day in reversed(days) if day.date <= today), None)
    since = day.date if day else today
    coming = [(later.date - since).days for later in days if later.date > today]
    has_more_to_deal = series.covers(series.next_date(today)) and not schedule.has_run_out
    is_over = since < today and not coming and not has_more_to_deal
    return Latest(series.name, day, since, coming, is_finished=is_over)


def in_play(days: list[Day], today: date) -> list[Day]:
    """The day that was up yesterday, and all later ones. A game begun before midnight goes on after it."""
    yesterday = today - timedelta(1)
    index = max(0, bisect_right(days, yesterday, key=lambda day: day.date) - 1)
    return [day for day in days[index:] if day.date > yesterday - _LONGEST_STAY]


def proses_of(content: SiteContent) -> list[Prose]:
    """The body of every page and note, whether or not its day has come."""
    proses = [prose_of(content.config, page.document, page.folder) for page in content.pages]
    for schedule in content.schedules:
        for day, note in schedule.notes.items():
            proses.append(prose_of(content.config, note, f"{schedule.series.name}/{day}/"))
    return proses
