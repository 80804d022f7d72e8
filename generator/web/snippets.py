"""What bloggers paste: a puzzle as a frame, a script, plain HTML, Markdown or an email."""

import re
from functools import cache, cached_property, lru_cache
from urllib.parse import quote

from markupsafe import Markup

from generator.art.faces import face_of
from generator.art.svg import card_svg
from generator.games import Game
from generator.puzzles.puzzle import Puzzle
from generator.web.model import Day, Section
from generator.web.templates import Templates

FRAME_SIZE = 640, 840  # fits the default board with all that comes under it
_TEMPLATES = {
    "iframe": "iframe.html",
    "script": "script.html",
    "markdown": "markdown.md",
    "email": "email.html",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>&\"'~$|{}!#]")


class Snippets:
    def __init__(self, templates: Templates, mono: bool = False) -> None:
        self._templates, self.mono = templates, mono
        self.data_url = cache(self._data_url)
        self.title = lru_cache(1)(self._title)

    def html(self, puzzle: Puzzle, title: str = "") -> str:
        """Self-contained, and on one line, as blog editors turn line breaks into paragraphs."""
        return self._templates.render(
            "snippets/html.html", puzzle=puzzle, title=title, snippets=self
        ).replace("\n", "")

    def hosted(
        self, kind: str, base_url: str, section: Section, day: Day | None, scheme: str | None = None
    ) -> str:
        """A snippet that shows the site's own files: that day's, or with no day, whichever is today's."""
        return self._templates.render(
            f"snippets/{_TEMPLATES[kind]}",
            base_url=base_url,
            url=base_url + (day.folder if day else f"{section.name}/"),
            title=self.title(day) if day else section.title,
            section=section,
            day=day,
            scheme=scheme,
            size=FRAME_SIZE,
            plain=_plain,
        ).strip()

    def _title(self, day: Day) -> str:
        words = self._templates.words
        return words.say("puzzle.title", series=day.section.title, date=words.date(day.date))

    @cached_property
    def styles(self) -> Markup:
        css = self._templates.render("snippets/html.css")
        return Markup(re.sub(r"\s*([{}])\s*", r"\1", re.sub(r";\s*", "!important;", css)))

    def _data_url(self, game: Game, card: str) -> Markup:
        """A picture is out of reach of the host's style sheet, which could recolour inline SVG."""
        svg = re.sub(
            "<title>.*</title>",
            "",
            card_svg(face_of(game, self._templates.theme, self.mono), card),
            flags=re.DOTALL,
        )
        return Markup("data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=:/"))

    @staticmethod
    def scrambled(text: str) -> Markup:
        """Character references, so that whoever pastes the snippet doesn't read the answers in it."""
        return Markup("".join(c if c == " " else f"&#{ord(c)};" for c in text))


def _plain(text: str) -> str:
    """Text that every dialect of Markdown leaves as text. They don't agree on backslashes."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", text)
