"""The ways in which Hugo, Jekyll and Pelican mark a draft."""

import re
from pathlib import Path
from textwrap import dedent

FOLDER = "_drafts"  # Jekyll's
MARKS = ("draft", "published", "status")

_MARK = re.compile(
    r"""
    (?: ^ | [{,]\s*(?=") | ^\s+(?=") )       # at the left margin, or as a key in JSON
    ["']? (draft|published|status) ["']?
    [ \t]* [:=] [ \t]*
    (?: \n[ \t]*-[ ]+ | \n[ \t]+ | \[ )?     # the value may be on the next line, or in a list
    ["']? (\w+)
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_TOML_TABLE = re.compile(r"^\s*\[.*\]\s*$", re.MULTILINE)  # its keys aren't the page's
_FENCED = re.compile(r"(?:---|\+\+\+)[ \t]*\n(.*?)(?:^(?:---|\+\+\+|\.\.\.)|\Z)", re.DOTALL | re.MULTILINE)
_LIKE_FRONT_MATTER = re.compile(r"\{|[\w-]+\s*[:=].")
_NO = ("false", "no", "off", "0", "null")
_DRAFT_STATUSES = ("draft", "skip")

# For each mark, the values that plainly mean a draft. The usual one is first.
DRAFT_VALUES = {"draft": ("true", "yes", "on", "1"), "published": _NO, "status": _DRAFT_STATUSES}


def is_mark(key: str, value: str) -> bool:
    """Whether a line of front matter says if its page is a draft, either way."""
    if key == "status":
        return value.strip(" \"'").lower() in (*_DRAFT_STATUSES, "published")
    return key in MARKS


def marks_draft(front_matter: str) -> bool:
    own_keys = dedent(_TOML_TABLE.split(front_matter)[0])
    return any(_means_draft(key.lower(), value.lower()) for key, value in _MARK.findall(own_keys))


def opens_as_draft(text: str) -> bool:
    """Whether any text starts with front matter that marks a draft, however damaged the rest of it is."""
    text = text.lstrip()
    fenced = _FENCED.match(text)
    if fenced:
        return marks_draft(fenced[1])
    first_paragraph = text.partition("\n\n")[0]
    return bool(_LIKE_FRONT_MATTER.match(first_paragraph)) and marks_draft(first_paragraph)


def in_drafts_folder(path: Path, content: Path) -> bool:
    return any(part.lower() == FOLDER for part in path.relative_to(content).parts)


def _means_draft(key: str, value: str) -> bool:
    """A `draft` that isn't plainly false counts as true, since publishing can't be taken back."""
    if key == "draft":
        return value not in _NO
    if key == "published":
        return value in _NO
    return value in _DRAFT_STATUSES
