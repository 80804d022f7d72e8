"""What a page or note holds once it is HTML: its links, ids and text."""

from functools import lru_cache
from html.parser import HTMLParser

from generator.errors import SetpressError
from generator.markup.prose.links import CANDIDATE

_LITERAL_TAGS = ("code", "pre", "script", "style", "textarea")
_IDS_OF_EVERY_PAGE = ("", "top", "main")
_BODIES_REMEMBERED = 10_000  # since the preview asks again after every edit


class Contents(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.ids = set(_IDS_OF_EVERY_PAGE)
        self.text = ""  # outside code and the like
        self._open_literals = 0
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _LITERAL_TAGS:
            self._open_literals += 1
        if tag == "use":  # a card's shape, which the whole page defines
            return
        for name, value in attrs:
            value = value or ""
            if name in ("id", "name"):
                self.ids.add(value)
            elif name in ("href", "src", "poster", "data"):
                self.addresses.append(value.strip())
            elif name == "srcset":
                self.addresses += [candidate["address"] for candidate in CANDIDATE.finditer(value)]

    def handle_endtag(self, tag: str) -> None:
        if tag in _LITERAL_TAGS and self._open_literals:
            self._open_literals -= 1

    def handle_data(self, data: str) -> None:
        self.text += " " if self._open_literals else data


@lru_cache(_BODIES_REMEMBERED)
def addresses_in(body: str) -> list[str]:
    """All that a reader could follow or load from this Markdown. Code and comments link to nothing."""
    from generator.markup.prose.parser import html_of, parse  # slow to import, and many sites have no prose

    try:
        return Contents(html_of(parse(body))).addresses
    except SetpressError:  # which the making of its page reports
        return []
