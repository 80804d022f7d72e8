"""Checking the types of the API's arguments, which no command line has parsed."""

import os
import re
import reprlib
import sys
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from typing import Any, SupportsIndex, TypeVar

from generator.content.dates import read_date
from generator.errors import SetpressError

T = TypeVar("T")

# NUL, and the surrogates that stand for no byte.
_NOT_IN_A_PATH = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")


def expect(is_right: bool, name: str, value: object, wanted: str) -> None:
    if not is_right:
        raise SetpressError(f"{name} must be {wanted}, not {reprlib.repr(value)}.")


def optional(convert: Callable[[str, Any], T], name: str, value: object) -> T | None:
    return None if value is None else convert(name, value)


def as_integer(name: str, value: Any) -> int:
    is_whole = isinstance(value, SupportsIndex) or (isinstance(value, float) and value.is_integer())
    expect(is_whole, name, value, "a whole number")
    number = int(value)
    if abs(number) > sys.maxsize:
        raise SetpressError(f"{name} is far too large.")
    return number


def as_text(name: str, value: Any) -> str:
    expect(isinstance(value, str), name, value, "text")
    return str(value)


def as_path(name: str, value: Any) -> Path:
    is_path = isinstance(value, str | os.PathLike) and not _NOT_IN_A_PATH.search(os.fsdecode(value))
    expect(is_path, name, value, "a path")
    return Path(os.fsdecode(value))


def as_day(name: str, value: Any) -> date:
    expect(isinstance(value, date) and not isinstance(value, datetime), name, value, "a datetime.date")
    return read_date(value.isoformat())  # which refuses the calendar's very ends
