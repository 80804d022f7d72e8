"""The theme's static files, as published under `assets/`."""

import re
from collections.abc import Sequence
from datetime import date
from hashlib import sha256

from generator.art.theme import Theme
from generator.content.config import Config
from generator.files import read_text
from generator.games import EVERY_GAME, Game
from generator.puzzles import Request
from generator.web.templates import Templates

# Styles are edited as small files and served as one.
_STYLES = [f"css/{name}.css" for name in ("base", "cards", "puzzle", "controls", "archive", "embed")]
_LOADER = "embed.js"  # others paste its address, so it has no hash and never moves


def collect_assets(
    theme: Theme, config: Config, requests: list[Request]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """Each asset's site path by its name, and each site path's content. `requests` are the daily puzzles'."""
    static, templates = theme.files("static"), Templates(theme)
    site = {"id": config.id, "title": config.title, "url": config.base_url, "timezone": config.timezone}
    series = [
        {"name": s.name, "title": s.title, "start": str(s.start), "end": str(s.end or date.max)}
        for s in config.series
    ]

    games = list(dict.fromkeys(request.game for request in requests))
    kinds = [request.kind.name for request in requests]

    def take(name: str) -> str:
        return read_text(static.pop(name))

    def script(name: str, data: dict[str, object]) -> str:
        return templates.render("bundle.js", code=take(f"js/{name}.min.js"), data={"site": site, **data})

    made = {
        _LOADER: take("js/loader.min.js"),
        "site.css": _compact(templates.render("colours.css") + "".join(map(take, _STYLES)))
        + take("custom.css"),
        "early.js": script("early", {}),
        "daily.js": script("daily", language_of(theme, games, ["play", *kinds]) | {"series": series}),
        "record.js": script("record", language_of(theme, [], ["record"])),
        "lesson.js": script("lesson", language_of(theme, EVERY_GAME, ["play", "lesson"])),
    }
    whole_deck = {
        "whole-deck.css": take("css/whole-deck.css"),
        "whole-deck.js": script("whole-deck", language_of(theme, EVERY_GAME, ["play", "table", "puzzle"])),
    }
    contents = {name: path.read_bytes() for name, path in static.items()}
    contents |= {name: text.encode() for name, text in (made | whole_deck if config.play else made).items()}
    paths = {name: f"assets/{_versioned(name, data)}" for name, data in contents.items()} | {_LOADER: _LOADER}
    return paths, {paths[name]: data for name, data in contents.items()}


def language_of(theme: Theme, games: Sequence[Game], sections: list[str]) -> dict[str, object]:
    """Only the wording that a script can need."""
    words = theme.data["words"]
    wanted = ["list", "why", *sections, *(game.rule.name for game in games)]
    return {
        "words": {section: words[section] for section in wanted if section in words},
        "dates": theme.data["dates"],
        "games": {
            game.id: {
                "rule": game.rule.name,
                "colour": theme.sentences(game).lexicon(),
                "mono": theme.sentences(game, mono=True).lexicon(),
            }
            for game in games
        },
    }


def _compact(css: str) -> str:
    """Without comments and indentation."""
    return re.sub(r"(?s)/\*.*?\*/|(?<=[{};\n])\s+", "", css) + "\n"


def _versioned(name: str, data: bytes) -> str:
    """Changed code gets a new URL. Fonts and pictures keep their names, so that CSS can refer to them."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{sha256(data).hexdigest()[:10]}.{suffix}" if suffix in ("css", "js") else name
