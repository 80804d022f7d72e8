"""The Python-Markdown extension: a fenced `setpress` block of cards becomes a verified puzzle."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from generator.art.theme import load_theme
from generator.dealing.solver import publishable
from generator.errors import SetpressError
from generator.games import DEFAULT_GAME
from generator.puzzles import DEFAULT_KIND
from generator.reading.typed import read_board
from generator.web.embeds.snippet import Snippet
from generator.web.templates import Templates

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})([^`]*)")
_FIELD = re.compile(r"\s*(?:sets\s*[:=]\s*(\d{1,4})\s*|title\s*[:=](.+))", re.IGNORECASE)
_PRIORITY = 28  # after line ends are tidied; before front matter and other fences are taken out


class SetpressExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "theme": ["default", "A setpress theme: its name in themes/, or its path"],
            "mono": [False, "Draw the cards in black and white"],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        add_blocks(md, lambda: _snippet(self.getConfig("theme"), self.getConfig("mono")), "setpress block", 1)


def add_blocks(md: Markdown, snippet: Callable[[], Snippet], source: str, first_line: int) -> None:
    md.preprocessors.register(_Blocks(md, snippet, source, first_line), "setpress", _PRIORITY)


@cache
def _snippet(theme: str, mono: bool) -> Snippet:
    return Snippet(Templates(load_theme(theme)), mono)


class _Blocks(Preprocessor):
    def __init__(self, md: Markdown, snippet: Callable[[], Snippet], source: str, first_line: int) -> None:
        super().__init__(md)
        self._snippet, self._source, self._first_line = snippet, source, first_line

    def run(self, lines: list[str]) -> list[str]:
        result: list[str] = []
        opening: re.Match[str] | None = None
        start = 0
        for index, line in enumerate(lines):
            fence = _FENCE.fullmatch(line.rstrip())
            result.append(line)
            if fence and not opening:
                opening, start = fence, index
            elif fence and opening and fence[1].startswith(opening[1]) and not fence[2]:
                if _is_ours(opening):
                    html = self._puzzle(lines[start + 1 : index], self._first_line + start)
                    result[start - index - 1 :] = ["", self.md.htmlStash.store(html), ""]
                opening = None
        if opening and _is_ours(opening):
            raise SetpressError(
                f"{self._source}, line {self._first_line + start}: close the block with {opening[1]}."
            )
        return result

    def _puzzle(self, lines: list[str], fence_line: int) -> str:
        fields = list(filter(None, map(_FIELD.fullmatch, lines)))
        claims, titles = [int(f[1]) for f in fields if f[1]], [f[2].strip() for f in fields if f[2]]
        text = "\n".join("" if _FIELD.fullmatch(line) else line for line in lines)
        typed = read_board(text, DEFAULT_GAME, self._source, fence_line + 1)
        try:
            puzzle = publishable(
                typed.kind or DEFAULT_KIND, typed.game, typed.cards, claims[-1] if claims else None
            )
        except SetpressError as error:
            raise SetpressError(
                f"{self._source}, line {fence_line}: {error} Correct the block's cards."
            ) from None
        return self._snippet().html(puzzle, " ".join([*titles, *typed.titles]))


def _is_ours(fence: re.Match[str]) -> bool:
    return fence[2].strip("{.} ").lower() == "setpress"
