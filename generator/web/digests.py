"""Digests of everything that a target is made from. Same digest, same bytes."""

from collections.abc import Callable
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

import msgspec

from generator.art.theme import Theme
from generator.version import VERSION
from generator.web.model import Site
from generator.web.targets import Target

_LIBRARIES = (
    "babel",
    "isal",
    "jinja2",
    "markdown",
    "markdown-it-py",
    "markupsafe",
    "pillow",
    "pymdown-extensions",
    "tzdata",
)


def digester(site: Site, theme: Theme) -> Callable[[Target], str]:
    encode = msgspec.json.Encoder().encode
    shared = blake2b(
        encode([VERSION, list(map(version, _LIBRARIES)), repr(site), theme.data]), digest_size=12
    )
    # Our own code counts too, as two installs from git can share a version number.
    code = sorted(Path(__file__).parents[1].rglob("*.py"))
    for templates in (Theme((folder,), {}).files("templates") for folder in theme.folders):
        shared.update(encode({name: path.read_bytes() for name, path in templates.items()}))
    shared.update(encode([path.read_bytes() for path in code]))

    def digest(target: Target) -> str:
        whole = shared.copy()
        whole.update(encode(target))
        return whole.hexdigest()

    return digest
