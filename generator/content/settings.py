"""Typed access to a section of a TOML file, with errors that name the file and the key."""

import re
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from generator.content.dates import read_date
from generator.errors import SetpressError, blaming
from generator.phrases import suggestion

T = TypeVar("T")

UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # and not allowed in XML

_LONGEST_LINE = 200  # characters of a title, an author or a seed
_TYPES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    dict: "a [section]",
    list: "a list, in [brackets]",
}


class Settings:
    """Keys match in any letter case, with hyphens for underscores, and with `color` for `colour`."""

    def __init__(
        self, values: Mapping[str, Any], keys: Collection[str], path: Path, prefix: str = ""
    ) -> None:
        self._path = path
        self._prefix = prefix
        self.values: dict[str, Any] = {}
        for typed, value in values.items():
            key = typed.strip().lower().replace("-", "_").replace("color", "colour")
            if key not in keys:
                raise self.error(typed, f"there is no such key here. {suggestion(key, keys)}")
            if key in self.values:
                raise self.error(typed, "this key is given twice. Remove one.")
            self.values[key] = value

    def at(self, key: str = "") -> AbstractContextManager[None]:
        """Blame `key`, or the whole section, for an error inside the block."""
        return blaming(self._place(key))

    def error(self, key: str, problem: str) -> SetpressError:
        return SetpressError(f"{self._place(key)}: {problem}")

    def get(self, key: str, wanted: type[T]) -> T | None:
        if key not in self.values:
            return None
        value = self.values[key]
        if wanted is date:
            with self.at(key):
                value = read_date(str(value))
        elif wanted is str and type(value) in (int, date):  # text that was typed without quotes
            value = str(value)
        if isinstance(value, str) and UNPRINTABLE.search(value):
            raise self.error(
                key, "this holds a control character. If you meant a backslash, type two of them."
            )
        try:
            return msgspec.convert(value, wanted, strict=False)
        except msgspec.ValidationError:
            raise self.error(key, f"{value!r} won't do. It must be {_TYPES[wanted]}.") from None

    def require(self, key: str, wanted: type[T], example: str) -> T:
        value = self.get(key, wanted)
        if not value or not str(value).strip():
            raise self.error(key, f"this is required. Add {example}.")
        return value

    def line(self, key: str) -> str:
        """A short text on one line. It is empty if the key isn't given."""
        text = self.get(key, str) or ""
        with self.at(key):
            return one_line(text)

    def listed(self, key: str) -> list[object]:
        """One item alone needs no brackets."""
        value = self.values.get(key, [])
        return value if isinstance(value, list) else [value]

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        if key not in self.values:
            return None
        typed = str(self.values[key]).strip().lower()
        typed = re.sub(r"[ _]", "-", typed).replace("color", "colour")
        if typed not in choices:
            raise self.error(key, f"'{typed}' won't do. {suggestion(typed, choices)}")
        return typed

    def _place(self, key: str) -> str:
        return f"{self._path}, {(self._prefix + key).rstrip('., ')}"


def one_line(text: str) -> str:
    if len(text) > _LONGEST_LINE:
        raise SetpressError(f"A title, author or seed is limited to {_LONGEST_LINE} characters. Shorten it.")
    return " ".join(text.split())
