"""Which of a theme's files take the place of the default theme's, and what its author should be told.

People start a theme by copying files, and the default theme then moves on. So a copy that was never edited is
passed over. An edited copy applies, unless it could spoil or falsify an answer. Files that could do that have
an edition in their first lines, and a copy is used only while it has the same one.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from generator.files import files_in, web_name

RELEASED = "released.txt"

_PROMISED = (
    "theme.toml",
    "static/custom.css",
    "static/icon.svg",
    "templates/header.html",
    "templates/footer.html",
)
_BASE = "templates/base.html"
_EXTENDS_BASE = re.compile(rb"""\{%[-+\s]*extends\s*["']default/base\.html["']""")
_LAYOUTS = "print/"
_OVERRIDABLE = ("templates/", "static/", _LAYOUTS)
_EDITION = re.compile(rb"Edition (\d+\.\d+)\.")
_EDITION_WITHIN = 400  # bytes of a file's start


@dataclass
class Overrides:
    unused: set[Path] = field(default_factory=set)  # the default theme's own files serve instead
    notices: list[str] = field(default_factory=list)


def review_overrides(folder: Path, default: Path) -> Overrides:
    released = released_digests(default)
    files = {web_name(path.relative_to(folder)): path for path in files_in(folder)}
    copies = {name: path for name, path in files.items() if name in released or (default / name).is_file()}
    unchanged = {
        name
        for name, path in copies.items()
        if _is_unchanged(path, default / name, released.get(name, set()))
    }
    # Layouts import one another, so an edited one needs the others as they were when it was copied.
    layouts = {name for name in files if name.startswith(_LAYOUTS) and name.endswith(".typ")}
    if layouts - unchanged:
        unchanged -= layouts

    overrides = Overrides()
    for name, path in copies.items():
        if name in unchanged:
            overrides.unused.add(path)
        elif not _is_promised(name, path):
            _review_edited(name, path, default / name, overrides)
    return overrides


def released_digests(default: Path) -> defaultdict[str, set[str]]:
    """For each file that a release's default theme has had, the digests of its versions."""
    digests = defaultdict(set)
    for line in (default / RELEASED).read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, *versions = line.split()
            digests[name] = set(versions)
    return digests


def digest_of(path: Path) -> str:
    """The same whatever the line ends, which a checkout or an editor may change."""
    lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    return sha256(b"\n".join(lines)).hexdigest()[:12]


def edition_of(path: Path) -> str | None:
    match = _EDITION.search(path.read_bytes()[:_EDITION_WITHIN])
    return match[1].decode() if match else None


def _is_unchanged(path: Path, built_in: Path, released: set[str]) -> bool:
    digest = digest_of(path)
    return digest in released or (built_in.is_file() and digest == digest_of(built_in))


def _is_promised(name: str, path: Path) -> bool:
    if name == _BASE:
        return bool(_EXTENDS_BASE.search(path.read_bytes()))
    return name in _PROMISED or name.startswith((_LAYOUTS, "shapes/"))


def _review_edited(name: str, path: Path, built_in: Path, overrides: Overrides) -> None:
    lasting = "static/custom.css" if name.endswith(".css") else "theme.toml, header.html or footer.html"
    if not name.startswith(_OVERRIDABLE):
        notice = "has no effect in a theme. Delete it. Wording and colours go in the theme's theme.toml."
    elif not built_in.is_file():
        notice = "replaces a file that the default theme no longer has, so it has no effect. Delete it."
    elif edition_of(built_in) not in (None, edition_of(path)):
        overrides.unused.add(path)
        notice = (
            "isn't used, because it doesn't name the present edition. A file of another edition could make "
            f"an answer wrong or visible. Delete it, or copy {built_in} afresh and make your change again."
        )
    else:
        notice = (
            f"replaces a built-in file that may change in any release. Compare it with {built_in} after each "
            f"upgrade. Or delete your copy, and make the change in {lasting}."
        )
    overrides.notices.append(f"{path} {notice}")
