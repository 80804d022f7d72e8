"""The Python-Markdown extension: `setpress` blocks become puzzles or figures, and `cards:…` small cards."""

import html
import logging
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from generator.art.theme import load_theme
from generator.dealing.solver import answered, publishable
from generator.errors import Report, SetpressError
from generator.phrases import counted
from generator.puzzles import DEFAULT_KIND
from generator.reading.figures import Block, is_block, read_block, read_inline
from generator.web.embeds.snippet import Snippet
from generator.web.templates import Templates

_FENCE = re.compile(r"([ \t>]*)(`{3,}|~{3,})([^`]*)")
# What makes the lines indented under it its own, and not code: an item, a definition, an admonition or a tab.
_CONTAINER = re.compile(r"[ \t>]*([-*+:]|\d+[.)]|!!!|\?\?\?\+?|===[!+]*)\s")
_TOKEN = re.compile("\ue002(\\d+)\ue003")


class SetpressExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "theme": ["default", "A setpress theme: its name in themes/, or its path"],
            "language": ["", "A language, such as fr"],
            "mono": [False, "Draw the cards in black and white"],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        def snippet() -> Snippet:
            theme, language, mono = map(self.getConfig, ("theme", "language", "mono"))
            return _snippet(str(theme), _project_of(md), language, mono)

        add_cards(md, Source(snippet, "setpress block", 1, logging.getLogger("setpress").warning))


@dataclass(frozen=True)
class Source:
    snippet: Callable[[], Snippet]
    name: str
    first_line: int
    report: Report


def add_cards(md: Markdown, source: Source) -> None:
    blocks = _Blocks(md, source)
    # Fences can be taken out before whitespace is tidied, at 30, but tidying spoils the stash's marks.
    md.preprocessors.register(blocks, "setpress", 31.5)
    md.preprocessors.register(_Stashing(md, blocks.made), "setpress-stash", 28)
    md.treeprocessors.register(_Inline(md, source), "setpress", 15)


def _project_of(md: Markdown) -> Path:
    """The folder of the generator's own config, which neither MkDocs nor Pelican tells an extension."""
    configs = (getattr(processor, "config", None) for processor in md.treeprocessors)
    config = next(filter(None, (getattr(each, "config_file_path", None) for each in configs)), None)
    return Path(config or getattr(sys.modules.get("pelicanconf"), "__file__", None) or "config").parent


@cache
def _snippet(theme: str, project: Path, language: str, mono: bool) -> Snippet:
    """A theme that the project lacks is looked for in the working directory."""
    if (project / theme).is_dir() and Path(theme).name != theme:
        theme = str(project / theme)
    root = project if (project / "themes" / theme).is_dir() else Path()
    return Snippet(Templates(load_theme(theme, root, language)), mono)


class _Blocks(Preprocessor):
    def __init__(self, md: Markdown, source: Source) -> None:
        super().__init__(md)
        self._source = source
        self.made: list[str] = []

    def run(self, lines: list[str]) -> list[str]:
        self.made.clear()
        lines = re.split(r"\r\n?|\n", "\n".join(lines))
        for start, end, margin in reversed(list(self._ours(lines))):
            inside = [line.lstrip(" \t>") for line in lines[start + 1 : end]]
            line = self._source.first_line + start
            self.made.append(self._html(read_block(inside, self._source.name, line), line))
            lines[start : end + 1] = [
                margin.rstrip(),
                f"{margin}\ue002{len(self.made) - 1}\ue003",
                margin.rstrip(),
            ]
        return lines

    def _ours(self, lines: list[str]) -> Iterator[tuple[int, int, str]]:
        """The first and last line of each of our blocks, and its margin."""
        opening: re.Match[str] | None = None
        start = 0
        for index, line in enumerate(lines):
            if not (fence := _FENCE.fullmatch(line.rstrip())):
                continue
            if not opening:
                opening, start = None if _is_code(lines, index) else fence, index
            elif fence[2].startswith(opening[2]) and not fence[3] and _depth(line) < _depth(opening[0]) + 4:
                if is_block(opening[3]):
                    yield start, index, opening[1] if _container_of(lines, start) or ">" in opening[1] else ""
                opening = None
        if opening and is_block(opening[3]):
            where = f"{self._source.name}, line {self._source.first_line + start}"
            raise SetpressError(f"{where}: close the block with {opening[2]}.")

    def _html(self, block: Block, line: int) -> str:
        typed, snippet = block.typed, self._source.snippet()
        try:
            if not block.figure:
                puzzle = publishable(typed.kind or DEFAULT_KIND, typed.game, typed.cards, block.sets)
                return snippet.html(puzzle, block.title)
            if block.sets is not None and (found := _count(block)) != block.sets:
                raise SetpressError(f"The board holds {counted(found, 'set')}, not {block.sets}.")
        except SetpressError as error:
            raise SetpressError(
                f"{self._source.name}, line {line}: {error} Correct the block's cards."
            ) from None
        return snippet.figure(block.figure)


def _count(block: Block) -> int:
    return len(answered(DEFAULT_KIND, block.typed.game, block.typed.cards)[0].sets)


def _depth(line: str) -> int:
    margin = line[: len(line) - len(line.lstrip(" \t>"))]
    return len(margin.rpartition(">")[2].expandtabs(4))


def _container_of(lines: list[str], index: int) -> str | None:
    depth = _depth(lines[index])
    earlier = (lines[at] for at in range(index - 1, -1, -1) if depth)
    outer = next((line for line in earlier if line.strip(" \t>") and _depth(line) < depth), "")
    return outer if _CONTAINER.match(outer) else None


def _is_code(lines: list[str], index: int) -> bool:
    container = _container_of(lines, index)
    return _depth(lines[index]) >= (_depth(container) + 8 if container else 4)


class _Stashing(Preprocessor):
    def __init__(self, md: Markdown, made: list[str]) -> None:
        super().__init__(md)
        self._made = made

    def run(self, lines: list[str]) -> list[str]:
        def stash(token: re.Match[str]) -> str:
            return "".join(map(self.md.htmlStash.store, self._made[int(token[1]) :][:1]))

        return [_TOKEN.sub(stash, line) for line in lines] if self._made else lines


class _Inline(Treeprocessor):
    """What can't be read as cards stays code, which it may well be."""

    def __init__(self, md: Markdown, source: Source) -> None:
        super().__init__(md)
        self._source = source

    def run(self, root: Element) -> None:
        for code in [
            code for parent in root.iter() if parent.tag != "pre" for code in parent.findall("code")
        ]:
            try:
                cards = read_inline(html.unescape(code.text or ""))
            except SetpressError as error:
                self._source.report(str(error))
                continue
            if cards:
                code.tag, code.text = "span", self.md.htmlStash.store(self._source.snippet().inline(*cards))
