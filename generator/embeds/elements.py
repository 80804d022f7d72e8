"""The elements of a page that another generator has built, each with its place in the page's text.

The page is never written out again from a parse, so that every byte that isn't ours can stay as it is.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate

_NEVER_CLOSED = frozenset(
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"]
)
_HOLDS_NO_TAGS = ("textarea", "title", "xmp")  # besides a script and a style, which the parser knows
_CLOSED_BY = {"td": ("td",), "tr": ("td", "tr")}  # a minifier leaves out these end tags
# Python's parser ends these elsewhere than a browser does, and each release of it differently.
_COMMENT = re.compile(r"<!--(?:-?>|.*?--!?>|.*)", re.DOTALL)
_DECLARATION = re.compile(r"<![^>]*>?")


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    start: int
    end: int | None = None  # None if it has no end tag
    children: "list[Element | str]" = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").lower().split()

    @property
    def text(self) -> str:
        return "".join(node for node in self.contents() if isinstance(node, str))

    def contents(self, without: "Callable[[Element], bool] | None" = None) -> "Iterator[Element | str]":
        """All that is inside it, in order. An element that is left out takes its own contents with it."""
        waiting = self.children[::-1]
        while waiting:
            node = waiting.pop()
            if isinstance(node, Element):
                if without and without(node):
                    continue
                waiting += reversed(node.children)
            yield node


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = Element("", {}, parent=None, start=0)
        self.body_end = len(html)
        self._html = html
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._open = [self.root]
        self._open_tags: Counter[str] = Counter()
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._open[-1].tag in _HOLDS_NO_TAGS:
            return
        while self._open[-1].tag in _CLOSED_BY.get(tag, ()):
            self._close_innermost()
        attributes = {name: value or "" for name, value in attrs}
        element = Element(tag, attributes, parent=self._open[-1], start=self._offset())
        self._open[-1].children.append(element)
        if tag in _NEVER_CLOSED:
            element.end = element.start + len(self.get_starttag_text() or "")
        else:
            self._open.append(element)
            self._open_tags[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        innermost = self._open[-1].tag
        if innermost in _HOLDS_NO_TAGS and tag != innermost:
            return
        if tag == "body":
            self.body_end = self._offset()
        if not self._open_tags[tag]:
            return
        while self._open[-1].tag != tag:
            self._close_innermost()
        self._close_innermost().end = self._html.index(">", self._offset()) + 1

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)

    def parse_comment(self, i: int, report: bool = True) -> int:
        return self._end_of(_COMMENT, i)

    def parse_html_declaration(self, i: int) -> int:
        return self._end_of(_DECLARATION, i)

    def _end_of(self, pattern: re.Pattern[str], start: int) -> int:
        match = pattern.match(self.rawdata, start)
        assert match  # the parser has seen how it starts
        return match.end()

    def _close_innermost(self) -> Element:
        element = self._open.pop()
        self._open_tags[element.tag] -= 1
        return element

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
