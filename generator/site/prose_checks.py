"""What a reader would find wrong with a finished page: links that lead nowhere, and marks left raw."""

import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from generator.content.attachments import may_be_published
from generator.markup.prose.body import Prose
from generator.markup.prose.contents import Contents
from generator.markup.prose.links import content_path, is_relative, path_in_site, without_query
from generator.site.renderer import Renderer

# A text with none of these needn't be converted to be checked.
_MAY_BE_WRONG = re.compile(r"[\[<{`\\*~]|#[^#\s]|\n *[-=]+ *(?:\n|$)|://|%%")
# Other programs' marks, each with what to do about it.
_RAW = {
    r"\[\[[^\[\]\n]+\]\]": "Write a link like [text](page.md).",
    r"\{\{[<%\s-]*[A-Za-z.][^{}]*\}\}|\{%[^{}]*%\}": "Pages aren't templates: write what it stands for.",
    r"\[[^\[\]\n]+\]\[[^\[\]\n]*\]|\[\^[^\[\]\s]+\]": "Add the line that defines it.",
    r"\[![A-Za-z]+\]": "An alert starts with a line of just > [!NOTE], TIP, IMPORTANT, WARNING or CAUTION.",
    r"%%[^%]+%%": "Remove it, or readers will see the comment.",
    r"///Footnotes Go Here///": "Remove it: footnotes come at the end.",
}
_CODE = re.compile(r"(`+|~~~+).+?\1", re.DOTALL)
_NOT_IDS = (":~:", "fnref:")  # how a fragment starts if it names some text, or leads back from a footnote
_ENOUGH_TO_FIND = 12  # characters


class _Converted(NamedTuple):
    page: Contents
    notices: list[str]  # about its Markdown and its cards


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
        page, notices = self._converted(prose)
        yield from notices
        for pattern, remedy in _RAW.items():
            for raw in dict.fromkeys(re.findall(pattern, page.text)):
                yield f"{self._where(prose, raw)}: {' '.join(raw.split())} is shown as it is. {remedy}"
        for address in dict.fromkeys(page.addresses):
            problem = self._link_problem(address, prose)
            if problem:
                yield f"{self._where(prose, address)}: the link to {unquote(address)} {problem}"

    def _convert(self, prose: Prose) -> _Converted:
        notices: list[str] = []
        html = self._renderer.as_typed(prose, notices.append)
        return _Converted(Contents(html), notices)

    def _link_problem(self, address: str, prose: Prose) -> str | None:
        place = without_query(address)
        _, _, fragment = address.partition("#")
        if not place:
            return self._fragment_problem(fragment, prose)
        site = self._renderer.site
        path = path_in_site(place, prose, site.published, site.base_url)
        if path is None or (path not in self._paths and self._is_held_back(place, prose)):
            return None
        if path not in self._paths:
            path = posixpath.normpath(f"./{path}/index.html")
        if path not in self._paths and self._is_a_file(place, prose):
            return "is to a file that isn't published. If readers are meant to have it, put it in pages/."
        if path not in self._paths:
            return "leads nowhere in the site. Add the file, or correct the link."
        if fragment and path in self._pages:
            return self._fragment_problem(fragment, self._pages[path])
        return None

    def _is_a_file(self, place: str, prose: Prose) -> bool:
        return is_relative(place) and (self._renderer.content / content_path(place, prose)).is_file()

    def _is_held_back(self, place: str, prose: Prose) -> bool:
        return self._is_a_file(place, prose) and may_be_published(content_path(place, prose))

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
    return _CODE.sub(lambda code: re.sub(".", " ", code[0]), body)
