"""The difficulty that someone asks for: any, one level, or a range to climb."""

import re

from generator.errors import SetpressError, suggestion

Levels = range  # empty for any

ANY = range(0)
ALL = range(1, 6)

_RANGE = re.compile(r"([1-5])(?:\s*(?:[-–—]|\.\.|to)\s*([1-5]))?")


def read_levels(text: str, *, ramp: bool = False) -> Levels:
    words = {"any": ANY} | ({"ramp": ALL} if ramp else {})
    text = text.strip().lower()
    if text in words:
        return words[text]
    if not (match := _RANGE.fullmatch(text)):
        raise SetpressError(
            f"'{text}' is not a difficulty. {suggestion(text, ['1 to 5', 'a range like 1-3', *words])}"
        )
    low, high = int(match[1]), int(match[2] or match[1])
    if high < low:
        raise SetpressError(f"A range of levels rises. Write '{text}' as {high}-{low}.")
    return range(low, high + 1)


def level_at(levels: Levels, index: int, count: int) -> int | None:
    """The level for one of `count` puzzles that climb evenly."""
    return levels[(2 * index + 1) * len(levels) // (2 * count)] if levels else None


def named(levels: Levels) -> str:
    return f"{levels[0]}-{levels[-1]}" if levels[1:] else str(levels[0]) if levels else "any"
