"""What CLDR knows of a language, as a theme's keys. The default theme spells out English."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_MONTHS = range(1, 13)
_FIELD = re.compile(r"'[^']*'|([A-Za-z])\1*")  # in a pattern for dates: quoted text, or a run of one letter


def is_english(tag: str) -> bool:
    return base_of(tag) == "en"


def base_of(tag: str) -> str:
    return tag.partition("-")[0].lower()


def plural_rule(tag: str) -> Callable[[int], str]:
    """Gives the name of a number's plural form. A language that CLDR lacks gets English's."""
    locale = None if is_english(tag) else _locale(tag)
    return cache(locale.plural_form) if locale else _english_plural


def locale_keys(tag: str) -> dict[str, Any]:
    """Nothing, for a language that CLDR lacks."""
    locale = None if is_english(tag) else _locale(tag)
    if not locale:
        return {}
    skeletons = locale.datetime_skeletons
    days = locale.days["format"]
    lists = locale.list_patterns["standard"]
    return {
        "direction": locale.text_direction,
        "first_day_of_week": WEEKDAYS[locale.first_week_day],
        "dates": {
            "long": _with_placeholders(locale.date_formats["full"].pattern),
            "short": _with_placeholders(locale.date_formats["long"].pattern),
            "month": _with_placeholders(skeletons.get("yMMMM", skeletons["yMMM"]).pattern),
            "months": [locale.months["format"]["wide"][month] for month in _MONTHS],
            "months_alone": [locale.months["stand-alone"]["wide"][month] for month in _MONTHS],
            "weekdays": [days["wide"][day] for day in range(len(WEEKDAYS))],
            "short_weekdays": [days["short"][day] for day in range(len(WEEKDAYS))],
        },
        "words": {
            "list": {"separator": _between_items(lists["start"]), "last": _between_items(lists["end"])}
        },
    }


def _english_plural(n: int) -> str:
    return "one" if n == 1 else "other"


@cache
def _locale(tag: str) -> "Locale | None":
    """With the likeliest country, where the tag names none, as it is countries that start the week."""
    from babel import Locale, UnknownLocaleError  # slow to import
    from babel.core import get_global

    name = tag.replace("-", "_")
    for guess in (get_global("likely_subtags").get(name, name), base_of(tag)):
        try:
            return Locale.parse(guess)
        except (UnknownLocaleError, ValueError):
            continue
    return None


def _between_items(pattern: str) -> str:
    """The ` and ` of CLDR's `{0} and {1}`."""
    _, _, after_first = pattern.partition("{0}")
    return after_first.partition("{1}")[0]


def _with_placeholders(pattern: str) -> str:
    """CLDR's `d MMMM y` as our `{day} {month} {year}`."""
    return _FIELD.sub(lambda field: _placeholder(field[0]), pattern).strip()


def _placeholder(field: str) -> str:
    """For a run of one letter, or some quoted text. Fields that we have no use for, such as the era, go."""
    match field[0]:
        case "'":
            return field.strip("'")
        case "y":
            return "{year}"
        case "M" | "L" if len(field) <= 2:
            return "{mm}"
        case "M":
            return "{month}"
        case "L":
            return "{month_alone}"
        case "d":
            return "{day}" if field == "d" else "{dd}"
        case "E" | "c":
            return "{weekday}"
    return ""
