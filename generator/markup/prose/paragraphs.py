"""Very long paragraphs, for Python-Markdown.

It reads a paragraph again from its start after each link or emphasis, which takes quadratic time. So a long
one is cut into pieces first, at spaces that no mark reaches across.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

# Python-Markdown runs its processors from the highest priority down, and reads inline marks at 20.
_BEFORE_INLINE_MARKS = 21
_AFTER_INLINE_MARKS = 19

_CUT = "setpress-cut"  # an empty element, between two pieces
# In characters.
_PIECE = 1000
_LONGEST_SPAN = 8000  # a mark that is still open after so many is taken to be a stray

_WORD = re.compile(r"\S*\s*")  # with the space after it
_BRACKETS = (("[", "]"), ("(", ")"), ("<", ">"))
# Marks that open a span, and close it again.
_TOGGLE = re.compile(r"(?<=[^\s*])\*+ | \*+(?=[^\s*]) | `+ | ~~ | \b_+ | _+\b", re.VERBOSE)


def add_cuts(md: Markdown) -> None:
    md.treeprocessors.register(_Cutter(md), "cut", _BEFORE_INLINE_MARKS)
    md.treeprocessors.register(_Joiner(md), "join", _AFTER_INLINE_MARKS)


class _Cutter(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in list(root.iter()):
            text = element.text
            if not text or len(text) <= _LONGEST_SPAN or isinstance(text, AtomicString):
                continue
            element.text, *others = _pieces(text)
            for place, piece in enumerate(others):
                cut = Element(_CUT)
                cut.tail = piece
                element.insert(place, cut)


class _Joiner(Treeprocessor):
    def run(self, root: Element) -> None:
        for parent in [element for element in root.iter() if element.find(_CUT) is not None]:
            kept: list[Element] = []
            for child in parent:
                if child.tag != _CUT:
                    kept.append(child)
                elif kept:
                    kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
                else:
                    parent.text = (parent.text or "") + (child.tail or "")
            parent[:] = kept


def _pieces(text: str) -> Iterator[str]:
    start = 0
    open_brackets = 0
    open_toggles: set[str] = set()
    for word in _WORD.finditer(text):
        open_brackets += sum(word[0].count(left) - word[0].count(right) for left, right in _BRACKETS)
        open_brackets = max(0, open_brackets)
        for toggle in _TOGGLE.findall(word[0]):
            open_toggles ^= {toggle}
        length = word.end() - start
        is_safe = not open_brackets and not open_toggles
        is_overdue = length > _LONGEST_SPAN and (word[0].endswith("\n") or length > 2 * _LONGEST_SPAN)
        if (is_safe and length > _PIECE) or is_overdue:
            yield text[start : word.end()]
            start = word.end()
            open_brackets = 0
            open_toggles = set()
    if start < len(text):
        yield text[start:]
