"""The theme's static files, as published under `assets/`."""

import re
from datetime import date
from hashlib import sha256
from pathlib import Path

from generator.art.theme import Theme
from generator.content.config import Config
from generator.files import read_text
from generator.games import EVERY_GAME, Game
from generator.puzzles import Kind, Request
from generator.web.scripts import Scripts
from generator.web.templates import Templates

# Styles are edited as small files and served as one.
_STYLES = [f"css/{name}.css" for name in ("base", "cards", "puzzle", "answers", "controls", "embed")]
_IMPORT = re.compile(
    r"""/\*.*?\*/|@import\s*(?:url\(\s*)?(?:(["'])(?P<quoted>.*?)\1|(?P<bare>[^\s)"']+))\s*\)?(?P<conditions>[^;]*);""",
    re.DOTALL | re.IGNORECASE,
)
_LOADER = "embed.js"  # others paste its address, so it has no hash and never moves


def collect_assets(
    theme: Theme, config: Config, requests: list[Request]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """Each asset's site path by its name, and each site path's content. `requests` are the daily puzzles'."""
    static, templates = theme.files("static"), Templates(theme)

    def take(name: str) -> str:
        return read_text(static.pop(name))

    styles = "".join(map(take, _STYLES))
    daily_inks = {paint: ink for each in requests for paint, ink in theme.face(each.game).inks.items()}
    imports, custom = _with_imports(take("custom.css"), static)
    made = _scripts(templates, config, requests) | {
        "day.css": imports + _compact(templates.render("colours.css", inks=daily_inks) + styles) + custom,
        "site.css": imports
        + _compact(templates.render("colours.css") + styles + take("css/pages.css"))
        + custom,
        "whole-deck.css": _compact(take("css/whole-deck.css")),
    }
    bundles = {name for name in theme.built_in().files("static") if name.startswith("js/")}
    contents = {name: path.read_bytes() for name, path in static.items() if name not in bundles}
    contents |= {
        name: text.encode() for name, text in made.items() if config.play or "whole-deck" not in name
    }
    paths = {name: f"assets/{_versioned(name, data)}" for name, data in contents.items()} | {_LOADER: _LOADER}
    return paths, {paths[name]: data for name, data in contents.items()}


def day_script(game: Game, kind: Kind) -> str:
    """The name of the asset that plays a day's own page."""
    return f"{game.id}-{kind.name}.js"


def _scripts(templates: Templates, config: Config, requests: list[Request]) -> dict[str, str]:
    site = {"id": config.id, "title": config.title, "url": config.base_url, "timezone": config.timezone}
    series = [
        {"name": s.name, "title": s.title, "start": str(s.start), "end": str(s.end or date.max)}
        for s in config.series
    ]
    scripts = Scripts(templates, site)
    games, kinds = [each.game for each in requests], [each.kind for each in requests]
    return {
        _LOADER: scripts.code("loader"),
        "early.js": scripts.plain("early"),
        "snippet.js": scripts.plain("snippet"),
        "daily.js": scripts.worded("daily", games, kinds, series=series),
        "record.js": scripts.worded("record", dates=templates.theme.data["dates"]),
        "lesson.js": scripts.worded("lesson", EVERY_GAME),
        "whole-deck.js": scripts.worded("whole-deck", EVERY_GAME),
    } | {
        day_script(game, kind): scripts.worded("day", [game], [kind], series=series)
        for game, kind in dict.fromkeys(zip(games, kinds, strict=True))
    }


def _with_imports(custom: str, static: dict[str, Path]) -> tuple[str, str]:
    """The imports for the top of a style sheet, which is the only place that they work, and the rest.

    One of the theme's own files is put in its rule's place instead, where it still comes after our styles.
    """
    imports: list[str] = []

    def moved(rule: re.Match[str]) -> str:
        name = (rule["quoted"] or rule["bare"] or "").removeprefix("./")
        if rule[0].startswith("/*"):
            return rule[0]
        if name in static and "/" not in name and not rule["conditions"].strip():
            return _IMPORT.sub(moved, read_text(own.pop(name))) if name in own else ""
        imports.append(
            rule[0].replace(name, _versioned(name, static[name].read_bytes())) if name in static else rule[0]
        )
        return ""

    own = dict(static)  # each goes in once, even if two import each other
    custom = _IMPORT.sub(moved, custom)
    return "".join(imports), custom


def _compact(css: str) -> str:
    """Without comments, and without the spaces and zeros that can mean nothing."""
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    return re.sub(r"(?<=[{};:,\n])\s+|\s+(?=[{}])|(?<=[ (:-])0(?=\.\d)", "", css).replace(";}", "}") + "\n"


def _versioned(name: str, data: bytes) -> str:
    """Changed code gets a new URL. Fonts and pictures keep their names, so that CSS can refer to them."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{sha256(data).hexdigest()[:10]}.{suffix}" if suffix in ("css", "js") else name
