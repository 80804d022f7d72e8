"""The Python-Markdown extension: `setpress` blocks become puzzles or figures, and `cards:…` small cards."""

import html
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE
from markupsafe import Markup

from generator.embeds.fences import MARGIN, Fenced, our_blocks
from generator.embeds.hosts import Origin, origin_of, project_of
from generator.embeds.proven import block_html
from generator.embeds.snippet import Snippet
from generator.errors import Report, SetpressError
from generator.markup.templating import Templates
from generator.reading.markdown import read_block, read_inline
from generator.theme.theme import load_theme

# Python-Markdown runs its processors from the highest priority down. It tidies whitespace at 30. Other
# extensions may take fences out before that, so we must too; but tidying spoils the marks of its stash of
# finished HTML. So a block first becomes a token of our own, and goes into the stash afterwards.
_BEFORE_OTHER_FENCES = 31.5
_AFTER_TIDYING = 28
_AFTER_INLINE_MARKUP = 15
_TOKEN = re.compile("\ue002(\\d+)\ue003")  # a block's index, between two private characters


class SetpressExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "theme": ["default", "A setpress theme: its name in themes/, or its path"],
            "language": ["", "A language, such as fr"],
            "shapes": ["", "The cards' shapes, such as winter"],
            "mono": [False, "Draw the cards in black and white"],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        def snippet() -> Snippet:
            theme = str(self.getConfig("theme"))
            made = _snippet(theme, project_of(md), self.getConfig("language"), self.getConfig("mono"))
            return made.with_shapes(str(self.getConfig("shapes")))

        report = logging.getLogger("setpress").warning
        add_cards(md, Source(snippet, lambda: origin_of(md), report))


@dataclass(frozen=True)
class Source:
    """The text that is being converted, and what to draw its cards with."""

    snippet: Callable[[], Snippet]  # called only for a text that has cards
    origin: Callable[[], Origin]  # likewise
    report: Report


def add_cards(md: Markdown, source: Source) -> None:
    blocks = _BlocksToTokens(md, source)
    md.preprocessors.register(blocks, "setpress", _BEFORE_OTHER_FENCES)
    md.preprocessors.register(_TokensToStash(md, blocks.made), "setpress-stash", _AFTER_TIDYING)
    md.treeprocessors.register(_InlineCards(md, source), "setpress", _AFTER_INLINE_MARKUP)


@cache
def _snippet(theme: str, project: Path, language: str, mono: bool) -> Snippet:
    """A theme that the project lacks is looked for in the working directory."""
    is_path = Path(theme).name != theme
    if is_path and (project / theme).is_dir():
        theme = str(project / theme)
    root = project if (project / "themes" / theme).is_dir() else Path()
    return Snippet(Templates(load_theme(theme, root, language)), mono)


class _BlocksToTokens(Preprocessor):
    def __init__(self, md: Markdown, source: Source) -> None:
        super().__init__(md)
        self._source = source
        self.made: list[str] = []  # each block's HTML

    def run(self, lines: list[str]) -> list[str]:
        self.made.clear()
        lines = re.split(r"\r\n?|\n", "\n".join(lines))  # whose ends haven't been tidied yet
        # From the last block up, so that the earlier ones keep their places.
        for fenced in reversed(list(our_blocks(lines))):
            origin = self._source.origin()
            token = f"\ue002{len(self.made)}\ue003"
            try:
                self.made.append(self._html(fenced, lines, origin))
            except SetpressError as error:
                raise origin.error(str(error)) from None
            assert fenced.end is not None
            blank = fenced.margin.rstrip()
            lines[fenced.start : fenced.end + 1] = [blank, fenced.margin + token, blank]
        return lines

    def _html(self, fenced: Fenced, lines: list[str], origin: Origin) -> str:
        line_number = origin.first_line + fenced.start
        where = f"{origin.name}, line {line_number}"
        if fenced.end is None:
            raise SetpressError(f"{where}: close the block with {fenced.marks}.")
        inside = [line.lstrip(MARGIN) for line in lines[fenced.start + 1 : fenced.end]]
        block = read_block(inside, origin.name, line_number)
        return block_html(block, self._source.snippet(), where, self._source.report)


class _TokensToStash(Preprocessor):
    def __init__(self, md: Markdown, made: list[str]) -> None:
        super().__init__(md)
        self._made = made

    def run(self, lines: list[str]) -> list[str]:
        if not self._made:
            return lines
        return [_TOKEN.sub(self._stashed, line) for line in lines]

    def _stashed(self, token: re.Match[str]) -> str:
        index = int(token[1])
        if index >= len(self._made):  # the text itself happens to hold such characters
            return ""
        return self.md.htmlStash.store(self._made[index])


class _InlineCards(Treeprocessor):
    """What can't be read as cards stays code, which it may well be."""

    def __init__(self, md: Markdown, source: Source) -> None:
        super().__init__(md)
        self._source = source

    def run(self, root: Element) -> None:
        spans = [code for parent in root.iter() if parent.tag != "pre" for code in parent.findall("code")]
        for code in spans:
            try:
                found = read_inline(self._text_of(code))
            except SetpressError as error:
                self._source.report(str(error))
                continue
            if found:
                game, cards = found
                code.tag = "span"
                code.text = self.md.htmlStash.store(self._source.snippet().inline(game, cards))

    def _text_of(self, code: Element) -> str:
        """A highlighter, such as pymdownx.inlinehilite, has moved the text to the stash of finished HTML."""
        stashed = HTML_PLACEHOLDER_RE.fullmatch(code.text or "")
        if not stashed:
            return html.unescape(code.text or "")
        return Markup(self.md.htmlStash.rawHtmlBlocks[int(stashed[1])]).striptags()
