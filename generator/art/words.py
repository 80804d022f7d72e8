"""The theme's wording, with its blanks filled in. The result is always plain text."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any

from generator.art.theme import PLACEHOLDER, Theme


def fill(phrase: Any, n: int | None = None, **values: object) -> str:
    """Choose the plural form for `n`, if the phrase has forms, and replace each `{name}`."""
    if isinstance(phrase, dict):
        phrase = phrase.get(str(n), phrase.get("one" if n == 1 else "other", phrase["other"]))
    if "{" not in phrase:
        return str(phrase)
    if n is not None:
        values["n"] = n
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), phrase)


class Words:
    def __init__(self, theme: Theme) -> None:
        self.say = lru_cache(1024)(self._say)
        self.date = lru_cache(16)(self._date)
        self._dates = theme.data["dates"]
        self._phrases = {
            f"{section}.{key}": phrase
            for section, phrases in theme.data["words"].items()
            for key, phrase in phrases.items()
        }

    def _say(self, key: str, n: int | None = None, **values: object) -> str:
        """The phrase at `words.KEY` in theme.toml."""
        return fill(self._phrases[key], n, **values)

    def _date(self, day: date, style: str = "long") -> str:
        return fill(
            self._dates[style],
            weekday=self._dates["weekdays"][day.weekday()],
            day=day.day,
            dd=f"{day.day:02}",
            month=self._dates["months"][day.month - 1],
            mm=f"{day.month:02}",
            year=day.year,
        )

    def level(self, difficulty: int) -> str:
        return str(self._phrases["puzzle.levels"][difficulty - 1])

    def listing(self, items: Iterable[str]) -> str:
        *rest, last = items
        return self.say("list.separator").join(rest) + self.say("list.last") + last if rest else last
