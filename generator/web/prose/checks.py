"""What a reader would find wrong with a finished page: links that lead nowhere, and marks left raw."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from generator.web.model import Prose
from generator.web.prose.markup import CANDIDATE, content_path, converted, is_relative, site_path
from generator.web.renderer import Renderer

_MAY_BE_WRONG = re.compile(r"[\[<{`\\]|://|%%")
_RAW = {
    r"\[\[[^\[\]\n]+\]\]": "Write a link like [text](page.md).",
    r"\{\{[<%\s-]*[A-Za-z.][^{}]*\}\}|\{%[^{}]*%\}": "Pages aren't templates: write what it stands for.",
    r"\[[^\[\]\n]+\]\[[^\[\]\n]*\]|\[\^[^\[\]\s]+\]": "Add the line that defines it.",
    r"\[![A-Za-z]+\]": "Write it as a word in **bold**.",
    r"%%[^%]+%%": "Remove it, as a page keeps no comment from its readers.",
    r"\S*\\(?=\n)": "To break a line, end it with two spaces.",
}
_CODE = re.compile(r"(?s)(`+|~~~+)(?!cards:).+?\1")
_LITERAL = ("code", "pre", "script", "style", "textarea")


class _Page(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.ids = {"", "top", "main"}
        self.text = ""
        self._literal = 0
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._literal += tag in _LITERAL
        for name, value in ((name, value or "") for name, value in attrs):
            if name in ("id", "name"):
                self.ids.add(value)
            elif name in ("href", "src", "poster", "data"):
                self.addresses.append(value.strip())
            elif name == "srcset":
                self.addresses += [each[2] for each in CANDIDATE.finditer(value)]

    def handle_endtag(self, tag: str) -> None:
        self._literal -= tag in _LITERAL and self._literal > 0

    def handle_data(self, data: str) -> None:
        self.text += " " if self._literal else data


class Checker:
    def __init__(self, renderer: Renderer, paths: Collection[str], pages: dict[str, Prose]) -> None:
        """`paths` are all of the site's, and `pages` has the publisher's own among them."""
        self._renderer, self._paths, self._pages = renderer, paths, pages
        self._read = cache(self._finished)

    def notices(self, prose: Prose) -> Iterator[str]:
        """It raises what would fail a build."""
        if not _MAY_BE_WRONG.search(prose.body):
            return
        page, unread = self._read(prose)
        for message in unread:
            yield f"{self._where(prose, message.split('`')[1])}: {message} It is shown as code."
        for pattern, problem in _RAW.items():
            for raw in dict.fromkeys(re.findall(pattern, page.text)):
                yield f"{self._where(prose, raw)}: {' '.join(raw.split())} is shown as it is. {problem}"
        for address in dict.fromkeys(page.addresses):
            if fault := self._problem(address, prose, page):
                yield f"{self._where(prose, address)}: the link to {unquote(address)} {fault}"

    def _finished(self, prose: Prose) -> tuple[_Page, list[str]]:
        unread: list[str] = []
        return _Page(converted(prose, self._renderer.snippet, unread.append)), unread

    def _problem(self, address: str, prose: Prose, page: _Page) -> str | None:
        site, (place, _, fragment) = self._renderer.site, address.partition("#")
        place, base = place.partition("?")[0], site.base_url or "/"
        if not place:
            return self._missing(fragment, page)
        if is_relative(place):
            path = site_path(place, prose, site.published)
            if path not in self._paths and (self._renderer.content / content_path(place, prose)).is_file():
                return None  # it waits for its day, or is a draft
        elif top := next((top for top in (base, urlsplit(base).path) if place.startswith(top)), None):
            path = unquote(place.removeprefix(top))
        else:
            return None
        if place.startswith("//"):
            return None
        path = next(
            (each for each in (path, f"{path.rstrip('/')}/index.html".lstrip("./")) if each in self._paths),
            "",
        )
        if not path:
            return "leads nowhere in the site. Add the file, or correct the link."
        return (
            self._missing(fragment, self._read(self._pages[path])[0])
            if fragment and path in self._pages
            else None
        )

    def _missing(self, fragment: str, page: _Page) -> str | None:
        is_there = unquote(fragment) in page.ids or fragment.startswith((":~:", "fnref:"))
        return (
            None
            if is_there
            else "names no heading there. Write a heading in lower case, with hyphens for spaces."
        )

    def _where(self, prose: Prose, text: str) -> str:
        body = _CODE.sub(lambda code: re.sub(".", " ", code[0]), prose.body)
        starts = (body.find(each) for each in (f"({text}", text, unquote(text), text[:12]))
        line = prose.line + prose.body.count("\n", 0, next((start for start in starts if start >= 0), 0))
        return f"{self._renderer.content / prose.source}, line {line}"
