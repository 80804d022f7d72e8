"""A theme's phrases, with their blanks filled in. The result is always plain text."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Phrase = str | Mapping[str, str]  # plain, or in plural forms


def fill(phrase: Phrase, n: int | None = None, **values: object) -> str:
    """Choose the plural form for `n`, if the phrase has forms, and replace each `{name}`."""
    if not isinstance(phrase, str):
        phrase = phrase.get(str(n), phrase.get("one" if n == 1 else "other", phrase["other"]))
    if "{" not in phrase:
        return phrase
    if n is not None:
        values["n"] = n
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), phrase)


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

    def _say(self, key: str, n: int | None = None, **values: object) -> str:
        """The phrase at `words.KEY`."""
        return fill(self.phrases[key], n, **values)

    def date(self, day: date, style: str = "long") -> str:
        dates = self.data["dates"]
        return fill(
            dates[style],
            weekday=dates["weekdays"][day.weekday()],
            day=day.day,
            dd=f"{day.day:02}",
            month=dates["months"][day.month - 1],
            mm=f"{day.month:02}",
            year=day.year,
        )

    def level(self, difficulty: int) -> str:
        return fill(self.phrases["puzzle.levels"][difficulty - 1])

    def listing(self, items: Iterable[str]) -> str:
        *rest, last = items
        return self.say("list.separator").join(rest) + self.say("list.last") + last if rest else last
