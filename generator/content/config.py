"""`site.toml`, read and checked."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from zoneinfo import available_timezones

from generator.content.dates import day_in
from generator.content.settings import Settings
from generator.dealing.dealer import request_for
from generator.dealing.levels import Levels, level_at, read_levels
from generator.errors import SetpressError
from generator.files import read_toml
from generator.games import DEFAULT_GAME, Game, game_named
from generator.phrases import closest, suggestion
from generator.puzzles import DEFAULT_KIND, Request, kind_named

MAX_SERIES = 100
MAX_DAYS = 40_000
MAX_AHEAD = 1000
RESERVED = ("assets", "play")
DEALING_KEYS = ("game", "kind", "dots", "cards", "sets", "difficulty")

_SITE_KEYS = (
    "title",
    "id",
    "seed",
    "start",
    "timezone",
    "base_url",
    "ahead",
    "theme",
    "language",
    "play",
    "series",
)
_SERIES_KEYS = ("title", *DEALING_KEYS, "start", "end")
_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_URL = re.compile(r"https?://[\w.:\[\]-]+(/[^?#]*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Today:
    date: date
    is_named: bool  # by `--date`, and not by the clock
    now: datetime


@dataclass(frozen=True)
class Series:
    name: str
    title: str
    request: Request
    levels: Levels  # climbed each week
    start: date
    end: date | None

    @property
    def game(self) -> Game:
        return self.request.game

    def level_on(self, day: date) -> int | None:
        return level_at(self.levels, day.weekday(), 7)

    def covers(self, day: date) -> bool:
        return self.start <= day <= (self.end or day)

    def check_covers(self, day: date) -> None:
        if not self.covers(day):
            span = f"from {self.start} to {self.end}" if self.end else f"from {self.start}"
            raise SetpressError(f"Series '{self.name}' runs {span}, so it has no {day}. Check the date.")


@dataclass(frozen=True)
class Config:
    path: Path
    title: str
    id: str
    seed: str
    timezone: str
    base_url: str | None
    ahead: int
    theme: str
    language: str | None
    play: bool
    series: tuple[Series, ...]

    @property
    def content(self) -> Path:
        return self.path.parent

    @property
    def root(self) -> Path:
        """The folder that holds `content/`, `themes/` and `site/`."""
        return self.content.parent if self.content.name not in ("", "..") else self.content / ".."

    @property
    def output(self) -> Path:
        return self.root / "site"

    def today(self, named: date | None, now: datetime) -> Today:
        return Today(named or day_in(self.timezone, now), named is not None, now)

    def last_due(self, series: Series, today: date) -> date:
        return min(today + timedelta(self.ahead), series.end or date.max)

    def check_length(self, today: date) -> None:
        for series in self.series:
            last = self.last_due(series, today)
            if (days := (last - series.start).days + 1) > MAX_DAYS:
                raise SetpressError(
                    f"{self.path}, start: series '{series.name}' would run for {days:,} days, from "
                    f"{series.start} to {last}. The limit is {MAX_DAYS:,}; check the year."
                )

    def series_named(self, name: str) -> Series:
        by_name = {series.name: series for series in self.series}
        if name.lower() not in by_name:
            raise SetpressError(f"{self.path} has no series '{name}'. {suggestion(name, by_name)}")
        return by_name[name.lower()]


def load_config(path: Path, base_url: str | None = None) -> Config:
    """The config at `path`. A `base_url` given here wins over the file's."""
    if not path.is_file():
        raise SetpressError(f"There is no site at {path}. Run 'setpress init', or name one with --config.")
    site = Settings(read_toml(path), _SITE_KEYS, path)
    seed = site.require("seed", str, 'seed = "any text"')
    start = site.require("start", date, "start = 2026-12-01")
    sections = site.require("series", dict, "a line such as [series.classic]")
    if len(sections) > MAX_SERIES:
        raise SetpressError(f"{path}, series: a site is limited to {MAX_SERIES} series. Remove some.")
    ahead = site.get("ahead", int)
    if ahead is not None and not 0 <= ahead <= MAX_AHEAD:
        raise SetpressError(f"{path}, ahead: {ahead} is out of range. Choose from 0 to {MAX_AHEAD:,}.")
    zone, address = site.get("timezone", str), site.get("base_url", str)
    with site.at("timezone"):
        zone = _zone(zone or "UTC")
    with site.at("base_url"):
        address = _address(address)
    return Config(
        path=path,
        title=" ".join(site.require("title", str, 'title = "Daily Sets"').split()),
        id=site.get("id", str) or sha256(f"id:{seed}".encode()).hexdigest()[:8],
        seed=seed,
        timezone=zone,
        base_url=_address(base_url) or address,
        ahead=7 if ahead is None else ahead,
        theme=site.get("theme", str) or "default",
        language=site.get("language", str),
        play=site.get("play", bool) is not False,
        series=tuple(_series(name, values, start, path) for name, values in sections.items()),
    )


def read_dealing(settings: Settings, usual_difficulty: str) -> tuple[Request, Levels]:
    """What a series, or a section of a book, asks of the dealer."""
    game, dots = settings.get("game", str) or DEFAULT_GAME.name, settings.get("dots", int)
    cards, sets = settings.get("cards", int), settings.get("sets", int)
    kind, difficulty = settings.get("kind", str) or DEFAULT_KIND.name, settings.get("difficulty", str)
    with settings.at():
        request = request_for(kind_named(kind), game_named(game, dots), cards, sets)
    with settings.at("difficulty"):
        return request, read_levels(usual_difficulty if difficulty is None else difficulty, ramp=True)


def _series(name: str, values: Any, site_start: date, path: Path) -> Series:
    where = f"{path}, series.{name}"
    if not isinstance(values, dict):
        raise SetpressError(f"{where}: a series is a section. Start it with a line such as [series.classic].")
    if not _SLUG.fullmatch(name):
        raise SetpressError(
            f"{where}: the name goes in URLs, so it must be a plain slug of lower-case letters, digits "
            "and hyphens. Put anything else in its title."
        )
    if name in RESERVED:
        raise SetpressError(f"{where}: the site's own pages use {name}/. Choose another name.")
    for key in values:
        if key in _SITE_KEYS and key not in _SERIES_KEYS:
            raise SetpressError(
                f"{where}.{key}: this key is the whole site's. Move it above the first series."
            )
    settings = Settings(values, _SERIES_KEYS, path, f"series.{name}.")
    if settings.get("sets", int) == 0:
        raise SetpressError(f"{where}.sets: a daily puzzle needs a set to find. Ask for 1 or more.")
    request, levels = read_dealing(settings, "any")
    start, end = settings.get("start", date) or site_start, settings.get("end", date)
    if end and end < start:
        raise SetpressError(f"{where}.end: {end} is before the start, {start}. Correct one of them.")
    title = (
        " ".join((settings.get("title", str) or "").split())
        or name.replace("-", " ").replace("_", " ").capitalize()
    )
    return Series(name, title, request, levels, start, end)


def _zone(name: str) -> str:
    if name == "UTC":
        return name
    # Browsers know neither of these two, and they name no place.
    zones = {zone.lower(): zone for zone in available_timezones() - {"localtime", "Factory"}}
    key = name.strip().lower().replace(" ", "_")
    if key in zones:
        return zones[key]
    match = next((zone for zone in sorted(zones) if zone.endswith(f"/{key}")), None) or closest(key, zones)
    fix = f"Did you mean '{zones[match]}'?" if match else "Use a name such as 'Europe/Paris'."
    raise SetpressError(f"'{name}' is not a known time zone. {fix}")


def _address(url: str | None) -> str | None:
    if not url:
        return None
    address = url.strip()
    try:
        parts = urlsplit(address)  # which checks an address in brackets, and on demand the port
        if _URL.fullmatch(address) and parts.hostname and parts.port != 0:
            return quote(address.rstrip("/"), safe="/:%[]@~+,=") + "/"
    except ValueError:
        pass
    raise SetpressError(f"'{url}' is not a base URL. Write it in full, like https://example.org/puzzles/.")
