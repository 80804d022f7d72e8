"""Dates as people type them."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

from generator.errors import SetpressError
from generator.phrases import listing, runs_of

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_SPANS_NAMED = 12
_TIME = re.compile(r"[t ]\d\d:\d\d.*")
_PARTS = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)")


def read_date(text: str) -> date:
    """`2026-12-01`, or any spelling with a full year that can mean only one day."""
    parts = _PARTS.findall(_TIME.sub("", text.strip().lower()[:40]))
    numbers = [number for number, _ in parts if number]
    months = [
        n for _, word in parts for n, name in enumerate(_MONTHS, 1) if word[2:] and name.startswith(word)
    ]
    readings: set[tuple[int, int, int]] = set()
    match [len(number) for number in numbers], list(map(int, numbers)), months:
        case [8], [packed], []:
            readings = {(packed // 10_000, packed // 100 % 100, packed % 100)}
        case [4, _, _], [year, month, day], []:
            readings = {(year, month, day)}
        case [_, _, 4], [first, second, year], []:
            readings = {(year, first, second), (year, second, first)}
        case ([4, _], [year, day], [month]) | ([_, 4], [day, year], [month]):
            readings = {(year, month, day)}
    days = sorted(filter(None, (_real(*reading) for reading in readings)))
    if len(days) > 1:
        raise SetpressError(f"'{text}' could mean {days[0]} or {days[1]}. Write the one that you mean.")
    if not days:
        raise SetpressError(f"'{text}' is not a date. Write it like 2026-12-01.")
    return days[0]


def date_range(first: date, last: date) -> list[date]:
    return list(map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)))


def day_in(timezone: str, moment: datetime) -> date:
    return moment.astimezone(ZoneInfo(timezone)).date()


def spans(days: list[date]) -> str:
    """Sorted dates for a message: `2026-12-01 to 2026-12-04 and 2026-12-09`."""
    named = []
    for run in runs_of(day.toordinal() for day in days):
        first = date.fromordinal(run[0])
        last = date.fromordinal(run[-1])
        named.append(str(first) if first == last else f"{first} to {last}")
    if len(named) > _SPANS_NAMED:
        named[_SPANS_NAMED:] = [f"more up to {days[-1]}"]
    return listing(named)


def _real(year: int, month: int, day: int) -> date | None:
    try:
        # Dates at the calendar's very ends leave no room for the day before or the year after.
        return date(year, month, day) if 1 < year < 9990 else None
    except (ValueError, OverflowError):
        return None
