"""The browser's side: scripts and styles, and the few files that `make scripts` builds from them."""

from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent


@cache
def built(name: str) -> str:
    return (_HERE / "built" / name).read_text("utf-8")


def has_style_sheet(name: str) -> bool:
    """Whether one of the sources in `styles/` has this path."""
    return (_HERE / "styles" / name).is_file()
