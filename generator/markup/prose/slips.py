"""Markdown that GitHub's rules read otherwise than its writer most likely meant.

Other dialects are more forgiving in each of these places.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markdown_it.token import Token

from generator.markup.prose.tokens import first_line, inlines


class Slip(NamedTuple):
    line: int  # in the body, from 0
    problem: str


# Each is a slip only where its marks reach the reader, or where its backslash doesn't.
_IN_TEXT = {
    r"(?m)^#{1,6}[^\s#]\S*": "{} is no heading. Put a space after the #, or write \\# to show the sign.",
    r"(?<!\\)\]\([^()<>\n ]* [^()<>\n]*\)": (
        "the address in {} has a space, so it makes no link. Write it like [text](<my file.pdf>)."
    ),
    r"(?<![\\*])\*\*[^*\s][^*\n]*\*\*|(?<![\\*\w])\*[^*\s][^*\n]*[^*\w\s\\]\*(?=\w)": (
        "{} is shown with its stars. Leave no space inside them, and one outside."
    ),
    r"(?<!\\)\\[\"$%',/;?@]": "the backslash in {} isn't shown. Remove it, or double it to show it.",
    r"(?<!\\)\[\^[^\[\]\n ]* [^\[\]\n]*\]": "{} is no footnote. Take the spaces out of its label.",
    r"(?<!\\)<!--": "{} is shown, and the comment with it. Start the comment on a line of its own.",
    r"^\{: ?[.#][^{}]*\}$": "{} is shown as typed. Only a heading, a paragraph or a span takes it.",
}
_STRUCK_BY_ONE_TILDE = "single tildes strike these words out. Write ~~ to mean that, or \\~ to show a tilde."
_MARKDOWN_IN_HTML = re.compile(
    r"^ {0,3}(?:#{1,6} |[-*+] |\d+\. |```)|(?<!\w)\*\w[^*\n]*\*|\]\([^()\n]+\)|`cards:", re.MULTILINE
)
_LITERAL_HTML = re.compile(
    r"<!--.*?(?:-->|\Z)|<(pre|code|script|style|textarea)\b.*?(?:</\1>|\Z)", re.I | re.S
)
_CODE_SPAN = re.compile(r"(`+).+?\1", re.DOTALL)
_SPACED_REFERENCE = re.compile(r"(?P<text>\[[^\[\]\n]+\]) \[[^\[\]\n]+\](?![(\[])")
_CELL_DIVIDER = re.compile(r"(?<!\\)\|")
_FOOTNOTE = re.compile(r"^ {0,3}\[\^(?P<label>[^\]\s]+)\]:", re.MULTILINE)


def slips_in(body: str, tokens: list[Token]) -> list[Slip]:
    slips = [*_in_blocks(tokens), *_unused_footnotes(body, tokens), *_lost_cells(body, tokens)]
    for inline, spans in inlines(tokens):
        slips += _in_text(inline, spans)
    return sorted(set(slips))


def is_unclosed(fence: Token) -> bool:
    start, end = fence.map or (0, 0)
    return end - start < len(fence.content.splitlines()) + 2


def _in_text(inline: Token, spans: list[Token]) -> Iterator[Slip]:
    typed = _blanked(_CODE_SPAN, inline.content)
    shown = "".join(map(_shown, spans))
    for pattern, problem in _IN_TEXT.items():
        for found in re.finditer(pattern, typed):
            if found[0].lstrip("\\") in shown:
                line = first_line(inline) + typed.count("\n", 0, found.start())
                yield Slip(line, problem.format(found[0]))
                break
    for found in _SPACED_REFERENCE.finditer(typed):
        if found["text"] in shown and found[0] not in shown:  # the second part alone has become a link
            line = first_line(inline) + typed.count("\n", 0, found.start())
            yield Slip(line, f"{found[0]} is not one link. To make it one, take out the space.")
    if any(span.type == "s_open" and span.markup == "~" for span in spans):
        yield Slip(first_line(inline), _STRUCK_BY_ONE_TILDE)


def _shown(span: Token) -> str:
    if span.type == "text":
        return span.content
    return "\n" if span.type.endswith("break") else ""


def _in_blocks(tokens: list[Token]) -> Iterator[Slip]:
    for token in tokens:
        line = first_line(token)
        if token.type == "fence" and is_unclosed(token):
            yield Slip(line, f"nothing closes {token.markup}, so the rest is code. For a line, write ---.")
        if token.type == "heading_open" and token.map and token.map[1] - line > 2:
            problem = (
                f"the row of {token.markup} makes a heading of this paragraph. Put a blank line above it."
            )
            yield Slip(line, problem)
        if token.type == "html_block":
            html = _blanked(_LITERAL_HTML, token.content)
            found = _MARKDOWN_IN_HTML.search(html)
            if found:
                line += html.count("\n", 0, found.start())
                yield Slip(line, "Markdown next to HTML is shown as typed. Put a blank line between them.")
    for before, token in pairwise(tokens):
        if (
            before.type == "html_block"
            and token.type == "code_block"
            and token.content.lstrip().startswith("<")
        ):
            problem = (
                "indented HTML after a blank line is shown as code. Remove the blank line or the indent."
            )
            yield Slip(first_line(token), problem)


def _lost_cells(body: str, tokens: list[Token]) -> Iterator[Slip]:
    lines = body.split("\n")
    columns = 0
    for token in tokens:
        if token.type == "table_open":
            columns = 0
        elif token.type == "th_open":
            columns += 1
        elif token.type == "tr_open" and columns:
            line = first_line(token)
            cells = _CELL_DIVIDER.split(lines[line].lstrip("> \t").removeprefix("|"))
            if any(cell.strip() for cell in cells[columns:]):
                problem = (
                    "this row has more cells than the headings, so the last is lost. For a bar, write \\|."
                )
                yield Slip(line, problem)


def _unused_footnotes(body: str, tokens: list[Token]) -> Iterator[Slip]:
    used = {token.meta["label"] for token in tokens if token.type == "footnote_open"}
    literal = [token.map for token in tokens if token.type in ("fence", "html_block") and token.map]
    literal_lines = {line for start, end in literal for line in range(start, end)}
    for line, text in enumerate(body.split("\n")):
        footnote = _FOOTNOTE.match(text)
        if footnote and footnote["label"] not in used and line not in literal_lines:
            yield Slip(line, f"the footnote [^{footnote['label']}] isn't shown. Refer to it in the text.")


def _blanked(pattern: re.Pattern[str], source: str) -> str:
    """With spaces for what the pattern finds, so that the rest keeps its place."""
    return pattern.sub(lambda found: re.sub(".", " ", found[0]), source)
