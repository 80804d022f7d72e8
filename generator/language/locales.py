"""What CLDR knows of a language, as a theme's keys. The default theme spells out English."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_MONTHS = range(1, 13)
_COMMON_ERA = 1
_WELL_FORMED = re.compile(
    r"""
    [a-z]{2,3}
    (?: -[a-z]{4} )?                              # a script
    (?: -[a-z]{2} | -\d{3} )?                     # a region
    (?: -[a-z\d]{5,8} | -\d[a-z\d]{3} )*           # variants
    (?: -[a-z\d] (?: -[a-z\d]{2,8} )+ )*           # extensions
    (?= - | $ )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FIELD = re.compile(r"'[^']*'|([A-Za-z])\1*")  # in a pattern for dates: quoted text, or a run of one letter


def is_english(tag: str) -> bool:
    return base_of(tag) == "en"


def base_of(tag: str) -> str:
    return tag.partition("-")[0].lower()


def plural_rule(tag: str) -> Callable[[int], str]:
    """Gives the name of a number's plural form. A language that CLDR lacks gets English's."""
    locale = None if is_english(tag) else _locale(tag)
    return cache(locale.plural_form) if locale else _english_plural


def well_formed(tag: str) -> str:
    """As much of a language tag as browsers accept: `en` of `en-USA`."""
    match = _WELL_FORMED.match(tag)
    return match[0] if match else base_of(tag)


def with_country(tag: str) -> str:
    """As link previews name a language: `fr_FR`."""
    if tag.lower() == "en":
        return "en_GB"  # which the default wording is
    locale = _locale(tag)
    return f"{locale.language}_{locale.territory}" if locale and locale.territory else base_of(tag)


def locale_keys(tag: str) -> dict[str, Any]:
    """Nothing, for a language that CLDR lacks. English takes only a country's dates, if it names one."""
    locale = None if tag.lower() == "en" else _locale(tag)
    if not locale:
        return {}
    keys = {"first_day_of_week": WEEKDAYS[locale.first_week_day], "dates": _dates(locale)}
    if is_english(tag):
        return keys
    lists = locale.list_patterns["standard"]
    words = {"list": {"separator": _between_items(lists["start"]), "last": _between_items(lists["end"])}}
    return keys | {"direction": locale.text_direction, "words": words}


def _dates(locale: "Locale") -> dict[str, Any]:
    skeletons = locale.datetime_skeletons
    long = locale.date_formats["full"].pattern
    # Finnish names a weekday by itself before a date, where most languages have a form for use in one.
    stands_alone = any(field[1] == "c" for field in _FIELD.finditer(long))
    weekdays = locale.days["stand-alone" if stands_alone else "format"]["wide"]
    era = locale.eras["abbreviated"][_COMMON_ERA]
    return {
        "long": _with_placeholders(long, era),
        "short": _with_placeholders(locale.date_formats["long"].pattern, era),
        "month": _with_placeholders(skeletons.get("yMMMM", skeletons["yMMM"]).pattern, era),
        "months": [locale.months["format"]["wide"][month] for month in _MONTHS],
        "months_alone": [locale.months["stand-alone"]["wide"][month] for month in _MONTHS],
        "weekdays": [weekdays[day] for day in range(len(WEEKDAYS))],
        "short_weekdays": [locale.days["format"]["short"][day] for day in range(len(WEEKDAYS))],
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


def _with_placeholders(pattern: str, era: str) -> str:
    """CLDR's `d MMMM y` as our `{day} {month} {year}`."""
    return _FIELD.sub(lambda field: _placeholder(field[0], era), pattern)


def _placeholder(field: str, era: str) -> str:
    """For a run of one letter, or some quoted text. Fields that we have no use for go."""
    match field[0]:
        case "'":
            return field[1:-1] or "'"  # two quotes stand for one
        case "G":
            return era
        case "y":
            return "{year}"
        case "M" | "L" if len(field) <= 2:
            return "{m}" if len(field) == 1 else "{mm}"
        case "M":
            return "{month}"
        case "L":
            return "{month_alone}"
        case "d":
            return "{day}" if field == "d" else "{dd}"
        case "E" | "c":
            return "{weekday}"
    return ""


def region_of(tag: str) -> str | None:
    """The country that a tag names, such as `CH`."""
    _language, *parts = tag.split("-")
    return next((part.upper() for part in parts if len(part) == 2 and part.isalpha()), None)
