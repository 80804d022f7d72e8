"""The copies that a sync tool leaves when a file was changed on two machines at once."""

import re
from pathlib import Path

_MARK = re.compile(
    r"""
      [ ]? \( [^()]* (?: conflict | conflit | konflikt ) [^()]* \d{4} [^()]* \)  # Dropbox, Nextcloud, Seafile
    | [ ]? \( [^()]* conflicted [ ] copy [^()]* \)
    | [._] (?: sync- )? conflict- \d{8} [\w-]*                                   # Syncthing, ownCloud
    | [ ]? \[ conflict (?: [ ] \d+ )? \]                                         # Google Drive
    """,
    re.IGNORECASE | re.VERBOSE,
)


def original_of(path: Path) -> Path | None:
    """The file that this is a conflicted copy of, if it is one."""
    name = _MARK.sub("", path.name)
    return path.with_name(name) if name and name != path.name else None


def copy_notice(copy: Path, original: Path) -> str:
    return (
        f"{copy} is a sync tool's conflicted copy, so it isn't published. "
        f"Move what you want from it into {original.name}, and delete the copy."
    )
