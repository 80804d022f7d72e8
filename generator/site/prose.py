"""The body of a Markdown file as HTML."""

from pathlib import Path

from markdown_it.token import Token

from generator.embeds.proven import block_html
from generator.embeds.snippet import Snippet
from generator.errors import Report, SetpressError, blaming, ignore
from generator.markup.prose.body import Prose
from generator.markup.prose.footnotes import Footnotes
from generator.markup.prose.headings import with_anchors
from generator.markup.prose.parser import html_of, parse
from generator.markup.prose.slips import is_unclosed, slips_in
from generator.markup.prose.tokens import element, first_line, inlines, text
from generator.reading.markdown import is_block, read_block, read_inline


def converted(prose: Prose, content: Path, snippet: Snippet, report: Report | None = None) -> str:
    """The body as HTML, with its links as they were typed."""
    file = content / prose.source
    with blaming(str(file)):
        tokens = parse(prose.body)
    _Cards(file, prose, snippet, report or ignore).draw(tokens)
    if report:
        for slip in slips_in(prose.body, tokens):
            report(f"{file}, line {prose.line + slip.line}: {slip.problem}")
    _translate_alerts(tokens, snippet)
    scope = "" if prose.source.startswith("pages/") else prose.folder.replace("/", ":")
    footnotes = Footnotes(scope, snippet.wording.say("site.back_to_text"))
    return html_of(with_anchors(footnotes.drawn(tokens))).strip()


def _translate_alerts(tokens: list[Token], snippet: Snippet) -> None:
    """An alert is a quotation that starts with a line such as `[!TIP]`."""
    for index, token in enumerate(tokens):
        if token.type == "alert_open":
            _alert, _paragraph, title = tokens[index : index + 3]
            title.children = [text(snippet.wording.say(f"site.alert_{token.info.lower()}"))]


class _Cards:
    """Draws one text's blocks and inline cards, in place of their code."""

    def __init__(self, file: Path, prose: Prose, snippet: Snippet, report: Report) -> None:
        self._file = file
        self._prose = prose
        self._snippet = snippet
        self._report = report

    def draw(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.type == "fence" and is_block(token.info):
                token.content = f"{self._block(token)}\n"
                token.type = "html_inline"  # which is written out as it is, and has no slips
        for inline, spans in inlines(tokens):
            drawn = []
            line = self._prose.line + first_line(inline)
            for span in spans:
                if span.type in ("softbreak", "hardbreak"):
                    line += 1
                drawn += self._inline(span, line) if span.type == "code_inline" else [span]
            inline.children = drawn

    def _block(self, fence: Token) -> str:
        line = self._prose.line + first_line(fence)
        where = f"{self._file}, line {line}"
        if is_unclosed(fence):
            raise SetpressError(f"{where}: close the block with {fence.markup}.")
        block = read_block([each.lstrip() for each in fence.content.split("\n")], self._file, line)
        return block_html(block, self._snippet.with_shapes(self._prose.shapes), where, self._report)

    def _inline(self, code: Token, line: int) -> list[Token]:
        """What can't be read as cards stays code, which it may well be."""
        try:
            found = read_inline(code.content)
        except SetpressError as error:
            self._report(f"{self._file}, line {line}: {error} It is shown as code.")
            return [code]
        if not found:
            return [code]
        html = self._snippet.with_shapes(self._prose.shapes).inline(*found)
        attributes = {name: str(value) for name, value in code.attrs.items()}
        return element("span", attributes, [Token("html_inline", "", 0, content=html)])
