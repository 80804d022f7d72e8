"""Reading users' text files and replacing files in one step."""

import os
import shutil
import tomllib
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from generator.errors import SetpressError

MAX_TEXT_BYTES = 1_000_000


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


def web_name(path: Path) -> str:
    """A relative path as links spell it, whatever the locale and however macOS stored its accents."""
    return unicodedata.normalize("NFC", os.fsencode(path.as_posix()).decode(errors="replace"))


def unused_name(path: Path) -> Path:
    """`a.pdf` or, if that exists, the first of `a-2.pdf`, `a-3.pdf`… that doesn't."""
    name = path
    number = 1
    while name.exists():
        number += 1
        name = path.with_stem(f"{path.stem}-{number}")
    return name


def replace(path: Path, data: bytes) -> None:
    replace_all({path: data})


def replace_all(files: dict[Path, bytes]) -> None:
    """Write files so that a crash leaves each one old or new, and a failure leaves them all old."""
    drafts: dict[Path, Path] = {}  # by the name that each file was given
    try:
        for path, data in files.items():
            target = path.resolve()
            if target.exists() and not target.is_file():
                raise SetpressError(f"{path} is not an ordinary file. Choose another name.")
            with _naming(path):
                target.parent.mkdir(parents=True, exist_ok=True)
                draft = target.with_name(f".{target.name}.tmp")
                with draft.open("wb") as file:
                    drafts[path] = draft
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
        _move_into_place(drafts)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _move_into_place(drafts: dict[Path, Path]) -> None:
    """Windows won't replace a file that a viewer holds open. The files before that one are then put back."""
    # The last file needs no spare, as nothing can fail after it.
    spares = {path: drafts[path].with_suffix(".old.tmp") for path in list(drafts)[:-1] if path.exists()}
    moved = []
    try:
        for path, spare in spares.items():
            with _naming(path):
                shutil.copy2(path, spare)
        for path, draft in drafts.items():
            with _naming(path):
                draft.replace(path.resolve())
            moved.append(path)
    except OSError:
        for path in reversed(moved):
            with suppress(OSError):
                _put_back(path.resolve(), spares.get(path))
        raise
    finally:
        for spare in spares.values():
            spare.unlink(missing_ok=True)


def _put_back(file: Path, spare: Path | None) -> None:
    if spare:
        spare.replace(file)
    else:
        file.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """An error names the file as the user knows it, and not our draft of it."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
