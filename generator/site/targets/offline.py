"""The service worker that keeps files for use with no connection. scripts/page/offline.ts installs it."""

from datetime import date, timedelta

from generator.markup.day import Day, Look
from generator.site.assets import loaded_by_pages
from generator.site.model import Site, in_play
from generator.site.renderer import Renderer
from generator.site.targets import days, free, play
from generator.site.targets.target import File

_DAYS_AHEAD = 7


class Worker(File, frozen=True):
    """A day is given by its distance from `today`, so that no file spells out a coming day's address."""

    files: list[str]
    today: date
    days: list[tuple[str, int]]  # each one's series and distance

    def content(self, renderer: Renderer) -> bytes:
        return renderer.page(self.path, "offline.js", files=self.files, today=str(self.today), days=self.days)


def worker(site: Site, built: dict[str, list[Day]], today: date) -> Worker:
    last = today + timedelta(_DAYS_AHEAD)
    kept = [day for its_days in built.values() for day in in_play(its_days, today) if day.date <= last]
    looks = [*(Look(each.game, each.shapes) for each in site.sections), *(day.look for day in kept)]
    folders = ["", *(f"{series}/" for series in built), *play.addresses(site)]
    folders += [folder for look in looks for folder in play.teaching_folders(look, site)]
    if site.play:
        folders.append("play/")
    files = [f"{folder}index.html" for folder in folders]
    files += [target.path for target in free.targets(site)]
    files += [days.deck_file(look).path for look in looks]
    files += loaded_by_pages(site.assets)
    distances = [(day.series, (day.date - today).days) for day in kept]
    return Worker("setpress-offline.js", list(dict.fromkeys(files)), today, distances)
