"""A theme's phrases, with their blanks filled in. The result is always plain text."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from generator.language.locales import base_of, plural_rule

PLACEHOLDER = re.compile(r"\{(\w+)\}")

GENDERS = ("m", "f", "n")
IN_A_LIST = "list"
IN_A_REASON = "reason"

# A form is named by the tags that it needs, as in `one_f`. Of those that fit, the weightiest is chosen.
WEIGHTS = {
    "other": 0,
    **dict.fromkeys(("zero", "one", "two", "few", "many"), 1),
    **dict.fromkeys(GENDERS, 2),
    **dict.fromkeys((IN_A_LIST, IN_A_REASON), 4),
}
_EXACT_NUMBER = 8  # the weight of a tag such as `0`

Phrase = str | Mapping[str, str]  # plain, or in forms


class Wording:
    def __init__(self, data: Mapping[str, Any]) -> None:
        """`data` is a theme's, as in theme.toml."""
        self.data = data
        self.say = lru_cache(1024)(self._say)
        self.phrases: dict[str, Any] = {
            f"{section}.{key}": phrase
            for section, phrases in data["words"].items()
            for key, phrase in phrases.items()
        }
        self._plural = plural_rule(data["language"])

    def fill(self, phrase: Phrase, n: int | None = None, /, **values: object) -> str:
        """Choose the form for `n`, and replace each `{name}`."""
        text = self.form(phrase, n)
        if "{" not in text:
            return text
        if n is not None:
            values["n"] = n
        return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)

    def form(self, phrase: Phrase, n: int | None, *tags: str) -> str:
        """The text of a phrase for the number `n`, and for a gender or a place among the `tags`."""
        if isinstance(phrase, str):
            return phrase
        fitting = {"other", *tags}
        if n is not None:
            fitting |= {str(n), self._plural(n)}
        # In some languages 0 or 21 takes the singular, which is no use if it spells out "one".
        if n != 1 and "one" in phrase and "{n}" not in phrase["one"]:
            fitting.discard("one")
        names = [name for name in phrase if fitting.issuperset(name.split("_"))]
        return phrase[max(names, key=_weight)]

    def _say(self, key: str, n: int | None = None, **values: object) -> str:
        """The phrase at `words.KEY`."""
        return self.fill(self.phrases[key], n, **values)

    def date(self, day: dt.date, style: str = "long") -> str:
        dates = self.data["dates"]
        return self.fill(
            dates[style],
            weekday=dates["weekdays"][day.weekday()],
            day=dates["first_day"] if day.day == 1 else day.day,
            dd=f"{day.day:02}",
            month=dates["months"][day.month - 1],
            month_alone=dates["months_alone"][day.month - 1],
            m=day.month,
            mm=f"{day.month:02}",
            year=day.year,
        )

    def level(self, difficulty: int) -> str:
        return self.levels[difficulty - 1]

    @property
    def levels(self) -> list[str]:
        """Their names, from the easiest."""
        return [self.fill(name) for name in self.phrases["puzzle.levels"]]

    def listing(self, items: Iterable[str], conjunction: str = "list.last") -> str:
        """The `conjunction` is a key of wording."""
        *rest, last = items
        if not rest:
            return last
        joint = self.say(conjunction)
        if base_of(self.data["language"]) == "es":
            joint = _in_spanish_before(last, joint)
        return self.say("list.separator").join(rest) + joint + last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _in_spanish_before(word: str, conjunction: str) -> str:
    """Spanish changes a conjunction before its own sound: "A e I", and "N u O"."""
    if conjunction == " y " and re.match(r"h?[ií](?![aeo])", word, re.IGNORECASE):
        return " e "
    if conjunction == " o " and re.match(r"h?[oó]|8", word, re.IGNORECASE):
        return " u "
    return conjunction


def _weight(form_name: str) -> int:
    return sum(WEIGHTS.get(tag, _EXACT_NUMBER) for tag in form_name.split("_"))
