"""Atom feeds of the latest days."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo

from generator.markup.day import Day
from generator.site.model import Site
from generator.site.renderer import Renderer
from generator.site.targets.target import File, Target

_LENGTH = 30  # puzzles in a series' feed, and days in the whole site's
_NAMESPACE = UUID("6f0b7c1e-52d4-4a39-9c57-3e8a1d2b64f0")  # never change this: every id depends on it


class Feed(File, frozen=True):
    """Ids come from the site's id and times from the dates, so neither a move nor a rebuild changes them."""

    series: str  # empty for the whole site's feed
    updated: date
    days: list[Day]  # newest first

    def content(self, renderer: Renderer) -> bytes:
        site = renderer.site
        entries = [
            {
                "id": _id(site, view.folder),
                "title": view.title,
                "time": _midnight(site, view.date),
                "folder": view.folder,
                "content": renderer.hosted.snippet("email", view.series, view),
            }
            for view in map(renderer.view, self.days)
        ]
        return renderer.page(
            self.path,
            "feed.xml",
            id=_id(site, self.series),
            series=site.series.get(self.series),
            updated=_midnight(site, self.updated),
            entries=entries,
        )


def targets(site: Site, published: dict[str, list[Day]]) -> Iterator[Target]:
    """A series' feed has its latest puzzles, and the whole site's has those of its latest days."""
    for name, days in published.items():
        yield _feed(f"{name}/feed.xml", name, days[-_LENGTH:], site.series[name].start)
    of_every_series = [day for days in published.values() for day in days[-_LENGTH:]]
    newest = max((day.date for day in of_every_series), default=date.min)
    recent = [day for day in of_every_series if (newest - day.date).days < _LENGTH]
    yield _feed("feed.xml", "", recent, min(series.start for series in site.sections))


def _feed(path: str, series: str, days: list[Day], start: date) -> Feed:
    newest = max((day.date for day in days), default=start)
    return Feed(path, series, newest, sorted(days, key=lambda day: day.date, reverse=True))


def _id(site: Site, path: str) -> str:
    return uuid5(_NAMESPACE, f"{site.id}/{path}").urn


def _midnight(site: Site, day: date) -> str:
    moment = datetime.combine(day, time(), ZoneInfo(site.timezone)).astimezone(UTC)
    return moment.isoformat().replace("+00:00", "Z")
