"""Starting a new site from the demo, or a new book."""

import re
import secrets
from datetime import date
from pathlib import Path

from generator.errors import SetpressError
from generator.files import bundled, files_in, replace

_IGNORED = ("/site/", "/content/.lock", "*.jsonl.bak")


def config_path(root: Path) -> Path:
    return root / "content" / "site.toml"


def start_site(root: Path, today: date) -> Path:
    """Write `root/content/` with a seed and id of its own, and return its config's path."""
    config, demo = config_path(root), bundled("content")
    content = config.parent
    if config.exists() or files_in(content / "puzzles"):
        raise SetpressError(f"There is already a site in {content}. Choose another folder.")
    for page in files_in(demo / "pages"):
        if not (copy := content / page.relative_to(demo)).exists():
            replace(copy, page.read_bytes())
    if not (root / ".gitignore").exists():
        replace(root / ".gitignore", "".join(f"{line}\n" for line in _IGNORED).encode())
    replace(config, _filled(demo / "site.toml", id=f'"{secrets.token_hex(4)}"', start=today))
    return config


def start_book(folder: Path) -> Path:
    """Write a book's file with a seed of its own, and its introduction."""
    sample, path = Path(__file__).with_name("book"), folder / "book.toml"
    if taken := [file for file in (path, path.with_suffix(".jsonl")) if file.exists()]:
        raise SetpressError(f"There is already a book in {taken[0]}. Choose another folder.")
    if not (text := folder / "introduction.md").exists():
        replace(text, (sample / text.name).read_bytes())
    replace(path, _filled(sample / path.name))
    return path


def _filled(sample: Path, **values: object) -> bytes:
    text = sample.read_text("utf-8")
    for key, value in (values | {"seed": f'"{secrets.token_hex(12)}"'}).items():
        text = re.sub(rf"^{key} = .*$", f"{key} = {value}", text, count=1, flags=re.MULTILINE)
    return text.encode()
