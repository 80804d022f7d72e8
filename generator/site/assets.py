"""The theme's static files, as published under `assets/`."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator.embeds.snippet import Snippet
from generator.files import read_text
from generator.games import EVERY_GAME, Game
from generator.markup.scripts import Scripts
from generator.markup.styles import (
    FRAMED_STYLES,
    OWN_STYLES,
    PLAYER_STYLES,
    PUZZLE_STYLES,
    CustomStyles,
    compact,
    puzzle_styles,
)
from generator.markup.templates import Templates
from generator.markup.views import Views
from generator.puzzles import KINDS, Kind, Request
from generator.site.gather import SiteContent
from generator.site.model import requests_of
from generator.site.private import private_test
from generator.site.timetables import series_data
from generator.theme.logos import drawing_in
from generator.theme.theme import BRAND_PICTURES, Theme

_DAY_STYLES = [*PUZZLE_STYLES, "css/embed.css"]
_PROSE_STYLES = "css/prose.css"
# For every page but a day's own.
_PAGE_STYLES = [_PROSE_STYLES, "css/pages.css", FRAMED_STYLES, "css/practice.css", "css/printables.css"]
_WHOLE_DECK_STYLES = ["css/whole-deck.css", "css/choice.css"]
OF_PLAY_PAGES = ("whole-deck.css", "whole-deck.js", "board.js", "practice.js")
EDITOR_STYLES = "css/editor.css"  # for the preview alone
_CUSTOM_STYLES = "custom.css"
_LOADER = "embed.js"  # others paste its address, so it has no hash and never moves
_HASH_LENGTH = 10  # hex digits


class Assets(NamedTuple):
    paths: dict[str, str]  # each asset's site path, by its name
    contents: dict[str, bytes]  # by site path


def collect_assets(theme: Theme, content: SiteContent) -> Assets:
    config = content.config
    requests = requests_of(content)
    static = theme.files("static")
    templates = Templates(theme)
    # Our styles and bundles are published only as parts of what is made from them.
    parts = {*_DAY_STYLES, *_PAGE_STYLES, *_WHOLE_DECK_STYLES, PLAYER_STYLES, EDITOR_STYLES, _CUSTOM_STYLES}
    parts |= {name for name in theme.built_in().files("static") if name.startswith(("js/", *OWN_STYLES))}
    is_private = private_test(config)
    copied = {name: path for name, path in static.items() if name not in parts and not is_private(path)}

    contents = {name: _published_form(name, path) for name, path in copied.items()}
    made = _scripts(templates, content, requests) | _style_sheets(templates, static, copied, requests)
    for name, text in made.items():
        if config.play or name not in OF_PLAY_PAGES:
            contents[name] = text.encode()
    paths = {name: f"assets/{_versioned(name, data)}" for name, data in contents.items()}
    paths[_LOADER] = _LOADER
    return Assets(paths, {paths[name]: data for name, data in contents.items()})


def day_script(game: Game, kind: Kind) -> str:
    """The name of the asset that plays a day's own page."""
    return f"{game.id}-{kind.name}.js"


def _published_form(name: str, path: Path) -> bytes:
    return drawing_in(path) if name in BRAND_PICTURES else path.read_bytes()


def _scripts(templates: Templates, content: SiteContent, requests: list[Request]) -> dict[str, str]:
    config = content.config
    site = {"id": config.id, "title": config.title, "url": config.base_url, "timezone": config.timezone}
    series = [series_data(schedule, content.today) for schedule in content.schedules]
    scripts = Scripts(templates, site)
    games = [request.game for request in requests]
    kinds = [request.kind for request in requests]
    made = {
        _LOADER: scripts.code("loader"),
        "early.js": scripts.plain("early"),
        "early-day.js": scripts.plain("early-day"),
        "snippet.js": scripts.plain("snippet"),
        "daily.js": scripts.worded("daily", games, kinds, series=series),
        "onward.js": scripts.worded("onward", series=series),
        "record.js": scripts.worded("record", dates=templates.theme.data["dates"], series=series),
        "lesson.js": scripts.worded("lesson", EVERY_GAME),
        "board.js": scripts.worded("board", EVERY_GAME, KINDS.values(), series=series),
        "practice.js": scripts.worded("practice", games, kinds, series=series),
        "whole-deck.js": scripts.worded("whole-deck", EVERY_GAME),
    }
    onward = f"assets/{_versioned('onward.js', made['onward.js'].encode())}"
    for game, kind in dict.fromkeys(zip(games, kinds, strict=True)):
        made[day_script(game, kind)] = scripts.worded("day", [game], [kind], series=series, onward=onward)
    return made


def _style_sheets(
    templates: Templates, static: dict[str, Path], copied: dict[str, Path], requests: list[Request]
) -> dict[str, str]:
    """A day's page has a sheet of its own, with only what it uses, to keep it light."""
    custom = CustomStyles(
        read_text(static[_CUSTOM_STYLES]), copied, lambda name: _versioned(name, copied[name].read_bytes())
    )
    shared = "".join(read_text(static[name]) for name in _DAY_STYLES)
    if templates.theme.logo:
        shared += templates.render("logo.css")
    daily_games = [request.game for request in requests]
    daily_kinds = [request.kind for request in requests]
    day = puzzle_styles(templates, daily_games, daily_kinds, shared)
    site = puzzle_styles(templates, EVERY_GAME, KINDS.values(), shared)
    site += "".join(read_text(static[name]) for name in _PAGE_STYLES)
    return {
        "day.css": custom.imports + compact(day) + custom.rules,
        "noted-day.css": custom.imports + compact(day + read_text(static[_PROSE_STYLES])) + custom.rules,
        "site.css": custom.imports + compact(site) + custom.rules,
        "figures.css": Snippet(templates, site_views=Views(templates)).styles,
        "whole-deck.css": compact("".join(read_text(static[name]) for name in _WHOLE_DECK_STYLES)),
    }


def _versioned(name: str, data: bytes) -> str:
    """Changed code gets a new URL. Fonts and pictures keep their names, so that CSS can refer to them."""
    stem, _, suffix = name.rpartition(".")
    if suffix not in ("css", "js"):
        return name
    return f"{stem}.{sha256(data).hexdigest()[:_HASH_LENGTH]}.{suffix}"
