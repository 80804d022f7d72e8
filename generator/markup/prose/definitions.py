"""Definition lists as Python-Markdown has them: terms may share a definition, and only a colon starts one."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin

_DEFINITION = re.compile(r":[ \t]+\S")


def definitions_plugin(parser: MarkdownIt) -> None:
    parser.use(deflist_plugin)
    parser.block.ruler.before("deflist", "terms", _read_terms_or_paragraph)
    parser.core.ruler.after("block", "join_definitions", _join_neighbours)


def _read_terms_or_paragraph(state: StateBlock, start: int, end: int, _is_only_asking: bool) -> bool:
    """Leaves the plugin only what it reads rightly, which is one term above a colon."""
    below = state.skipEmptyLines(start + 1)
    if below < end and _is_definition(state, below):
        return False
    count = len(state.tokens)
    paragraph(state, start, end, False)
    lines = [*range(start + 1, state.line)]
    if state.line + 1 < end and state.isEmpty(state.line):
        lines.append(state.line + 1)
    definition = next((line for line in lines if _is_definition(state, line)), None)
    if definition is not None:
        last_term = min(definition, state.line) - 1
        if last_term > start:
            del state.tokens[count:]
            _push_terms(state, range(start, last_term))
    return True


def _is_definition(state: StateBlock, line: int) -> bool:
    is_inside = state.sCount[line] >= state.blkIndent
    return is_inside and bool(_DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line]))


def _push_terms(state: StateBlock, lines: range) -> None:
    """As a list of their own, which is later joined to that of the last term."""
    state.push("dl_open", "dl", 1)
    for line in lines:
        state.push("dt_open", "dt", 1)
        term = state.push("inline", "", 0)
        term.content = state.getLines(line, line + 1, state.blkIndent, False).strip()
        term.map = [line, line + 1]
        term.children = []
        state.push("dt_close", "dt", -1)
    state.push("dl_close", "dl", -1)
    state.line = lines.stop


def _join_neighbours(state: StateCore) -> None:
    joined: list[Token] = []
    for token in state.tokens:
        if token.type == "dl_open" and joined and joined[-1].type == "dl_close":
            joined.pop()
        else:
            joined.append(token)
    state.tokens = joined
