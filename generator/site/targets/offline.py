"""The service workers that keep files for use with no connection. scripts/page/offline.ts installs them."""

from collections.abc import Iterator
from datetime import date, timedelta

from msgspec import field

from generator.markup.day import Day, Look
from generator.site.assets import OF_PLAY_PAGES, day_script
from generator.site.model import Site, in_play
from generator.site.renderer import Renderer
from generator.site.targets import free, play
from generator.site.targets.target import File, Target
from generator.theme.theme import DARK_LOGOS, LOGOS

_DAYS_AHEAD = 7
_OF_EVERY_PAGE = ("site.css", "early.js", "lesson.js", "icon.svg")
_OF_DAILY_PUZZLES = (
    "daily.js",
    "onward.js",
    "record.js",
    "early-day.js",
    "day.css",
    "figures.css",
    "noted-day.css",
)


class Worker(File, frozen=True):
    """A day is given by its distance from `today`, so that no file spells out a coming day's address."""

    files: list[str]
    today: date | None = None
    days: list[tuple[str, int]] = field(default_factory=list)  # each one's series and distance

    def content(self, renderer: Renderer) -> bytes:
        today = str(self.today or "")
        return renderer.page(self.path, "offline.js", files=self.files, today=today, days=self.days)


def targets(site: Site, built: dict[str, list[Day]], today: date) -> Iterator[Target]:
    """One worker is for the installed app. Any reader of the games under play/ gets the other."""
    shared = [f"{folder}index.html" for folder in play.addresses(site)]
    shared += [site.assets[name] for name in _OF_EVERY_PAGE]
    shared += [site.assets[name] for name in (*LOGOS, *DARK_LOGOS) if name in site.assets]
    if site.play:
        shared += ["play/index.html", *(site.assets[name] for name in OF_PLAY_PAGES)]
        shared += [target.path for target in free.targets(site)]
        shared += [
            f"{play.rules_folder(Look(each.game, each.shapes), site)}index.html" for each in site.sections
        ]
        yield Worker("play/offline.js", list(dict.fromkeys(shared)))

    last = today + timedelta(_DAYS_AHEAD)
    kept = [day for days in built.values() for day in in_play(days, today) if day.date <= last]
    pages = ["index.html", *(f"{series}/index.html" for series in built)]
    pages += [f"{play.rules_folder(day.look, site)}index.html" for day in kept]
    assets = [*_OF_DAILY_PUZZLES, *(day_script(day.entry.its_game, day.entry.its_kind) for day in kept)]
    files = list(dict.fromkeys(shared + pages + [site.assets[name] for name in assets]))
    distances = [(day.series, (day.date - today).days) for day in kept]
    yield Worker("setpress-offline.js", files, today, distances)
