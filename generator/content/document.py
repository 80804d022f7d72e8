"""A Markdown file, split into its front matter and its body."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from generator.content.drafts import MARKS, in_drafts_folder, is_mark, marks_draft
from generator.content.front_matter import Field, read_front_matter
from generator.content.settings import UNPRINTABLE
from generator.errors import SetpressError
from generator.files import read_text

SUFFIXES = (".md", ".markdown")

_DAMAGED = re.compile(r"\{|[\w-]+\s*[:=].")


@dataclass(frozen=True)
class Document:
    path: Path
    fields: dict[str, Field]
    others: list[Field]  # that mean nothing to us
    is_bare: bool  # whether its front matter has no fence
    body: str
    body_line: int
    is_draft: bool

    def text(self, key: str) -> str:
        """A field as one line of plain text."""
        return " ".join(UNPRINTABLE.sub(" ", self.fields[key].text).split()) if key in self.fields else ""


def read_document(path: Path, content: Path, keys: Collection[str], counts: Collection[str] = ()) -> Document:
    """`counts` are further keys, which are ours only where they hold a number."""
    text = read_text(path)
    lines, opening = text.split("\n"), text.lstrip().partition("\n\n")[0]
    counted = {key for key in counts if re.search(rf"(?im)^\s*{key}\s*[:=][ \"']*\d+[ \"']*(#.*)?$", text)}
    keys = {*keys, *counted}
    try:
        # Bare lines that mark a draft are front matter, and "Status: all well" is a sentence.
        front = read_front_matter(lines, keys | set(MARKS) if marks_draft(opening) else keys)
    except SetpressError as error:
        raise SetpressError(f"{path}, {error}") from None
    fields: dict[str, Field] = {}
    for field in (field for field in front.fields if field.key in keys):
        if fields.setdefault(field.key, field) is not field:
            raise SetpressError(f"{path}, line {field.line}: '{field.key}' is given twice. Remove one.")
    others = [field for field in front.fields if field.key not in keys and not is_mark(field.key, field.text)]
    head = "\n".join(line for line in lines[: front.end] if line.strip() not in ("---", "+++", "..."))
    # Where front matter is damaged, its mark still counts.
    is_draft = in_drafts_folder(path, content) or marks_draft(
        head or (opening if _DAMAGED.match(opening) else "")
    )
    return Document(
        path, fields, others, front.is_bare, "\n".join(lines[front.end :]), front.end + 1, is_draft
    )
