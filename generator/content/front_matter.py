"""Front matter, as YAML, TOML, JSON or Pelican's bare lines.

YAML is read an entry at a time, so that a slip in another generator's key does no harm, and so that the
unquoted value of one of ours can be taken whole, as people mean it: `title: Sets: a primer #1`.
"""

import json
import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from generator.errors import SetpressError

_KEY = re.compile(r"""(\s*)(["']?)([A-Za-z_][\w.-]+(?: [A-Za-z][\w-]*)?)\2\s*[:=](.*)""")
_FENCES = ("---", "+++")
_BLOCK_SCALAR = re.compile(r"[|>][+\-\d]{0,2}\s*(#.*)?")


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
    """Its errors start with `line N`. A first paragraph counts if it has a key of `ours`, and only keys."""
    marks = [line.strip() for line in lines]
    top = next((index for index, mark in enumerate(marks) if mark), 0)
    if marks[top] in _FENCES:
        end = next(
            (
                at
                for at in range(top + 1, len(lines))
                if marks[at] in (marks[top], "...") and _is_margin(lines[at], lines[top])
            ),
            None,
        )
        if end is None:
            raise SetpressError(f"line {top + 1}: the front matter never ends. Add '{marks[top]}' below it.")
        head = range(top + 1, end)
        if marks[top] == "+++":
            with suppress(ValueError, RecursionError):  # then it may be YAML between the wrong fences
                return FrontMatter(
                    _located(tomllib.loads("\n".join(lines[top + 1 : end])), lines, head), end + 1
                )
        return FrontMatter(list(_entries(lines, head, ours)), end + 1)
    if marks[top].startswith("{"):
        with suppress(ValueError, RecursionError):
            values, length = json.JSONDecoder().raw_decode(text := "\n".join(lines[top:]).lstrip())
            end = top + text.count("\n", 0, length) + 1
            return FrontMatter(_located(values, lines, range(top, end)), end)
    head = range(top, next((at for at in range(top, len(lines)) if not marks[at]), len(lines)))
    keys = [match[3].lower() if (match := _KEY.fullmatch(lines[at])) else None for at in head]
    is_only_keys = all(key or lines[at][0].isspace() for key, at in zip(keys, head, strict=True))
    if keys and keys[0] and (keys[0] in ours or (is_only_keys and set(keys) & set(ours))):
        return FrontMatter(list(_entries(lines, head, ours)), head.stop, is_bare=True)
    return FrontMatter([])


def _is_margin(line: str, fence: str) -> bool:
    """A fence that is indented further is part of some key's value."""
    return len(line) - len(line.lstrip()) <= len(fence) - len(fence.lstrip()) + 1


def _located(values: dict[str, Any], lines: list[str], head: range) -> list[Field]:
    places = {match[3]: at + 1 for at in reversed(head) if (match := _KEY.fullmatch(lines[at]))}
    return [
        Field(key.lower(), places.get(key, head.start + 1), _text(value)) for key, value in values.items()
    ]


def _text(value: object) -> str:
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value)


def _entries(lines: list[str], head: range, ours: Collection[str]) -> Iterator[Field]:
    starts: dict[int, re.Match[str]] = {}
    above = None
    for at in head:
        if match := _KEY.fullmatch(lines[at]):
            # A key with a plain value can have none nested in it, so ours is indented by a slip.
            value = above[4].strip() if above else ""
            is_slip = match[3].lower() in ours and value and value[0] not in "|>#&[{\"'"
            if not above or len(match[1]) <= len(next(iter(starts.values()))[1]) or is_slip:
                starts[at] = above = match
        elif not above and lines[at].strip()[:1] not in ("", "#"):
            raise SetpressError(f"line {at + 1}: front matter must read 'key: value'. Correct it.")
    for at, end in pairwise([*starts, head.stop]):
        key, text = starts[at][3].lower(), "\n".join([starts[at][4], *lines[at + 1 : end]])
        yield Field(key, at + 1, _value(text) if key in ours else text)


def _value(text: str) -> str:
    first = text.strip().partition("\n")[0]
    if first[:1] in ("'", '"') or _BLOCK_SCALAR.fullmatch(first):
        import yaml  # slow to import, and most values are plain

        with suppress(yaml.YAMLError, RecursionError):
            # The base loader makes only text, lists and mappings.
            value = yaml.load("key: " + text.replace("\n", "\n "), yaml.BaseLoader)["key"]
            if isinstance(value, str):
                return "\n" * (first[0] in "|>") + value
        text = re.sub(r'^\s*"([^"]*)"\s*$', r"\1", text)  # with a backslash that is no escape
    return re.sub(r"(?m)(?<=\n)[ \t]*#(?!\d).*", "", text)
