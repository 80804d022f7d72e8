"""A Markdown file, split into its front matter and its body."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.content.drafts import MARKS, in_drafts_folder, is_mark, marks_draft, opens_as_draft
from generator.content.front_matter import Field, read_front_matter
from generator.content.settings import UNPRINTABLE
from generator.content.slips import check_for_slips
from generator.errors import SetpressError
from generator.files import read_text

SUFFIXES = (".md", ".markdown")

_FENCE_LINES = ("---", "+++", "...")


@dataclass(frozen=True)
class Document:
    path: Path
    fields: dict[str, Field]
    others: list[Field]  # the fields that setpress doesn't use
    is_bare: bool  # whether its front matter has no fence
    body: str
    body_line: int
    is_draft: bool

    def text(self, key: str) -> str:
        """A field as one line of plain text."""
        if key not in self.fields:
            return ""
        return " ".join(UNPRINTABLE.sub(" ", self.fields[key].text).split())


def read_document(
    path: Path, content: Path, keys: Collection[str], patterns: Mapping[str, str] | None = None
) -> Document:
    return parse_document(read_text(path), path, content, keys, patterns)


def parse_document(
    text: str, path: Path, content: Path, keys: Collection[str], patterns: Mapping[str, str] | None = None
) -> Document:
    """`keys` are the fields that we use.

    `patterns` has further keys, each with a pattern for its value. `sets: 3` is then a field, while
    "Sets: a history" is a sentence.
    """
    patterns = patterns or {}
    lines = text.split("\n")
    first_paragraph = text.lstrip().partition("\n\n")[0]
    matching = [key for key, pattern in patterns.items() if _gives(text, key, pattern)]
    ours = {*keys, *matching}
    # Bare lines that mark a draft are front matter, while "Status: all well" is a sentence.
    recognised = ours.union(MARKS) if marks_draft(first_paragraph) else ours
    try:
        front = read_front_matter(lines, recognised)
        is_draft = in_drafts_folder(path, content) or _is_marked_draft(lines[: front.end], first_paragraph)
        if not is_draft:
            missing = {*keys, *patterns}.difference(field.key for field in front.fields)
            check_for_slips(lines, front, sorted(missing), patterns)
    except SetpressError as error:
        raise SetpressError(f"{path}, {error}") from None

    fields: dict[str, Field] = {}
    others = []
    for field in front.fields:
        if field.key in fields:
            raise SetpressError(f"{path}, line {field.line}: '{field.key}' is given twice. Remove one.")
        if field.key in ours:
            fields[field.key] = field
        elif not is_mark(field.key, field.text):
            others.append(field)
    return Document(
        path=path,
        fields=fields,
        others=others,
        is_bare=front.is_bare,
        body="\n".join(lines[front.end :]),
        body_line=front.end + 1,
        is_draft=is_draft,
    )


def _gives(text: str, key: str, pattern: str) -> bool:
    """Whether some line gives this key a value of this pattern, and nothing else."""
    return bool(re.search(rf"(?im)^\s*{key}\s*[:=][ \"']*{pattern}[ \"']*(#.*)?$", text))


def _is_marked_draft(front_lines: list[str], first_paragraph: str) -> bool:
    """Where front matter is too damaged to be read as such, its mark still counts."""
    head = "\n".join(line for line in front_lines if line.strip() not in _FENCE_LINES)
    if head:
        return marks_draft(head)
    return opens_as_draft(first_paragraph)
