"""The service workers that keep files for use with no connection. scripts/page/offline.ts installs them."""

from collections.abc import Iterator
from datetime import date, timedelta

from generator.web.assets import day_script
from generator.web.model import Day, Site
from generator.web.renderer import Renderer
from generator.web.targets import play
from generator.web.targets.days import data_path
from generator.web.targets.target import File, Target

_DAYS_AHEAD = 7
_OF_EVERY_PAGE = ("site.css", "early.js", "lesson.js", "icon.svg")
_OF_THE_WHOLE_DECK = ("whole-deck.css", "whole-deck.js")
_OF_DAILY_PUZZLES = ("daily.js", "record.js", "day.css", "figures.css")


class Worker(File, frozen=True):
    files: list[str]

    def content(self, renderer: Renderer) -> bytes:
        return renderer.page(self.path, "offline.js", files=self.files)


def targets(site: Site, built: dict[str, list[Day]], today: date) -> Iterator[Target]:
    """One worker is for the installed app. Any reader of the whole-deck games gets the other."""
    shared = [f"{folder}index.html" for folder in play.addresses(site)]
    shared += [site.assets[name] for name in _OF_EVERY_PAGE]
    if site.play:
        shared += ["play/index.html", *(site.assets[name] for name in _OF_THE_WHOLE_DECK)]
        yield Worker("play/offline.js", shared)
    daily = ["index.html", *(site.assets[name] for name in _OF_DAILY_PUZZLES)]
    for series, days in built.items():
        daily.append(f"{series}/index.html")
        for day in days:
            if today - timedelta(1) <= day.date <= today + timedelta(_DAYS_AHEAD):
                daily += _files_of(day, site)
    yield Worker("setpress-offline.js", list(dict.fromkeys(shared + daily)))


def _files_of(day: Day, site: Site) -> list[str]:
    script = site.assets[day_script(day.entry.its_game, day.entry.its_kind)]
    return [data_path(day), f"{day.folder}index.html", script]
