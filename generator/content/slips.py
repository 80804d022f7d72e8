"""Lines of front matter that were surely meant for setpress, but are misspelt or misplaced.

Other generators' keys are welcome, so a likeness of names isn't enough. The value must fit the key too.
"""

import re
from collections.abc import Collection, Iterator, Mapping

from generator.content.drafts import DRAFT_VALUES
from generator.content.front_matter import Field, FrontMatter
from generator.errors import SetpressError
from generator.phrases import closest, is_slip_for

_LOOSE_ENTRY = re.compile(r"\s*(?P<key>[A-Za-z][\w-]*)(?:\s*[:=]|\s)(?P<value>.*)")
_OPENS_A_VALUE = re.compile(r"[:=]\s*(?:[|>&#\[{].*)?$")
_QUESTION_WORD = re.compile(r"^is[_-]?")  # as in isDraft


def check_for_slips(
    lines: list[str], front: FrontMatter, missing: Collection[str], patterns: Mapping[str, str]
) -> None:
    """`missing` are our keys that the file doesn't give. Errors start with `line N`.

    A first paragraph that isn't front matter may be a sentence. There, only a key with a pattern counts.
    """
    strays = list(_stray_entries(lines, front))
    for field in [*front.fields, *strays]:
        meant = _mark_meant(field)
        if meant:
            raise SetpressError(
                f"line {field.line}: this line doesn't mark a draft, so the text would be published. "
                f"Did you mean '{meant}', at the left margin? If not, remove the line."
            )
    for field in front.fields if front.end else strays:
        for key in missing:
            pattern = patterns.get(key, r".+" if front.end else None)
            if pattern and is_slip_for(field.key, key) and re.fullmatch(pattern, _value_of(field)):
                raise SetpressError(
                    f"line {field.line}: there is no key '{field.key}'. Did you mean '{key}'?"
                )


def misspells_a_mark(lines: list[str]) -> bool:
    """Whether the first paragraph of any text has a near miss of `draft: true`, or of its like."""
    return any(map(_mark_meant, _stray_entries(lines, FrontMatter([]))))


def _mark_meant(field: Field) -> str | None:
    mark = closest(_QUESTION_WORD.sub("", field.key), DRAFT_VALUES)
    if mark is None:
        return None
    value = _value_of(field).lower()
    usual = DRAFT_VALUES[mark][0]
    return f"{mark}: {usual}" if value in DRAFT_VALUES[mark] or is_slip_for(value, usual) else None


def _stray_entries(lines: list[str], front: FrontMatter) -> Iterator[Field]:
    """Each line that reads like a key and its value, unless it is nested under another key."""
    may_nest = False
    for number, line in enumerate(lines[: front.end or _end_of_first_paragraph(lines)], 1):
        if line.startswith(("[", "{")):  # a table of TOML, or JSON
            return
        if may_nest and line[:1].isspace():
            continue
        if line.strip():
            may_nest = bool(_OPENS_A_VALUE.search(line))
        entry = _LOOSE_ENTRY.fullmatch(line)
        is_sentence = not front.end and not re.search("[:=]", line) and line[:1].isupper()
        if entry and not is_sentence:
            yield Field(entry["key"].lower(), number, entry["value"])


def _end_of_first_paragraph(lines: list[str]) -> int:
    for index in range(1, len(lines)):
        if lines[index - 1].strip() and not lines[index].strip():
            return index
    return len(lines)


def _value_of(field: Field) -> str:
    """Its first line, without quotes or a comment."""
    first_line = field.text.partition("\n")[0]
    return first_line.partition(" #")[0].strip(" \t\"'")
