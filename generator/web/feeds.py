"""Atom feeds of the latest days."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo

from generator.web.model import Day, Section, Site

_DAYS = 30
_NAMESPACE = UUID("6f0b7c1e-52d4-4a39-9c57-3e8a1d2b64f0")  # never change this: every id depends on it


@dataclass(frozen=True, slots=True)
class Feed:
    id: str
    updated: str
    entries: list[tuple[str, str, Day]]  # id, time and day, newest first


def feed_of(site: Site, section: Section | None, published: list[Day], start: date) -> Feed:
    """Ids come from the site's id and times from the dates, so neither a move nor a rebuild changes them."""
    newest = max((day.date for day in published), default=start)
    oldest = newest - timedelta(_DAYS - 1)
    days = sorted((day for day in published if day.date >= oldest), key=lambda day: day.date, reverse=True)
    entries = [(_id(site, day.folder), _midnight(site, day.date), day) for day in days]
    return Feed(_id(site, section.name if section else ""), _midnight(site, newest), entries)


def _id(site: Site, path: str) -> str:
    return uuid5(_NAMESPACE, f"{site.id}/{path}").urn


def _midnight(site: Site, day: date) -> str:
    moment = datetime.combine(day, time(), ZoneInfo(site.timezone)).astimezone(UTC)
    return moment.isoformat().replace("+00:00", "Z")
