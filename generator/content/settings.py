"""Typed access to a section of a TOML file, with errors that name the file and the key."""

import re
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from generator.content.dates import read_date
from generator.errors import SetpressError, blaming, suggestion

T = TypeVar("T")

UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # and not allowed in XML
_TYPES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    dict: "a [section]",
    list: "a list, in [brackets]",
}


class Settings:
    """Keys match in any letter case, and with hyphens for underscores."""

    def __init__(
        self, values: Mapping[str, Any], keys: Collection[str], path: Path, prefix: str = ""
    ) -> None:
        self._path, self._prefix = path, prefix
        self.values: dict[str, Any] = {}
        for typed, value in values.items():
            key = typed.strip().lower().replace("-", "_")
            with self.at(typed):
                if key not in keys:
                    raise SetpressError(f"there is no such key here. {suggestion(key, keys)}")
                if key in self.values:
                    raise SetpressError("this key is given twice. Remove one.")
            self.values[key] = value

    def at(self, key: str = "") -> AbstractContextManager[None]:
        """Blame `key`, or the whole section, for an error inside the block."""
        return blaming(f"{self._path}, {(self._prefix + key).rstrip('., ')}")

    def get(self, key: str, wanted: type[T]) -> T | None:
        if key not in self.values:
            return None
        value = self.values[key]
        with self.at(key):
            if wanted is date or (wanted is str and type(value) in (int, date)):
                value = read_date(str(value)) if wanted is date else str(value)
            if isinstance(value, str) and UNPRINTABLE.search(value):
                raise SetpressError("this holds a control character. Type a backslash as two.")
            try:
                return msgspec.convert(value, wanted, strict=False)
            except msgspec.ValidationError:
                raise SetpressError(f"{value!r} won't do. It must be {_TYPES[wanted]}.") from None

    def require(self, key: str, wanted: type[T], example: str) -> T:
        value = self.get(key, wanted)
        with self.at(key):
            if not value or not str(value).strip():
                raise SetpressError(f"this is required. Add {example}.")
        return value

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        if key not in self.values:
            return None
        typed = re.sub(r"[ _]", "-", str(self.values[key]).strip().lower()).replace("color", "colour")
        with self.at(key):
            if typed not in choices:
                raise SetpressError(f"'{typed}' won't do. {suggestion(typed, choices)}")
        return typed
