"""Front matter, as YAML, TOML, JSON or Pelican's bare lines.

YAML is read an entry at a time, so that a slip in another generator's key does no harm, and so that the
unquoted value of one of ours can be taken whole, as people mean it: `title: Sets: a primer #1`.
"""

import json
import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from generator.errors import SetpressError

_ENTRY = re.compile(
    r"""
    (?P<indent>\s*)
    (?P<quote>["']?) (?P<key>[A-Za-z_][\w.-]+ (?:[ ][A-Za-z][\w-]*)?) (?P=quote)  # one word, or two
    \s* [:=] (?P<value>.*)
    """,
    re.VERBOSE,
)
_YAML_FENCE = "---"
_TOML_FENCE = "+++"
_YAML_END = "..."
_BLOCK_SCALAR = re.compile(r"[|>][+\-\d]{0,2}\s*(#.*)?")
_GOES_ON = "|>#&[{\"'"  # a value that starts with one of these may have lines or keys under it
_COMMENT_LINE = re.compile(r"(?<=\n)[ \t]*#(?!\d).*")


@dataclass(frozen=True)
class Field:
    key: str  # in lower case
    line: int
    text: str  # with its later lines, if any


@dataclass(frozen=True)
class FrontMatter:
    fields: list[Field]
    end: int = 0  # the index of the body's first line
    is_bare: bool = False  # with no fence, so that it might have been meant as a sentence


def read_front_matter(lines: list[str], ours: Collection[str]) -> FrontMatter:
    """`ours` are the keys that we use. Errors start with `line N`."""
    top = next((index for index, line in enumerate(lines) if line.strip()), 0)
    opening = lines[top].strip()
    if opening in (_YAML_FENCE, _TOML_FENCE):
        return _fenced(lines, top, ours)
    if opening.startswith("{"):
        with suppress(ValueError, RecursionError):
            return _json(lines, top)
    return _bare(lines, top, ours)


def _fenced(lines: list[str], top: int, ours: Collection[str]) -> FrontMatter:
    end = _closing_fence(lines, top)
    head = range(top + 1, end)
    if lines[top].strip() == _TOML_FENCE:
        with suppress(ValueError, RecursionError):  # then it may be YAML between the wrong fences
            values = tomllib.loads("\n".join(lines[head.start : head.stop]))
            return FrontMatter(_fields_of(values, lines, head), end + 1)
    return FrontMatter(_entries(lines, head, ours), end + 1)


def _closing_fence(lines: list[str], top: int) -> int:
    """A fence that is indented further than the opening one is part of some key's value."""
    fence = lines[top].strip()
    for index in range(top + 1, len(lines)):
        is_at_margin = _indent(lines[index]) <= _indent(lines[top]) + 1
        if lines[index].strip() in (fence, _YAML_END) and is_at_margin:
            return index
    raise SetpressError(f"line {top + 1}: the front matter never ends. Add '{fence}' below it.")


def _json(lines: list[str], top: int) -> FrontMatter:
    text = "\n".join(lines[top:]).lstrip()
    values, length = json.JSONDecoder().raw_decode(text)
    end = top + text.count("\n", 0, length) + 1
    return FrontMatter(_fields_of(values, lines, range(top, end)), end)


def _bare(lines: list[str], top: int, ours: Collection[str]) -> FrontMatter:
    """A first paragraph counts if it starts with one of our keys, or has one among nothing but keys."""
    end = next((index for index in range(top, len(lines)) if not lines[index].strip()), len(lines))
    paragraph = lines[top:end]
    keys = [_key_of(line) for line in paragraph]
    if not keys or keys[0] is None:
        return FrontMatter([])
    is_all_keys = all(key or _indent(line) for key, line in zip(keys, paragraph, strict=True))
    if keys[0] in ours or (is_all_keys and any(key in ours for key in keys)):
        return FrontMatter(_entries(lines, range(top, end), ours), end, is_bare=True)
    return FrontMatter([])


def _key_of(line: str) -> str | None:
    entry = _ENTRY.fullmatch(line)
    return entry["key"].lower() if entry else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _fields_of(values: dict[str, Any], lines: list[str], head: range) -> list[Field]:
    """Parsed values, each with the line of the `head` on which its key first stands."""
    line_numbers: dict[str, int] = {}
    for index in head:
        entry = _ENTRY.fullmatch(lines[index])
        if entry:
            line_numbers.setdefault(entry["key"], index + 1)
    return [
        Field(key.lower(), line_numbers.get(key, head.start + 1), _as_text(value))
        for key, value in values.items()
    ]


def _as_text(value: object) -> str:
    return ", ".join(map(_as_text, value)) if isinstance(value, list) else str(value)


def _entries(lines: list[str], head: range, ours: Collection[str]) -> list[Field]:
    """YAML's top-level keys, each with all the lines up to the next."""
    starts = _entry_starts(lines, head, ours)
    fields = []
    for start, end in pairwise([*starts, head.stop]):
        key = starts[start]["key"].lower()
        text = "\n".join([starts[start]["value"], *lines[start + 1 : end]])
        fields.append(Field(key, start + 1, _value(text) if key in ours else text))
    return fields


def _entry_starts(lines: list[str], head: range, ours: Collection[str]) -> dict[int, re.Match[str]]:
    """The top-level entries, by the index of their first line."""
    starts: dict[int, re.Match[str]] = {}
    margin = 0
    above = None
    for index in head:
        line = lines[index]
        entry = _ENTRY.fullmatch(line)
        if not entry:
            if not above and line.strip() and not line.strip().startswith("#"):
                raise SetpressError(f"line {index + 1}: front matter must read 'key: value'. Correct it.")
            continue
        if not above:
            margin = len(entry["indent"])
        # Nothing can be nested under a key with a plain value. A key of ours there was indented by mistake.
        is_slip = above and entry["key"].lower() in ours and _is_plain(above["value"].strip())
        if len(entry["indent"]) <= margin or is_slip:
            starts[index] = entry
            above = entry
    return starts


def _is_plain(value: str) -> bool:
    return bool(value) and value[0] not in _GOES_ON


def _value(text: str) -> str:
    """A quoted value or a block is read as YAML. Any other is taken as it stands, less lines of comment."""
    first_line = text.strip().partition("\n")[0]
    is_block = bool(_BLOCK_SCALAR.fullmatch(first_line))
    if is_block or first_line.startswith(("'", '"')):
        value = _yaml_string(text)
        if value is not None:
            # A block's text starts on the line after its key, which messages about it must count.
            return "\n" + value if is_block else value
        text = re.sub(r'^\s*"([^"]*)"\s*$', r"\1", text)  # with a backslash that is no escape
    return _COMMENT_LINE.sub("", text)


def _yaml_string(text: str) -> str | None:
    import yaml  # slow to import, and most values are plain

    try:
        # The base loader makes only text, lists and mappings.
        value = yaml.load("key: " + text.replace("\n", "\n "), yaml.BaseLoader)["key"]
    except (yaml.YAMLError, RecursionError):
        return None
    return value if isinstance(value, str) else None
