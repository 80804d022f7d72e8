"""Dates and time zones, as people type them and as messages name them."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo, available_timezones

from generator.errors import SetpressError
from generator.phrases import closest, listing, runs_of

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_SHORTEST_MONTH = 3  # letters
_LONGEST_DATE = 40  # characters
_YEARS = range(2, 9990)  # the calendar's very ends leave no room for the day before or the year after
_TIME = re.compile(r"[t ]\d\d:\d\d.*")
_NUMBER_OR_WORD = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)")

_SPANS_NAMED = 12
_NO_PLACES = {"localtime", "Factory"}  # zones that browsers don't know


def read_date(text: str) -> date:
    """`2026-12-01`, or any spelling with a full year that can mean only one day."""
    parts = _NUMBER_OR_WORD.findall(_TIME.sub("", text.strip().lower()[:_LONGEST_DATE]))
    numbers = [number for number, _ in parts if number]
    months = [month for _, word in parts for month in _months_starting(word)]
    days = sorted({date(*reading) for reading in _readings(numbers, months) if _exists(*reading)})
    if len(days) > 1:
        raise SetpressError(f"'{text}' could mean {days[0]} or {days[1]}. Write the one that you mean.")
    if not days:
        raise SetpressError(f"'{text}' is not a date. Write it like 2026-12-01.")
    return days[0]


def zone_named(name: str) -> str:
    """A time zone's name as the database spells it."""
    if name == "UTC":
        return name  # which saves listing them all
    zones = {zone.lower(): zone for zone in available_timezones() - _NO_PLACES}
    key = name.strip().lower().replace(" ", "_")
    if key in zones:
        return zones[key]
    cities = [zone for zone in sorted(zones) if zone.endswith(f"/{key}")]
    match = cities[0] if cities else closest(key, zones)
    fix = f"Did you mean '{zones[match]}'?" if match else "Use a name such as 'Europe/Paris'."
    raise SetpressError(f"'{name}' is not a known time zone. {fix}")


def local_zone() -> str:
    """The name of this machine's time zone, or UTC if it has none that browsers would know."""
    try:
        from babel.localtime import get_localzone  # slow to import

        name = zone_named(str(get_localzone()))
    except (LookupError, OSError, ValueError, SetpressError):
        return "UTC"
    return "UTC" if name == "Etc/UTC" else name


def date_range(first: date, last: date) -> list[date]:
    """Both ends are included."""
    return [date.fromordinal(day) for day in range(first.toordinal(), last.toordinal() + 1)]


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


def _months_starting(word: str) -> list[int]:
    if len(word) < _SHORTEST_MONTH:
        return []
    return [number for number, name in enumerate(_MONTHS, 1) if name.startswith(word)]


def _readings(numbers: list[str], months: list[int]) -> list[tuple[int, int, int]]:
    """Each year, month and day that some numbers and named months could mean. The year has four digits."""
    lengths = [len(number) for number in numbers]
    match lengths, [int(number) for number in numbers], months:
        case [8], _, []:
            (digits,) = numbers
            return [(int(digits[:4]), int(digits[4:6]), int(digits[6:]))]
        case [4, _, _], [year, month, day], []:
            return [(year, month, day)]
        case [_, _, 4], [first, second, year], []:
            return [(year, first, second), (year, second, first)]
        case ([4, _], [year, day], [month]) | ([_, 4], [day, year], [month]):
            return [(year, month, day)]
    return []


def _exists(year: int, month: int, day: int) -> bool:
    try:
        date(year, month, day)
    except (ValueError, OverflowError):
        return False
    return year in _YEARS
