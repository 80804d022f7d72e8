"""Abbreviations. A line such as `*[KDP]: Kindle Direct Publishing` explains the word wherever it stands."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from generator.markup.prose.tokens import element, inlines, text

_DEFINITION = re.compile(r"\*\[(?P<word>[^\\\]]+)\] ?:(?P<meaning>.*)")
_MEANINGS = "abbreviations"  # their key in the parser's environment


def abbreviations_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("reference", "abbreviation", _read, {"alt": ["paragraph", "reference"]})
    parser.core.ruler.push("abbreviations", _explain)


def _read(state: StateBlock, line: int, _end: int, is_only_asking: bool) -> bool:
    definition = _DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])
    if not definition or state.is_code_block(line):
        return False
    word = definition["word"].strip()
    meaning = unescapeAll(definition["meaning"].strip())
    if not word or not meaning or "\n" in word:
        return False
    if not is_only_asking:
        state.env.setdefault(_MEANINGS, {})[word] = meaning
        state.line = line + 1
    return True


def _explain(state: StateCore) -> None:
    meanings = state.env.get(_MEANINGS)
    if not meanings:
        return
    longest_first = sorted(meanings, key=len, reverse=True)
    words = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")
    for _inline, spans in inlines(state.tokens):
        spans[:] = [part for span in spans for part in _explained(span, words, meanings)]


def _explained(span: Token, words: re.Pattern[str], meanings: dict[str, str]) -> Iterator[Token]:
    if span.type != "text":
        yield span
        return
    for piece in words.split(span.content):
        if piece in meanings:
            yield from element("abbr", {"title": meanings[piece]}, [text(piece)])
        elif piece:
            yield text(piece)
