"""Digests of everything that a target is made from. Same digest, same bytes."""

import re
import sys
from collections.abc import Callable, Iterator
from hashlib import blake2b
from pathlib import Path

import msgspec

from generator.markup.templating import Templates
from generator.player import built
from generator.site.model import Site
from generator.site.targets import Target
from generator.theme.theme import Theme
from generator.version import VERSION

_LIBRARIES = re.compile(
    r"(babel|jinja2|markdown\w*|markupsafe|mdit_py_plugins|pikepdf|pillow|segno|typst"
    r"|tzdata)-.*\.dist-info"
)


def digester(site: Site, theme: Theme) -> Callable[[Target], str]:
    encode = msgspec.json.Encoder().encode
    shared = blake2b(encode([VERSION, _libraries(), repr(site), theme.data]), digest_size=12)
    shared.update(built("snippet.js").encode() + built("snippet.css").encode())  # for a block with show: play
    parts = [Templates(theme).files, theme.files("shapes")]
    if site.print:
        parts += [theme.files("print"), theme.files("fonts")]
    for files in parts:
        shared.update(encode({name: path.read_bytes() for name, path in files.items()}))
    # Our own code counts too, as two installs from git can share a version number.
    code = sorted(_code_in(Path(__file__).parents[1]))
    shared.update(encode([path.read_bytes() for path in code]))

    def digest(target: Target) -> str:
        whole = shared.copy()
        whole.update(encode(target))
        return whole.hexdigest()

    return digest


def _code_in(package: Path) -> Iterator[Path]:
    """It enters no other folder, such as the player's tools."""
    yield from package.glob("*.py")
    for inner in package.glob("*/__init__.py"):
        yield from _code_in(inner.parent)


def _libraries() -> list[str]:
    """The libraries that affect a file's bytes, with their versions. importlib.metadata would be slower."""
    names = (path.name.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    return sorted(filter(_LIBRARIES.fullmatch, names))
