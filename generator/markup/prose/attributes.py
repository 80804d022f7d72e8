"""Attribute lists, such as `{#id}` and `{: .class }`, in the places where Python-Markdown reads them.

One may end a heading, a term or a cell, stand on the last line of a paragraph, or come straight after a link,
a picture, code or emphasis. markdown-it's own plugin follows another dialect, in which a list comes first.
"""

import re

from markdown.extensions.attr_list import get_attrs_and_remainder
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.markup.prose.tokens import inlines

# Braces are attributes only where they look like them, so that "the set {1, 2}" keeps its end.
_LIST = r"\{(?::|(?=\ *[\#.][^\W\d]|[^{}\n=]*\w=[^\s=]))(?P<attributes>[^{}\n]+)\}"
_AFTER_A_SPAN = re.compile(_LIST)
_AFTER_WORDS = re.compile(rf" {_LIST}\Z")
_ON_THE_LAST_LINE = re.compile(rf"\n *{_LIST}\Z")
_ONE_LINE_BLOCKS = ("heading_open", "dt_open", "th_open", "td_open")
_SPAN_ENDS = tuple(")]>`*_~")
_NOT_IN_A_NAME = re.compile(r"[^\w:.-]+")


def attributes_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("inline", "block_attributes", _give_to_blocks)
    parser.inline.ruler.push("attributes", _read_after_a_span)
    parser.core.ruler.before("text_join", "span_attributes", _give_to_spans)


def _give_to_blocks(state: StateCore) -> None:
    tokens = state.tokens
    for index, token in enumerate(tokens):
        if token.type != "inline" or index == 0 or tokens[index - 1].nesting != 1:
            continue
        block = tokens[index - 1]
        pattern = _AFTER_WORDS if block.type in _ONE_LINE_BLOCKS else _ON_THE_LAST_LINE
        found = pattern.search(token.content)
        if not found:
            continue
        if block.hidden and tokens[index - 2].nesting == 1:  # a tight list's item stands for its paragraph
            block = tokens[index - 2]
        _give(block, found["attributes"])
        token.content = token.content[: found.start()].rstrip()
        if block.markup.startswith("#"):
            token.content = re.sub(r" #+\Z", "", token.content)


def _read_after_a_span(state: StateInline, is_only_asking: bool) -> bool:
    """Whether a mark closes some emphasis isn't known yet, so the list is kept for `_give_to_spans`."""
    if not state.src.endswith(_SPAN_ENDS, 0, state.pos):
        return False
    found = _AFTER_A_SPAN.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not is_only_asking:
        token = state.push("attributes", "", 0)
        token.content = found[0]
        token.info = found["attributes"]
    state.pos = found.end()
    return True


def _give_to_spans(state: StateCore) -> None:
    for _inline, spans in inlines(state.tokens):
        still_open: list[Token] = []
        just_ended: Token | None = None
        for token in spans:
            if token.type == "attributes":
                token.type = "text"
                if just_ended:
                    _give(just_ended, token.info)
                    token.content = ""
            if token.nesting == 1:
                still_open.append(token)
                just_ended = None
            elif token.nesting == -1:
                just_ended = still_open.pop()
            elif token.type in ("image", "code_inline"):
                just_ended = token
            elif token.content or token.type != "text":  # strong emphasis leaves empty texts behind
                just_ended = None


def _give(token: Token, attributes: str) -> None:
    pairs, _remainder = get_attrs_and_remainder(attributes)
    for name, value in pairs:
        if name == ".":
            token.attrJoin("class", value or "")
        else:
            token.attrSet(_NOT_IN_A_NAME.sub("_", name), value or "")
