"""Markdown inside HTML, where no blank line sets it apart.

GitHub takes everything from a tag to the next blank line for HTML. Here the HTML also ends after a tag that
has the attribute `markdown`, and before a `setpress` block.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block

from generator.reading.markdown import is_block

_MARKED_TAG = re.compile(
    r"""
    (?P<start> < (?P<name> \w+ ) \b (?: [^<>"'] | "[^"]*" | '[^']*' )*? )
    \s markdown (?: = ["']? (?P<value> 1|block|span|markdown ) ["']? )? (?= [\s>] )
    (?P<end> [^<>]* > )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_HOLDS_ONLY_TEXT = re.compile(r"p|h[1-6]|li|dd|dt|td|th|legend|address|summary", re.IGNORECASE)
_SUMMARY = re.compile(r"<summary\b.*</summary>", re.IGNORECASE)
_LITERAL = re.compile(r"<(?:[!?]|(?:pre|script|style|textarea)\b)", re.IGNORECASE)
_FENCE = re.compile(r"(?:`{3,}|~{3,})(?P<info>[^`]*)")


def inside_html_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("html_block", "inside_html", _read_html)


def _read_html(state: StateBlock, start: int, end: int, _is_only_asking: bool) -> bool:
    first = _text_of(state, start)
    if not first.startswith("<") or _LITERAL.match(first):
        return False
    if not html_block(state, start, _end_of_html(state, start, end), False):
        return False
    token = state.tokens[-1]
    token.content, marked_tags = _MARKED_TAG.subn(r"\g<start>\g<end>", token.content)
    if marked_tags:
        # The tags pass through as inline HTML, and any words between them are read as Markdown.
        token.type = "inline"
        token.children = []
    return True


def _end_of_html(state: StateBlock, start: int, end: int) -> int:
    """The line after its last."""
    for line in range(start, end):
        text = _text_of(state, line)
        fence = _FENCE.fullmatch(text)
        if not text or (fence and is_block(fence["info"])):
            return line
        if _opens_blocks(text):
            has_summary = line + 1 < end and _SUMMARY.fullmatch(_text_of(state, line + 1))
            return line + 2 if has_summary else line + 1
    return end


def _opens_blocks(text: str) -> bool:
    """Whether the line ends with a marked tag that can hold paragraphs."""
    tag = _MARKED_TAG.search(text)
    if not tag or tag["value"] == "span" or _HOLDS_ONLY_TEXT.fullmatch(tag["name"]):
        return False
    rest = text[tag.end() :].strip()
    return not rest or bool(_SUMMARY.fullmatch(rest))


def _text_of(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
