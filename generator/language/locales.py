"""What CLDR knows of a language, as a theme's keys. The default theme spells out English."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def is_english(tag: str) -> bool:
    return base_of(tag) == "en"


def base_of(tag: str) -> str:
    return tag.partition("-")[0].lower()


def plural_rule(tag: str) -> Callable[[int], str]:
    locale = None if is_english(tag) else _locale(tag)
    return cache(locale.plural_form) if locale else lambda n: "one" if n == 1 else "other"


def locale_keys(tag: str) -> dict[str, Any]:
    """Nothing, for a language that CLDR lacks."""
    if is_english(tag) or not (locale := _locale(tag)):
        return {}
    months, days, lists = locale.months, locale.days["format"], locale.list_patterns["standard"]
    separator, last = (lists[part].partition("{0}")[2].partition("{1}")[0] for part in ("start", "end"))
    return {
        "direction": locale.text_direction,
        "first_day_of_week": WEEKDAYS[locale.first_week_day],
        "dates": {
            "long": _pattern(locale.date_formats["full"].pattern),
            "short": _pattern(locale.date_formats["long"].pattern),
            "month": _pattern(
                locale.datetime_skeletons.get("yMMMM", locale.datetime_skeletons["yMMM"]).pattern
            ),
            "months": [months["format"]["wide"][month] for month in range(1, 13)],
            "months_alone": [months["stand-alone"]["wide"][month] for month in range(1, 13)],
            "weekdays": [days["wide"][day] for day in range(7)],
            "short_weekdays": [days["short"][day] for day in range(7)],
        },
        "words": {"list": {"separator": separator, "last": last}},
    }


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


def _pattern(cldr: str) -> str:
    def part(match: re.Match[str]) -> str:
        field = match[0]
        if field[0] in "ML":
            return "{mm}" if len(field) < 3 else "{month}" if field[0] == "M" else "{month_alone}"
        names = {"y": "{year}", "E": "{weekday}", "c": "{weekday}", "d": "{dd}" if field[1:] else "{day}"}
        return names.get(field[0], field.strip("'") * (field[0] == "'"))

    return re.sub(r"'[^']*'|([A-Za-z])\1*", part, cldr).strip()
