"""What a book's file asks of its cover."""

import re
from pathlib import Path

from generator.content.book_file import BookFile, CoverEntry
from generator.content.colours import as_hex
from generator.errors import Report, SetpressError
from generator.paper.book.model import Cover, Section
from generator.paper.book.text import read_text_section
from generator.theme.theme import Theme

_BEFORE_A_PARAGRAPH = re.compile(r"\n\s*(?=[-•*\n])")  # a blank line, or a line that starts with a bullet


def cover_of(file: BookFile, theme: Theme, report: Report) -> Cover:
    """Without its sample, which has to wait for the book's own puzzles."""
    entry = file.cover or CoverEntry(
        file.settings, style=None, colour=None, picture=None, badge="", back=None
    )
    with entry.settings.at("colour"):
        colour = as_hex(entry.colour or theme.data["colours"]["light"]["accent"])
    style = entry.style or "pattern"
    if style == "plain" and (entry.picture or entry.badge):
        report(f"{file.path}, cover.style: a plain cover has no picture or badge. Choose pattern or band.")
    if (entry.back or file.back_cover) and not file.settings.values.get("kdp"):
        report(
            f"{file.path}: the text for the back cover isn't printed. Only a book with kdp has a back cover. "
            "Set kdp, or remove the text."
        )
    if entry.back and file.back_cover:
        report(f"{file.path}, back_cover: cover.back is printed instead of this text. Remove one of the two.")
    back = (
        _markdown(entry.back, file.title, theme, report)
        if entry.back
        else _plain(file.back_cover, file.title)
    )
    return Cover(style=style, colour=colour, picture=entry.picture, badge=entry.badge, back=back, sample=None)


def _markdown(path: Path, title: str, theme: Theme, report: Report) -> Section:
    """Without a heading of its own, it has the book's title."""
    section = read_text_section(path, "", theme, report, usual_title=title)
    if section.key or section.has_footnotes:
        raise SetpressError(
            f"{path}: a back cover has no place for a footnote or a puzzle's answer. Take it out."
        )
    return section


def _plain(text: str, title: str) -> Section:
    paragraphs = [" ".join(part.split()) for part in _BEFORE_A_PARAGRAPH.split(text)]
    return Section(title, text=tuple({"level": 0, "spans": [{"text": each}]} for each in paragraphs if each))
