"""The ways in which Hugo, Jekyll and Pelican mark a draft."""

import re
from pathlib import Path
from textwrap import dedent

FOLDER = "_drafts"  # Jekyll's
MARKS = ("draft", "published", "status")

# At the left margin of YAML, TOML or Pelican's metadata, or as a key in JSON.
_MARK = re.compile(
    r"""(?:^|[{,]\s*(?=")|^\s+(?="))["']?(draft|published|status)["']?"""
    r"""[ \t]*[:=][ \t]*(?:\n[ \t]*- +|\n[ \t]+|\[)?["']?(\w+)""",
    re.IGNORECASE | re.MULTILINE,
)
_TOML_TABLE = re.compile(r"^\s*\[.*\]\s*$", re.MULTILINE)  # its keys aren't the page's
_NO = ("false", "no", "off", "0", "null")


def is_mark(key: str, value: str) -> bool:
    """Whether a line of front matter says if its page is a draft, either way."""
    status = value.strip(" \"'").lower()
    return key in ("draft", "published") or (key == "status" and status in ("draft", "skip", "published"))


def marks_draft(front_matter: str) -> bool:
    """A `draft` that isn't plainly false counts as true, since publishing can't be taken back."""
    for key, value in _MARK.findall(dedent(_TOML_TABLE.split(front_matter)[0])):
        key, value = key.lower(), value.lower()
        if {"draft": value not in _NO, "published": value in _NO, "status": value in ("draft", "skip")}[key]:
            return True
    return False


def in_drafts_folder(path: Path, content: Path) -> bool:
    return FOLDER in path.relative_to(content).parts
