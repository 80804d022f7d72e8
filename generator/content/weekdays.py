"""The weekdays on which a series is published, as people type them."""

import re
from datetime import date
from typing import Literal, get_args

from generator.errors import SetpressError
from generator.phrases import closest

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Weekdays = tuple[Weekday, ...]  # in order, from Monday

EVERY_DAY: Weekdays = get_args(Weekday)

_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SHORTEST_NAME = 3  # letters
_BETWEEN_ITEMS = re.compile(r"\s*(?:[,;&]|\band\b)\s*")
_RANGE = re.compile(r"(?P<first>.+?)\s*(?:[-–—]|\.\.|\sto\s)\s*(?P<last>.+)")
_EXAMPLES = 'a list such as ["wed", "sat"], or a range such as "mon-sat"'


def read_weekdays(items: list[object]) -> Weekdays:
    """Each item is a day, a range of days, or several of those with commas between them."""
    numbers: set[int] = set()
    for item in items:
        for part in _BETWEEN_ITEMS.split(str(item).strip().lower()):
            if part:
                numbers.update(_numbers_in(part))
    if not numbers:
        raise SetpressError(f"this names no day. Give {_EXAMPLES}. To publish every day, remove the key.")
    return tuple(EVERY_DAY[number] for number in sorted(numbers))


def is_among(day: date, weekdays: Weekdays) -> bool:
    return EVERY_DAY[day.weekday()] in weekdays


def _numbers_in(text: str) -> list[int]:
    """A range may run past Sunday, as `fri-mon` does."""
    match = _RANGE.fullmatch(text)
    if not match:
        return [_number_of(text)]
    first = _number_of(match["first"])
    length = (_number_of(match["last"]) - first) % len(_NAMES) + 1
    return [(first + step) % len(_NAMES) for step in range(length)]


def _number_of(text: str) -> int:
    """Monday is 0."""
    word = text.removesuffix(".")
    for number, name in enumerate(_NAMES):
        if len(word) >= _SHORTEST_NAME and f"{name}s".startswith(word):
            return number
    likely = closest(word, [*_NAMES, *EVERY_DAY])
    remedy = f"Did you mean '{likely}'?" if likely else f"Give English names, in {_EXAMPLES}."
    raise SetpressError(f"'{text}' is not a day of the week. {remedy}")
