"""Finding `setpress` blocks among a Markdown file's lines, before Python-Markdown has parsed them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.reading.markdown import is_block

MARGIN = " \t>"  # what may stand before a line's own text

_FENCE = re.compile(r"(?P<margin>[ \t>]*)(?P<marks>`{3,}|~{3,})(?P<info>[^`]*)")
# What makes the lines indented under it its own, and not code: an item, a definition, an admonition or a tab.
_CONTAINER = re.compile(r"[ \t>]*([-*+:]|\d+[.)]|!!!|\?\?\?\+?|===[!+]*)\s")
_INDENT = 4  # spaces, for a container's content or for code


class Fenced(NamedTuple):
    start: int  # the index of the opening fence
    end: int | None  # and of the closing one, if there is one
    marks: str
    margin: str  # that keeps the block inside its quotation or container


def our_blocks(lines: list[str]) -> Iterator[Fenced]:
    """Other fences are followed too, since a block that is only shown inside one is no block."""
    start = 0
    opening = None
    for index, line in enumerate(lines):
        fence = _FENCE.fullmatch(line.rstrip())
        if not fence:
            continue
        if opening is None:
            if not _is_indented_code(lines, index):
                start = index
                opening = fence
        elif _closes(fence, opening):
            if is_block(opening["info"]):
                is_nested = ">" in opening["margin"] or _container_of(lines, start) is not None
                yield Fenced(start, index, opening["marks"], opening["margin"] if is_nested else "")
            opening = None
    if opening and is_block(opening["info"]):
        yield Fenced(start, None, opening["marks"], "")


def _closes(fence: re.Match[str], opening: re.Match[str]) -> bool:
    is_long_enough = fence["marks"].startswith(opening["marks"])
    return is_long_enough and not fence["info"] and _depth(fence[0]) < _depth(opening[0]) + _INDENT


def _depth(line: str) -> int:
    """How far a line is indented, within its innermost quotation."""
    margin = line[: len(line) - len(line.lstrip(MARGIN))]
    _, _, inside_quotation = margin.rpartition(">")
    return len(inside_quotation.expandtabs(_INDENT))


def _container_of(lines: list[str], index: int) -> str | None:
    """The nearest line above that is less indented, if it is one that holds others."""
    depth = _depth(lines[index])
    if depth == 0:
        return None
    for above in range(index - 1, -1, -1):
        line = lines[above]
        if line.strip(MARGIN) and _depth(line) < depth:
            return line if _CONTAINER.match(line) else None
    return None


def _is_indented_code(lines: list[str], index: int) -> bool:
    container = _container_of(lines, index)
    content_depth = _depth(container) + _INDENT if container else 0
    return _depth(lines[index]) >= content_depth + _INDENT
