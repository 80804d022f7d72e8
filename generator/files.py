"""Finding and reading users' files."""

import os
import tomllib
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from generator.errors import SetpressError

MAX_TEXT_BYTES = 1_000_000

_HEAD_LENGTH = 10_000  # characters, which is room for any front matter


def bundled(name: str) -> Path:
    """The `themes` or `content` folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    packed = package / "_bundled" / name
    return packed if packed.is_dir() else package.parent / name


def decode(data: bytes, source: object) -> str:
    """UTF-8 text with its accents joined, and every line ending in `\\n`."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SetpressError(f"{source}, line {line}: this is not UTF-8 text. Save it as UTF-8.") from None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    if path.stat().st_size > limit:
        raise SetpressError(f"{path} is larger than the limit of {limit:,} bytes. Shorten it.")
    return decode(path.read_bytes(), path)


def start_of(path: Path, length: int = _HEAD_LENGTH) -> str:
    """The first characters of any file, to tell what it is."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(length)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        if str(error).startswith(("Cannot overwrite", "Cannot declare")):
            raise SetpressError(f"{path}: {error}. A key or a section is set twice. Remove one.") from None
        raise SetpressError(
            f"{path}: {error}. Each line must read key = value, with ordinary spaces. "
            "Put text and colours in straight quotes, and write dates like 2026-12-01."
        ) from None


def is_litter(name: str) -> bool:
    """Whether an editor or a file manager left this file behind."""
    name = name.lower()
    return (
        name.startswith((".", "~$", "#"))
        or name.endswith(("~", ".bak", ".orig", ".rej", ".swp", ".tmp"))
        or name in {"thumbs.db", "desktop.ini", "__macosx"}
    )


def files_in(folder: Path, keeping: Collection[str] = ()) -> list[Path]:
    """Every file below `folder`, in order. Litter is left out, unless `keeping` names it.

    A missing folder holds no files.
    """
    return list(_walk(folder, keeping, (folder.resolve(),))) if folder.is_dir() else []


def _walk(folder: Path, keeping: Collection[str], above: tuple[Path, ...]) -> Iterator[Path]:
    """`above` has the real paths of the folders that led here, so that a link back to one is noticed."""
    for path in sorted(path for path in folder.iterdir() if path.name in keeping or not is_litter(path.name)):
        if path.is_dir():
            real = path.resolve()
            if any(outer.is_relative_to(real) for outer in above):
                raise SetpressError(f"{path} is a link to a folder that it lies in. Remove the link.")
            yield from _walk(path, keeping, (*above, real))
        elif path.is_file():
            yield path
        else:
            what = "a link that leads to no file" if path.is_symlink() else "not an ordinary file"
            raise SetpressError(f"{path} is {what}. Remove it.")


def identity(path: Path) -> tuple[int, int]:
    """The same for every name of one file."""
    status = path.stat()
    return status.st_dev, status.st_ino


def web_name(path: Path) -> str:
    """A relative path as links spell it, whatever the locale and however macOS stored its accents."""
    return unicodedata.normalize("NFC", os.fsencode(path.as_posix()).decode(errors="replace"))
