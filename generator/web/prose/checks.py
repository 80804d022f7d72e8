"""What a reader would find wrong with a finished page: links that lead nowhere, and marks left raw."""

import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from generator.content.attachments import may_be_published
from generator.web.model import Prose
from generator.web.prose.markup import CANDIDATE, content_path, converted, is_relative, site_path
from generator.web.renderer import Renderer

# A text with none of these needn't be converted to be checked.
_MAY_BE_WRONG = re.compile(r"[\[<{`\\]|://|%%")
# Other programs' marks, each with what to do about it.
_RAW = {
    r"\[\[[^\[\]\n]+\]\]": "Write a link like [text](page.md).",
    r"\{\{[<%\s-]*[A-Za-z.][^{}]*\}\}|\{%[^{}]*%\}": "Pages aren't templates: write what it stands for.",
    r"\[[^\[\]\n]+\]\[[^\[\]\n]*\]|\[\^[^\[\]\s]+\]": "Add the line that defines it.",
    r"\[![A-Za-z]+\]": "Write it as a word in **bold**.",
    r"%%[^%]+%%": "Remove it, or readers will see the comment.",
    r"\S*\\(?=\n)": "To break a line, end it with two spaces.",
}
_CODE = re.compile(r"(`+|~~~+).+?\1", re.DOTALL)
_QUOTED_SPAN = re.compile(r"in `(.*?)`", re.DOTALL)
_LITERAL_TAGS = ("code", "pre", "script", "style", "textarea")
_IDS_OF_EVERY_PAGE = ("", "top", "main")
_NOT_IDS = (":~:", "fnref:")  # how a fragment starts if it names some text, or leads back from a footnote
_ENOUGH_TO_FIND = 12  # characters


class _Page(HTMLParser):
    """What finished HTML holds."""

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


class _Converted(NamedTuple):
    page: _Page
    # Notices. One about a block names its line, and one about inline cards quotes their span.
    about_cards: list[str]


class Checker:
    def __init__(self, renderer: Renderer, paths: Collection[str], pages: dict[str, Prose]) -> None:
        """`paths` are all of the site's, and `pages` has the publisher's own among them."""
        self._renderer = renderer
        self._paths = paths
        self._pages = pages
        self._converted = cache(self._convert)

    def notices(self, prose: Prose) -> Iterator[str]:
        """An error that would fail a build is raised, and not yielded."""
        if not _MAY_BE_WRONG.search(prose.body):
            return
        page, about_cards = self._converted(prose)
        for message in about_cards:
            span = _QUOTED_SPAN.match(message)
            yield f"{self._where(prose, span[1])}: {message} It is shown as code." if span else message
        for pattern, remedy in _RAW.items():
            for raw in dict.fromkeys(re.findall(pattern, page.text)):
                yield f"{self._where(prose, raw)}: {' '.join(raw.split())} is shown as it is. {remedy}"
        for address in dict.fromkeys(page.addresses):
            problem = self._link_problem(address, prose)
            if problem:
                yield f"{self._where(prose, address)}: the link to {unquote(address)} {problem}"

    def _convert(self, prose: Prose) -> _Converted:
        about_cards: list[str] = []
        html = converted(prose, self._renderer.content, self._renderer.figures, about_cards.append)
        return _Converted(_Page(html), about_cards)

    def _link_problem(self, address: str, prose: Prose) -> str | None:
        before_fragment, _, fragment = address.partition("#")
        place, _, _query = before_fragment.partition("?")
        if not place:
            return self._fragment_problem(fragment, prose)
        path = self._path_to_check(place, prose)
        if path is None:
            return None
        if path not in self._paths:
            path = posixpath.normpath(f"./{path}/index.html")
        if path not in self._paths and self._is_a_file(place, prose):
            return "is to a file that isn't published. Move the file beside this one, and link to it there."
        if path not in self._paths:
            return "leads nowhere in the site. Add the file, or correct the link."
        if fragment and path in self._pages:
            return self._fragment_problem(fragment, self._pages[path])
        return None

    def _is_a_file(self, place: str, prose: Prose) -> bool:
        return is_relative(place) and (self._renderer.content / content_path(place, prose)).is_file()

    def _path_to_check(self, place: str, prose: Prose) -> str | None:
        """Where in the site an address leads.

        None if it leaves the site, or is to a file that is held back.
        """
        site = self._renderer.site
        if is_relative(place):
            path = site_path(place, prose, site.published)
            is_held_back = (
                path not in self._paths
                and self._is_a_file(place, prose)
                and may_be_published(content_path(place, prose))
            )
            return None if is_held_back else path
        if place.startswith("//"):
            return None
        base = site.base_url or "/"
        for top in (base, urlsplit(base).path):
            if place.startswith(top):
                return unquote(place.removeprefix(top))
        return None

    def _fragment_problem(self, fragment: str, target: Prose) -> str | None:
        if unquote(fragment) in self._converted(target).page.ids or fragment.startswith(_NOT_IDS):
            return None
        return (
            "names no heading there. After the #, write the heading in lower case, with hyphens for spaces."
        )

    def _where(self, prose: Prose, text: str) -> str:
        """The file, and the line on which some text of its finished page was most likely typed."""
        without_code = _without_code(prose.body)
        spellings = (f"({text}", text, unquote(text), text[:_ENOUGH_TO_FIND])
        start = next((without_code.index(each) for each in spellings if each in without_code), 0)
        line = prose.line + prose.body.count("\n", 0, start)
        return f"{self._renderer.content / prose.source}, line {line}"


@lru_cache(maxsize=1)  # one page may have thousands of notices
def _without_code(body: str) -> str:
    """Spans of inline cards stay, as a notice may be about one."""

    def blanked(code: re.Match[str]) -> str:
        return code[0] if code[0].startswith(f"{code[1]}cards:") else re.sub(".", " ", code[0])

    return _CODE.sub(blanked, body)
