"""A book's Markdown, as the blocks that its layout prints. What a page can't show is an error."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from generator.content.document import read_document
from generator.content.settings import one_line
from generator.errors import SetpressError
from generator.games import Board, Game
from generator.paper.book.model import Data, Section
from generator.reading.figures import is_block, read_block, read_inline

# In one text, which Typst holds in memory whole.
_MOST_CHARACTERS, _MOST_CARDS, _MOST_PICTURES = 200_000, 3000, 12
_UNPRINTED = {
    "link": "a link",
    "blockquote": "a quotation",
    "hr": "a rule",
    "table": "a table",
    "s": "struck-out text",
    "html_block": "HTML",
    "html_inline": "HTML",
}


def read_text_section(path: Path, title: str) -> Section:
    """Without a title of its own, it takes its front matter's, or its first heading's."""
    document = read_document(path, path.parent, ("title",))
    if len(document.body) > _MOST_CHARACTERS:
        raise SetpressError(f"{path} has more than {_MOST_CHARACTERS:,} characters. Split it into sections.")
    nodes = Node(MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(document.body)).children
    heading = nodes.pop(0) if nodes and nodes[0].tag == "h1" else None
    reader = _Reader(path, document.body_line)
    spans = reader.blocks([heading])[0]["spans"] if heading else []
    if not all("text" in span for span in spans):
        raise SetpressError(f"{path}, line {document.body_line}: a section's title can hold only words.")
    own = "".join(span["text"] for span in spans)
    title = title or document.text("title") or own or path.stem.replace("-", " ").capitalize()
    return Section(one_line(title), text=tuple(reader.blocks(nodes)))


class _Reader:
    def __init__(self, path: Path, first_line: int) -> None:
        self._path, self._first_line, self._line = path, first_line, first_line
        self._cards_left, self._pictures_left = _MOST_CARDS, _MOST_PICTURES

    def blocks(self, nodes: list[Node]) -> list[Data]:
        return [block for node in nodes if (block := self._block(node))]

    def _block(self, node: Node) -> Data | None:
        self._line = self._first_line + (node.map or [0])[0]
        match node.type:
            case "heading" | "paragraph":
                return {
                    "level": int(node.tag[1]) if node.type == "heading" else 0,
                    "spans": list(self._spans(node)),
                }
            case "bullet_list" | "ordered_list":
                start = node.attrs.get("start", 1) if node.type == "ordered_list" else None
                return {"start": start, "items": [self.blocks(item.children) for item in node.children]}
            case "fence" if is_block(node.info):
                if figure := read_block(node.content.split("\n"), self._path, self._line).figure:
                    self._spend(cards=len(figure.cards))
                    return {"figure": figure}
                raise self._error(
                    "a puzzle needs a section of its own. Add 'show: figure' for a picture of it."
                )
            case "html_block" if _is_comment(node):
                return None
        raise self._unprinted(node)

    def _spans(self, parent: Node, **style: bool) -> Iterator[Data]:
        for node in parent.children:
            match node.type:
                case "inline":
                    yield from self._spans(node)
                case "strong" | "em":
                    yield from self._spans(node, **style | {node.type: True})
                case "text":
                    if re.search(r"\[\^[^\]\s]+\]", node.content):
                        raise self._error("a book can't print a footnote. Put it in brackets.")
                    if re.search(r"!\[[^\]]*\]\(", node.content):
                        raise self._error("write a picture whose name has spaces like ![](<my cat.png>).")
                    yield {"text": node.content, **style}
                case "softbreak" | "hardbreak":
                    self._line += 1
                    yield {"text": " " if node.type == "softbreak" else "\n"}
                case "image":
                    if not (file := self._path.parent / unquote(str(node.attrs["src"]))).is_file():
                        raise self._error(
                            f"there is no picture at {file}. Put it there, or correct its name."
                        )
                    self._spend(pictures=1)
                    yield {"picture": file, "where": f"{self._path}, line {self._line}"}
                case "code_inline" if cards := self._cards(node.content):
                    self._spend(cards=len(cards[1]))
                    yield {"cards": cards}
                case _ if not _is_comment(node):
                    raise self._unprinted(node)

    def _spend(self, cards: int = 0, pictures: int = 0) -> None:
        self._cards_left -= cards
        self._pictures_left -= pictures
        if min(self._cards_left, self._pictures_left) < 0:
            raise self._error(
                f"a text is limited to {_MOST_PICTURES} pictures and {_MOST_CARDS:,} cards. Split it in two."
            )

    def _cards(self, code: str) -> tuple[Game, Board] | None:
        try:
            return read_inline(code)
        except SetpressError as error:
            raise self._error(str(error)) from None

    def _unprinted(self, node: Node) -> SetpressError:
        return self._error(
            f"a book can't print {_UNPRINTED.get(node.type, 'code')}. "
            "Keep to headings, emphasis, lists, pictures, inline cards and figures."
        )

    def _error(self, problem: str) -> SetpressError:
        return SetpressError(f"{self._path}, line {self._line}: {problem}")


def _is_comment(node: Node) -> bool:
    return node.type.startswith("html") and bool(re.fullmatch(r"(?s)<!--((?!-->).)*-->\s*", node.content))
