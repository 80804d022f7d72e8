"""A book's Markdown, as the blocks that its layout prints. What a page can't show is an error."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from generator.content.document import read_document
from generator.content.settings import one_line
from generator.errors import SetpressError, blaming
from generator.paper.book.model import Data, Section
from generator.reading.markdown import is_block, read_block, read_inline
from generator.theme.theme import Theme

# In one text, which Typst holds in memory whole.
_MOST_CHARACTERS = 200_000
_MOST_CARDS = 3000
_MOST_PICTURES = 12

_COMMENT = re.compile(r"<!--((?!-->).)*-->\s*", re.DOTALL)
_FOOTNOTE = re.compile(r"\[\^[^\]\s]+\]")
_UNREAD_PICTURE = re.compile(r"!\[[^\]]*\]\(")
_UNPRINTED = {
    "link": "a link",
    "blockquote": "a quotation",
    "hr": "a horizontal line",
    "table": "a table",
    "s": "struck-out text",
    "html_block": "HTML",
    "html_inline": "HTML",
}


def read_text_section(path: Path, title: str, theme: Theme, usual_title: str = "") -> Section:
    """The section's title is the first of these that isn't empty.

    They are `title`, the front matter's title, a `#` heading at the top, `usual_title` and the file's name.
    """
    document = read_document(path, path.parent, ("title",))
    if len(document.body) > _MOST_CHARACTERS:
        raise SetpressError(f"{path} has more than {_MOST_CHARACTERS:,} characters. Split it into sections.")
    # Tables and struck-out text are parsed only so that they can be refused by name.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    nodes = Node(parser.parse(document.body)).children
    reader = _Reader(path, document.body_line, theme)
    heading = ""
    if nodes and nodes[0].tag == "h1":
        heading = reader.title(nodes.pop(0))
    from_file_name = path.stem.replace("-", " ").capitalize()
    title = title or document.text("title") or heading or usual_title or from_file_name
    return Section(one_line(title), text=tuple(reader.blocks(nodes)))


class _Reader:
    """Walks one text, keeping track of the line for its errors."""

    def __init__(self, path: Path, first_line: int, theme: Theme) -> None:
        self._theme = theme
        self._path = path
        self._first_line = first_line
        self._line = first_line
        self._cards = 0
        self._pictures = 0

    def title(self, heading: Node) -> str:
        (block,) = self.blocks([heading])
        if not all("text" in span for span in block["spans"]):
            raise self._error("a section's title can hold only words. Move its cards or pictures below it.")
        return "".join(span["text"] for span in block["spans"])

    def blocks(self, nodes: list[Node]) -> list[Data]:
        return [self._block(node) for node in nodes if not _is_comment(node)]

    def _block(self, node: Node) -> Data:
        if node.map:
            self._line = self._first_line + node.map[0]
        match node.type:
            case "heading":
                return {"level": int(node.tag.removeprefix("h")), "spans": list(self._spans(node))}
            case "paragraph":
                return {"level": 0, "spans": list(self._spans(node))}
            case "bullet_list" | "ordered_list":
                start = node.attrs.get("start", 1) if node.type == "ordered_list" else None
                return {"start": start, "items": [self.blocks(item.children) for item in node.children]}
            case "fence" if is_block(node.info):
                return self._figure(node)
        raise self._unprinted(node)

    def _spans(self, parent: Node, **style: bool) -> Iterator[Data]:
        """`style` has the emphasis that the nodes above have given."""
        for node in parent.children:
            match node.type:
                case "inline":
                    yield from self._spans(node)
                case "strong" | "em":
                    yield from self._spans(node, **style | {node.type: True})
                case "text":
                    self._check_text(node.content)
                    yield {"text": node.content, **style}
                case "softbreak" | "hardbreak":
                    self._line += 1
                    yield {"text": " " if node.type == "softbreak" else "\n"}
                case "image":
                    yield self._picture(node)
                case "code_inline":
                    yield self._inline_cards(node)
                case _ if not _is_comment(node):
                    raise self._unprinted(node)

    def _check_text(self, text: str) -> None:
        """Markdown that the parser has left as text would be printed with its marks."""
        if _FOOTNOTE.search(text):
            raise self._error("a book can't print a footnote. Put the note in the text, in brackets.")
        if _UNREAD_PICTURE.search(text):
            raise self._error("write a picture whose name has spaces like ![](<my cat.png>).")

    def _figure(self, fence: Node) -> Data:
        block = read_block(fence.content.split("\n"), self._path, self._line)
        figure = block.figure
        if not figure:
            raise self._error(
                "a book's text can't hold a puzzle. Add 'show: figure' to print just the cards, "
                "or give the puzzle a section of its own."
            )
        self._count(cards=len(figure.places))
        with blaming(self._where):
            shapes = self._theme.with_shapes(block.shapes).shapes
        return {"figure": figure, "shapes": shapes.name}

    def _picture(self, image: Node) -> Data:
        file = self._path.parent / unquote(str(image.attrs["src"]))
        if not file.is_file():
            raise self._error(f"there is no picture at {file}. Put it there, or correct its name.")
        self._count(pictures=1)
        return {"picture": file, "where": self._where}

    def _inline_cards(self, code: Node) -> Data:
        with blaming(self._where):
            found = read_inline(code.content)
        if not found:
            raise self._unprinted(code)
        _game, cards = found
        self._count(cards=len(cards))
        return {"cards": found, "shapes": self._theme.shapes.name}

    def _count(self, cards: int = 0, pictures: int = 0) -> None:
        self._cards += cards
        self._pictures += pictures
        if self._cards > _MOST_CARDS or self._pictures > _MOST_PICTURES:
            raise self._error(
                f"a text is limited to {_MOST_PICTURES} pictures and {_MOST_CARDS:,} cards. Split it in two."
            )

    def _unprinted(self, node: Node) -> SetpressError:
        return self._error(
            f"a book can't print {_UNPRINTED.get(node.type, 'code')}. "
            "Keep to headings, emphasis, lists, pictures, inline cards and figures."
        )

    @property
    def _where(self) -> str:
        return f"{self._path}, line {self._line}"

    def _error(self, problem: str) -> SetpressError:
        return SetpressError(f"{self._where}: {problem}")


def _is_comment(node: Node) -> bool:
    return node.type.startswith("html") and bool(_COMMENT.fullmatch(node.content))
