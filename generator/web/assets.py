"""The theme's static files, as published under `assets/`."""

from hashlib import sha256

from generator.art.theme import Theme
from generator.content.config import Config
from generator.files import read_text
from generator.web.templates import Templates

# Themes are edited as small files and served as few. A name that isn't a static file is a template.
_STYLES = ("base", "cards", "puzzle", "archive", "play", "embed")
_BOARD = ("words", "rules", "keys", "board", "stopwatch", "copy")
_DAILY = (
    "attention",
    "days",
    "records",
    "spoilers",
    "chart",
    "finish",
    "daily",
    "turn",
    "calendar",
    "start",
    "frame",
)
_TABLE = ("table", "felt", "arena", "solitaire", "together")
_LOADER = "embed.js"  # others paste its address, so it has no hash and never moves
_BUNDLES = {
    _LOADER: ("js/loader.js",),
    "site.css": ("colours.css", *(f"css/{name}.css" for name in _STYLES), "custom.css"),
    "early.js": ("site.js", "js/storage.js", "js/preferences.js"),
    "daily.js": ("wording.js", *(f"js/{name}.js" for name in _BOARD + _DAILY)),
}
_WHOLE_DECK_BUNDLES = {
    "table.css": ("css/table.css",),
    "table.js": ("wording.js", "table-wording.js", *(f"js/{name}.js" for name in _BOARD + _TABLE)),
}


def collect_assets(theme: Theme, config: Config) -> tuple[dict[str, str], dict[str, bytes]]:
    """Each asset's site path by its name, and each site path's content."""
    static, templates = theme.files("static"), Templates(theme, site=config)
    bundled = {name for names in (_BUNDLES | _WHOLE_DECK_BUNDLES).values() for name in names}
    contents = {name: path.read_bytes() for name, path in static.items() if name not in bundled}
    for bundle, names in (_BUNDLES | _WHOLE_DECK_BUNDLES if config.play else _BUNDLES).items():
        texts = (read_text(static[name]) if name in static else templates.render(name) for name in names)
        contents[bundle] = "\n".join(texts).encode()
    paths = {name: f"assets/{_versioned(name, data)}" for name, data in contents.items()} | {_LOADER: _LOADER}
    return paths, {paths[name]: data for name, data in contents.items()}


def _versioned(name: str, data: bytes) -> str:
    """Changed code gets a new URL. Fonts and pictures keep their names, so that CSS can refer to them."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{sha256(data).hexdigest()[:10]}.{suffix}" if suffix in ("css", "js") else name
