"""Typed dot cards that can be read in two ways. Any small number is a card, so layout alone can mislead."""

import re
from dataclasses import dataclass

from generator.errors import SetpressError

_GROUPED = re.compile(
    r"""
      [\[({<"'] \s* \d (?:[\s,;]+\d)+ \s* [\])}>"']  # [1,2] or (1 2) or "1,2"
    | (?<!\d) \d (?:[-–+/&.·]\d)+ (?!\d)             # 1+2 or 1-2
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"\d+")
_GAP = re.compile(r"(?<=\d)\D+(?=\d)")


@dataclass(frozen=True)
class LinePart:
    """The text of a line up to its first label, or what follows a label."""

    line: int
    text: str
    is_labelled: bool

    @property
    def numbers(self) -> list[str]:
        return _NUMBER.findall(self.text)


def check_unambiguous(parts: list[LinePart], source: object) -> None:
    parts = [part for part in parts if part.numbers]
    if _has_row_numbers(parts):
        raise SetpressError(
            f"{source}, line {parts[0].line}: the first column could be row numbers or cards. Write row "
            "numbers like '1.', or put all the cards on one line."
        )
    loose = _bracketed_dots(parts) or _spaced_dots(parts)
    if loose:
        card = "".join(loose.numbers)
        raise SetpressError(
            f"{source}, line {loose.line}: '{loose.text}' could be one card or {len(card)}. Write a card's "
            f"dots together, like {card}. If each digit is a card, put the whole board on one line, with "
            "only spaces between the cards."
        )


def without_groups(text: str) -> str:
    """The text with its groups of dots blanked out, so that the `4)` of `(1 2 4)` isn't read as a label."""
    return _GROUPED.sub(lambda group: " " * len(group[0]), text)


def _has_row_numbers(parts: list[LinePart]) -> bool:
    """Whether the first rows start with digits that count up: three in a row, or 1 and 2 before one card."""
    rows = [part.numbers for part in parts[:3] if not part.is_labelled]
    if len(rows) < 2 or any(len(row) < 2 or len(row[0]) > 1 for row in rows):
        return False
    firsts = [int(row[0]) for row in rows]
    if firsts == [firsts[0], firsts[0] + 1, firsts[0] + 2]:
        return True
    return firsts[:2] == [1, 2] and all(len(row) == 2 for row in rows)


def _bracketed_dots(parts: list[LinePart]) -> LinePart | None:
    """Single digits that brackets or signs hold together, unless they are the whole board."""
    count = sum(len(part.numbers) for part in parts)
    for part in parts:
        for text in _GROUPED.findall(part.text):
            group = LinePart(part.line, text, part.is_labelled)
            if len(group.numbers) < count:
                return group
    return None


def _spaced_dots(parts: list[LinePart]) -> LinePart | None:
    """Single digits that lines or gaps hold together, as in `1 2, 3 4`.

    Cards of one dot each never make a set. So where every number is one digit, a group is more likely a card.
    """
    if any(len(number) > 1 for part in parts for number in part.numbers):
        return None
    for part in parts:
        gaps = _GAP.findall(part.text)
        if len(parts) > 1 and gaps:
            gap = gaps[0]
        elif len({gap.strip() for gap in gaps}) > 1:
            gap = min(gaps, key=len)
        else:
            continue
        together = re.search(rf"\d(?:{re.escape(gap)}\d)+", part.text)
        return LinePart(part.line, together[0], part.is_labelled) if together else part
    return None
