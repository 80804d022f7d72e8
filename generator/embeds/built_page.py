"""Finding our blocks and inline cards in a page that another generator has built.

To that generator they were only code. The page is never written out again from a parse: each find has its
place in the text, so that every other byte can stay as it is.
"""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate

Attributes = list[tuple[str, str | None]]

_OUR_LANGUAGE = re.compile(r"(?:^|\s)(?:language-|lang-)?setpress(?:\s|$)", re.IGNORECASE)
_NAMES_A_LANGUAGE = ("class", "data-lang", "data-language")
_WRAPPER_END = re.compile(r"\s*</div\s*>", re.IGNORECASE)
_HOLDS_NO_TAGS = ("textarea", "title", "xmp")  # besides a script and a style, which the parser knows


@dataclass
class Code:
    """A `<pre>` element, or a `<code>` element outside one."""

    tag: str
    start: int
    end: int = 0
    is_ours: bool = False  # whether it is labelled with our language
    pieces: list[str] = field(default_factory=list)
    wrappers: list[int] = field(default_factory=list)  # where each of a highlighter's boxes around it starts

    @property
    def text(self) -> str:
        return "".join(self.pieces)


class BuiltPage(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.finds: list[Code] = []  # our blocks, and every span of code, in order
        self.body_end = len(html)
        self._html = html
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._open: Code | None = None
        self._wrappers: list[tuple[int, bool]] = []  # just opened: where each starts, and whether it is ours
        self._inside = ""  # an element whose content is only text
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        if self._inside:
            return
        if self._open:
            self._open.is_ours |= tag == "code" and _is_ours(attrs)
            if tag == "br":
                self._open.pieces.append("\n")
        elif tag == "div" and _is_wrapper(attrs):
            self._wrappers.append((self._offset(), _is_ours(attrs)))
            return
        elif tag == "pre":
            is_ours = _is_ours(attrs) or any(is_ours for _, is_ours in self._wrappers)
            starts = [start for start, _ in self._wrappers]
            self._open = Code(tag, self._offset(), is_ours=is_ours, wrappers=starts)
        elif tag == "code":
            self._open = Code(tag, self._offset())
        elif tag in _HOLDS_NO_TAGS:
            self._inside = tag
        self._wrappers = []

    def handle_endtag(self, tag: str) -> None:
        self._wrappers = []
        if self._inside:
            if tag == self._inside:
                self._inside = ""
        elif self._open and tag == self._open.tag:
            self._finish(self._open)
            self._open = None
        elif tag == "body":
            self.body_end = self._offset()

    def handle_data(self, data: str) -> None:
        if self._open:
            self._open.pieces.append(data)
        elif data.strip():
            self._wrappers = []

    def _finish(self, code: Code) -> None:
        """A box that holds nothing but the code goes with it."""
        code.end = self._html.index(">", self._offset()) + 1
        for start in reversed(code.wrappers):
            wrapper_end = _WRAPPER_END.match(self._html, code.end)
            if not wrapper_end:
                break
            code.start = start
            code.end = wrapper_end.end()
        if code.tag == "code" or code.is_ours:
            self.finds.append(code)

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column


def _is_ours(attrs: Attributes) -> bool:
    return any(name in _NAMES_A_LANGUAGE and _OUR_LANGUAGE.search(value or "") for name, value in attrs)


def _is_wrapper(attrs: Attributes) -> bool:
    return "highlight" in (dict(attrs).get("class") or "")
