"""A Markdown file, split into its front matter and its body."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

from generator.content.drafts import in_drafts_folder, is_mark, marks_draft
from generator.errors import SetpressError, closest
from generator.files import read_text

Report = Callable[[str], None]

SUFFIXES = (".md", ".markdown")

_KEY = re.compile(r"([A-Za-z_][\w-]+)\s*[:=](.*)")
_FILE_LINK = re.compile(r"\]\(([\w.%-][\w./%-]*\.\w+)[ )#]")
_BUILT = (".html", ".xml", ".json", "board.png", "latest.png")  # links that may lead to the build's own files
_FENCES = ("---", "+++")


@dataclass(frozen=True)
class Field:
    line: int
    text: str  # with its later lines, if any


@dataclass(frozen=True)
class Document:
    path: Path
    fields: dict[str, Field]
    body: str
    body_line: int
    is_draft: bool

    def text(self, key: str) -> str:
        """A field as one line of plain text."""
        text = " ".join(self.fields[key].text.split()) if key in self.fields else ""
        text = re.sub(r"^[|>][+-]? ", "", text)
        if re.fullmatch(r'"([^"\\]|\\.)*"', text):
            return re.sub(r'\\(["\\])', r"\1", text[1:-1])
        return text[1:-1].replace("''", "'") if re.fullmatch(r"'([^']|'')*'", text) else text


def read_document(
    path: Path, content: Path, keys: Collection[str], report: Report, counts: Collection[str] = ()
) -> Document:
    """Front matter stands between `---` lines, or is a first paragraph of keys that matter to us.

    `counts` are further keys, which are ours only where they hold a number.
    """
    text = read_text(path)
    lines = text.split("\n")
    top = next((index for index, line in enumerate(lines) if line.strip()), 0)
    marks = [line.strip() for line in lines]
    counted = {key for key in counts if re.search(rf"(?im)^\s*{key}\s*[:=][ \"']*\d+[ \"']*(#.*)?$", text)}
    keys = {*keys, *counted}
    if marks[top] in _FENCES:
        end = next((i for i in range(top + 1, len(lines)) if marks[i] in (marks[top], "...")), None)
        if end is None:
            raise SetpressError(
                f"{path}, line {top + 1}: the front matter never ends. Add '{marks[top]}' below it."
            )
        head, rest = range(top + 1, end), end + 1
    else:
        rest = next((i for i in range(top, len(lines)) if not marks[i]), len(lines))
        match = _KEY.fullmatch(marks[top])
        head = range(top, rest)
        if not match or not (match[1].lower() in keys or marks_draft("\n".join(lines[top:rest]))):
            head, rest = range(0), 0
    # Hugo also takes a JSON object as front matter.
    front_matter = (
        text.partition("\n}")[0] if marks[top].startswith("{") else "\n".join(lines[head.start : head.stop])
    )
    is_draft = in_drafts_folder(path, content) or marks_draft(front_matter)
    body = "\n".join(lines[rest:])
    for target in _FILE_LINK.findall(body):
        if not target.endswith(_BUILT) and not os.path.lexists(path.parent / unquote(target)):
            report(f"{path} links to {target}, which isn't beside it. Add the file, or correct the link.")
    return Document(path, _fields(path, lines, head, keys, report), body, rest + 1, is_draft)


def _fields(
    path: Path, lines: list[str], head: range, keys: Collection[str], report: Report
) -> dict[str, Field]:
    starts = {index: match for index in head if (match := _start(lines[index], keys))}
    for index in range(head.start, min(starts, default=head.stop)):
        if lines[index].strip() and not lines[index].lstrip().startswith("#"):
            raise SetpressError(f"{path}, line {index + 1}: front matter must read 'key: value'. Correct it.")
    fields: dict[str, Field] = {}
    for index, end in pairwise([*starts, head.stop]):
        match = starts[index]
        key, where = match[1].lower(), f"{path}, line {index + 1}"
        if key in fields:
            raise SetpressError(f"{where}: '{key}' is given twice. Remove one.")
        if key in keys:
            fields[key] = Field(index + 1, "\n".join([match[2], *lines[index + 1 : end]]))
        elif key != "date" and (meant := closest(key, keys)):
            raise SetpressError(f"{where}: there is no key '{key}'. Did you mean '{meant}'?")
        elif not is_mark(key, match[2]):
            report(f"{where}: setpress doesn't use the key '{key}'.")
    return fields


def _start(line: str, keys: Collection[str]) -> re.Match[str] | None:
    """The key that a line starts. An indented line goes on with the one above, unless it's a known key."""
    match = _KEY.fullmatch(line.strip())
    return match if match and (not line[0].isspace() or match[1].lower() in keys) else None
