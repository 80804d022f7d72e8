"""The parser of pages and notes: GitHub's Markdown, and the extras that publishers may also use."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.gfm import gfm_plugin

from generator.errors import SetpressError
from generator.markup.prose.abbreviations import abbreviations_plugin
from generator.markup.prose.attributes import attributes_plugin
from generator.markup.prose.definitions import definitions_plugin
from generator.markup.prose.inside_html import inside_html_plugin
from generator.markup.prose.tokens import inlines

_UNDERSCORE_IN_A_WORD = re.compile(r"[^\W_]_[^\W_]")
# Left open, each of these would swallow the rest of the page.
_SWALLOWING_TAG = re.compile(r"<(script|style|title|textarea|iframe|xmp|plaintext|noembed|noframes)\b", re.I)
_FOOTNOTE_LABEL = re.compile(r"\[\^[^\]\s]+\]")
_FOOTNOTE = re.compile(rf"^ {{0,3}}({_FOOTNOTE_LABEL.pattern}):", re.MULTILINE)
_DEEPEST = 60  # levels of lists and quotations. The parser drops what lies deeper


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """A page may hold any HTML, so no kind of address is withheld from its links."""
        return True


def parse(body: str) -> list[Token]:
    tokens = _parser().parse(_with_footnote_labels_as_defined(body))
    if any(token.level >= _DEEPEST - 2 for token in tokens):
        raise SetpressError("lists or quotes are nested too deeply. Flatten them.")
    return tokens


def html_of(tokens: list[Token]) -> str:
    parser = _parser()
    return str(parser.renderer.render(tokens, parser.options, {}))


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"xhtmlOut": False, "maxNesting": _DEEPEST})
    parser.use(gfm_plugin)
    parser.use(definitions_plugin)
    parser.use(abbreviations_plugin)
    parser.use(attributes_plugin)
    parser.use(inside_html_plugin)
    parser.core.ruler.after("block", "align", _align_cells)
    parser.core.ruler.push("deletions", _mark_deletions)
    parser.core.ruler.push("open_tags", _show_open_tags)
    parser.inline.ruler.before("emphasis", "underscore", _read_underscore_in_a_word)
    return parser


def _with_footnote_labels_as_defined(body: str) -> str:
    """GitHub matches them in any letter case, and the plugin doesn't."""
    defined = set(_FOOTNOTE.findall(body))
    by_folded = {label.casefold(): label for label in sorted(defined)}

    def as_defined(found: re.Match[str]) -> str:
        label = found[0]
        return label if label in defined else by_folded.get(label.casefold(), label)

    return _FOOTNOTE_LABEL.sub(as_defined, body)


def _show_open_tags(state: StateCore) -> None:
    """In a sentence, such a tag with no end is being spoken of."""
    for inline, spans in inlines(state.tokens):
        closed = set(re.findall(r"</(\w+)", inline.content.lower()))
        for span in spans:
            tag = _SWALLOWING_TAG.match(span.content) if span.type == "html_inline" else None
            if tag and tag[1].lower() not in closed:
                span.type = "text"


def _read_underscore_in_a_word(state: StateInline, is_only_asking: bool) -> bool:
    """It is never emphasis. As plain text, it doesn't cut the link of `first_last@example.org` short."""
    if state.pos == 0 or not _UNDERSCORE_IN_A_WORD.match(state.src, state.pos - 1, state.posMax):
        return False
    if not is_only_asking:
        state.pending += "_"
    state.pos += 1
    return True


def _mark_deletions(state: StateCore) -> None:
    for _inline, spans in inlines(state.tokens):
        for span in spans:
            if span.tag == "s":
                span.tag = "del"


def _align_cells(state: StateCore) -> None:
    """By an attribute of its own, since a strict host drops a `style`."""
    for token in state.tokens:
        if token.type in ("th_open", "td_open") and "style" in token.attrs:
            token.attrs["align"] = str(token.attrs.pop("style")).removeprefix("text-align:")
