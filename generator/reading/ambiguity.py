"""Typed dot cards that can be read in two ways. Any small number is one, so layout alone can mislead."""

import re
from dataclasses import dataclass

from generator.errors import SetpressError

_DIGITS = r"\d(?:[\s,;]+\d)+"
# `[1,2]`, `(1 2)`, `"1,2"`, `1+2`, `1-2`
_GROUPED = re.compile(rf"""[\[({{<"']\s*{_DIGITS}\s*[\])}}>"']|(?<!\d)\d(?:[-–+/&.·]\d)+(?!\d)""")
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class Stretch:
    """The text of a line, or what follows a label on it."""

    line: int
    text: str
    is_labelled: bool

    @property
    def numbers(self) -> list[str]:
        return _NUMBER.findall(self.text)


def check_doubts(stretches: list[Stretch], source: object) -> None:
    stretches = [stretch for stretch in stretches if stretch.numbers]
    if _has_row_numbers(stretches):
        raise SetpressError(
            f"{source}, line {stretches[0].line}: the first column could be row numbers or cards. Write row "
            "numbers like '1.', or put all the cards on one line."
        )
    if found := _loose_dots(stretches):
        line, text = found
        card = "".join(_NUMBER.findall(text))
        raise SetpressError(
            f"{source}, line {line}: '{text}' could be one card or {len(card)}. Write a card's dots "
            f"together, like {card}; or if each is a card, put the whole board on one line, with spaces."
        )


def without_groups(text: str) -> str:
    """Blanked out, so that the `4)` of `(1 2 4)` isn't taken for a label."""
    return _GROUPED.sub(lambda group: " " * len(group[0]), text)


def _has_row_numbers(stretches: list[Stretch]) -> bool:
    rows = [stretch.numbers for stretch in stretches[:3] if not stretch.is_labelled]
    if len(rows) < 2 or any(len(row) < 2 or len(row[0]) > 1 for row in rows):
        return False
    firsts = [int(row[0]) for row in rows]
    if len(rows) == 3 and firsts == [firsts[0], firsts[0] + 1, firsts[0] + 2]:
        return True
    return firsts[:2] == [1, 2] and all(len(row) == 2 and len(row[0]) == 1 for row in rows)


def _loose_dots(stretches: list[Stretch]) -> tuple[int, str] | None:
    """Some single digits that stand together, apart from the rest of the board."""
    numbers = [number for stretch in stretches for number in stretch.numbers]
    for stretch in stretches:
        for group in _GROUPED.findall(stretch.text):
            if len(_NUMBER.findall(group)) < len(numbers):
                return stretch.line, group
    # Cards of one dot each never make a set, so any grouping of those is more likely the cards.
    if all(len(number) == 1 for number in numbers):
        for stretch in stretches:
            gaps = re.findall(r"(?<=\d)\D+(?=\d)", stretch.text)
            if gaps and (len(stretches) > 1 or len({gap.strip() for gap in gaps}) > 1):
                closest = re.escape(min(gaps, key=len) if len(stretches) == 1 else gaps[0])
                together = re.search(rf"\d(?:{closest}\d)+", stretch.text)
                return stretch.line, together[0] if together else stretch.text
    return None
