"""Starting a new site from the demo, or a new book."""

import re
import secrets
from datetime import date
from pathlib import Path

from generator.errors import SetpressError
from generator.files import bundled, files_in, replace

_GITIGNORE = "/site/\n/content/.lock\n*.jsonl.bak\n"


def config_path(root: Path) -> Path:
    return root / "content" / "site.toml"


def start_site(root: Path, today: date) -> Path:
    """Write `root/content/` with a seed and id of its own, and return its config's path."""
    config = config_path(root)
    content = config.parent
    if config.exists() or files_in(content / "puzzles"):
        raise SetpressError(f"There is already a site in {content}. Choose another folder.")
    demo = bundled("content")
    for page in files_in(demo / "pages"):
        _write_if_missing(content / page.relative_to(demo), page.read_bytes())
    _write_if_missing(root / ".gitignore", _GITIGNORE.encode())
    site_id = f'"{secrets.token_hex(4)}"'
    replace(
        config, _filled(demo / "site.toml", id=site_id, start=str(today), seed=_new_seed(), print="false")
    )
    return config


def start_book(folder: Path) -> Path:
    """Write a book's file with a seed of its own, and its introduction."""
    path = folder / "book.toml"
    for file in (path, path.with_suffix(".jsonl")):
        if file.exists():
            raise SetpressError(f"There is already a book in {file}. Choose another folder.")
    sample = Path(__file__).with_name("book")
    _write_if_missing(folder / "introduction.md", (sample / "introduction.md").read_bytes())
    replace(path, _filled(sample / "book.toml", seed=_new_seed()))
    return path


def _write_if_missing(path: Path, data: bytes) -> None:
    if not path.exists():
        replace(path, data)


def _new_seed() -> str:
    return f'"{secrets.token_hex(12)}"'


def _filled(sample: Path, **values: str) -> bytes:
    """A sample TOML file with other values for some keys. Each value is given as TOML."""
    text = sample.read_text("utf-8")
    for key, value in values.items():
        text = re.sub(rf"^{key} = .*$", f"{key} = {value}", text, count=1, flags=re.MULTILINE)
    return text.encode()
