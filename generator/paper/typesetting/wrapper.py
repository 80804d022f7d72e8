"""KDP's wrap-around cover: the back, the spine and the front on one sheet."""

import re

from generator.art.theme import Theme
from generator.paper.book.model import Book
from generator.paper.book.sizes import INCH, KDP, PAPERS
from generator.paper.fitting.plan import Plan
from generator.paper.typesetting.pages import PageData
from generator.paper.typesetting.typesetter import typesetting

_BLEED = 0.125 * INCH
_FEWEST_PAGES_FOR_SPINE_TEXT = 80
# The width of a card, as shares of the page's width and height. The smaller counts.
_CARD_BY_WIDTH = 0.34
_CARD_BY_HEIGHT = 0.2
_BEFORE_A_PARAGRAPH = re.compile(r"\n\s*(?=[-•*\n])")  # a blank line, or a line that starts with a bullet


def wrapper_pdf(book: Book, plan: Plan, theme: Theme, stock: str) -> bytes:
    """It is in colour whatever the interior's ink. Its cards look as they do inside."""
    pages = len(plan.volumes[0])
    width, height = PAPERS[book.style.paper]
    colours = theme.data["colours"]["light"]
    paragraphs = [" ".join(part.split()) for part in _BEFORE_A_PARAGRAPH.split(book.back_cover)]
    with typesetting(theme, book.style.mono, "rgb") as typesetter:
        data = PageData(book, plan, typesetter)
        wrapper = {
            "bleed": _BLEED,
            "spine": pages * KDP[stock].spine_per_page,
            "has_spine_text": pages >= _FEWEST_PAGES_FOR_SPINE_TEXT,
            "subtitle": book.subtitle,
            "back": [paragraph for paragraph in paragraphs if paragraph],
            "ground": colours["accent"],
            "paper": colours["page"],
            **data.fan(min(_CARD_BY_WIDTH * width, _CARD_BY_HEIGHT * height)),
        }
        return typesetter.file("wrapper.typ", data.shared(None, is_loose=False) | {"wrapper": wrapper})
