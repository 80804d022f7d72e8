"""Drafts and Markdown that are saved under another name than a page's or a note's.

Such a file would otherwise be copied to the site as it is.
"""

import re
from pathlib import Path
from typing import NamedTuple

from generator.content.attachments import is_media
from generator.content.document import Document
from generator.content.drafts import opens_as_draft
from generator.content.slips import misspells_a_mark
from generator.files import MAX_TEXT_BYTES, start_of

_MARKDOWN_IN_NAME = re.compile(r"\.(md|markdown|mdx|mdown|mdwn|mkd|mkdn|qmd|rmd)(?![a-z0-9])", re.IGNORECASE)
_MADE_FROM_MARKDOWN = (".html", ".htm", ".docx", ".epub")  # as in rules.md.html
_PLAIN_SUFFIXES = ("", ".txt", ".text")
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)\s*\n[\w-]+\s*[:=]")


class Manuscript(NamedTuple):
    document: Document
    notice: str


def manuscript_at(path: Path) -> Manuscript | None:
    """None for an ordinary file."""
    head = start_of(path)
    if opens_as_draft(head) or misspells_a_mark(head.split("\n")):
        notice = f"{path} isn't published, because it is marked as a draft."
    elif _is_markdown(path, head):
        notice = (
            f"{path} isn't published, because it seems to be Markdown. To show it, end its name with .md."
        )
    else:
        return None
    body = start_of(path, MAX_TEXT_BYTES)
    document = Document(path, fields={}, others=[], is_bare=False, body=body, body_line=1, is_draft=True)
    return Manuscript(document, notice)


def _is_markdown(path: Path, head: str) -> bool:
    suffix = path.suffix.lower()
    if is_media(path.name) or suffix in _MADE_FROM_MARKDOWN or ".well-known" in path.parts:
        return False
    if _MARKDOWN_IN_NAME.search(path.name):
        return True
    return suffix in _PLAIN_SUFFIXES and bool(_FRONT_MATTER.match(head))
