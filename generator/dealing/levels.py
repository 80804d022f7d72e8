"""The difficulty that someone asks for: any, one level, or a range to climb."""

import re

from generator.errors import SetpressError
from generator.phrases import suggestion

Levels = range  # empty for any

ANY = range(0)
ALL = range(1, 6)

_NAMES = ("gentle", "easy", "medium", "hard", "fiendish")
_RANGE = re.compile(r"(?P<low>[1-5])(?:\s*(?:[-–—]|\.\.|to)\s*(?P<high>[1-5]))?")


def read_levels(text: str, *, ramp: bool = False) -> Levels:
    words = {"any": ANY}
    if ramp:
        words["ramp"] = ALL
    text = text.strip().lower()
    if text in words:
        return words[text]
    if text in _NAMES:  # which a theme may change, so a config can't go by them
        raise SetpressError(f"A difficulty is a number. Write {ALL[_NAMES.index(text)]} for '{text}'.")
    match = _RANGE.fullmatch(text)
    if not match:
        choices = ["1 to 5", "a range like 1-3", *words]
        raise SetpressError(f"'{text}' is not a difficulty. {suggestion(text, choices)}")
    low = int(match["low"])
    high = int(match["high"] or low)
    if high < low:
        raise SetpressError(f"A range of levels goes from low to high. Write '{text}' as {high}-{low}.")
    return range(low, high + 1)


def level_at(levels: Levels, index: int, count: int) -> int | None:
    """The level for one of `count` puzzles that climb evenly."""
    if not levels:
        return None
    # Each puzzle takes the level at the middle of its own share of the climb.
    return levels[(2 * index + 1) * len(levels) // (2 * count)]


def levels_key(levels: Levels) -> str:
    """As `--difficulty` takes them: `any`, `3` or `1-3`. Ledgers store this, so it must never change."""
    if not levels:
        return "any"
    if len(levels) == 1:
        return str(levels[0])
    return f"{levels[0]}-{levels[-1]}"
