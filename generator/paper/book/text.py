"""A book's Markdown, as the blocks that its layout prints. All that a page can't show is one error."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from mdit_py_plugins.footnote import footnote_plugin

from generator.content.document import Document, read_document
from generator.content.settings import one_line
from generator.dealing.solver import publishable
from generator.errors import Report, SetpressError, blaming
from generator.games.board import letters
from generator.language.tasks import task
from generator.paper.book import blocks
from generator.paper.book.model import Data, Section
from generator.phrases import first_few
from generator.puzzles import DEFAULT_KIND
from generator.reading.markdown import Block, is_block, read_block, read_inline
from generator.theme.theme import Theme

# In one text, which Typst holds in memory whole.
_MOST_CHARACTERS = 200_000
_MOST_CARDS = 3000
_MOST_PICTURES = 12
_MOST_COLUMNS = 12  # of a table
_MOST_FAULTS = 50  # that are listed

_COMMENT = re.compile(r"<!--((?!-->).)*-->\s*", re.DOTALL)
_FOOTNOTE = re.compile(r"\[\^[^\]\s]+\]")
_UNREAD_PICTURE = re.compile(r"!\[[^\]]*\]\(")
_FORMULA = re.compile(r"\$(?=\S)[^$\n]*[\\^_][^$\n]*(?<=\S)\$")  # unlike two prices
_BETWEEN_CELLS = re.compile(r"(?<!\\)\|")
_ALERT = re.compile(r"^\[!\w+\]\s*")  # as GitHub marks a tip
_UNPRINTED = {"hr": "a horizontal line", "s": "struck-out text", "html_block": "HTML", "html_inline": "HTML"}


def read_text_section(path: Path, title: str, theme: Theme, report: Report, usual_title: str = "") -> Section:
    """The section's title is the first of these that isn't empty.

    They are `title`, the front matter's title, a `#` heading at the top, `usual_title` and the file's name.
    """
    document = read_document(path, path.parent, ("title",))
    if len(document.body) > _MOST_CHARACTERS:
        raise SetpressError(f"{path} has more than {_MOST_CHARACTERS:,} characters. Split it into sections.")
    # Struck-out text is parsed only so that it can be refused by name.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin, inline=False)
    nodes = Node(parser.parse(document.body)).children
    footnotes = nodes.pop().children if nodes and nodes[-1].type == "footnote_block" else []
    reader = _Reader(document, theme, report, footnotes)
    heading = ""
    if nodes and nodes[0].tag == "h1":
        heading = reader.title(nodes.pop(0))
    text = reader.blocks(nodes)
    reader.raise_faults()
    from_file_name = path.stem.replace("-", " ").capitalize()
    title = title or document.text("title") or heading or usual_title or from_file_name
    return Section(one_line(title), text=tuple(text), key=tuple(reader.key), has_footnotes=bool(footnotes))


class _Reader:
    """Walks one text, keeping track of the line for its faults."""

    def __init__(self, document: Document, theme: Theme, report: Report, footnotes: list[Node]) -> None:
        self.key: list[Data] = []  # a paragraph for each puzzle to try
        self._theme = theme
        self._report = report
        self._path = document.path
        self._source = document.body.split("\n")
        self._first_line = document.body_line
        self._line = document.body_line
        self._footnotes = footnotes
        self._is_in_footnote = False
        self._faults: list[str] = []
        self._cards = 0
        self._pictures = 0

    def title(self, heading: Node) -> str:
        spans = [span for block in self.blocks([heading]) for span in block["spans"]]
        with self._noting_faults():
            if not all("text" in span for span in spans):
                raise self._error(
                    "a section's title can hold only words. Move its cards or pictures below it."
                )
        return "".join(span.get("text", "") for span in spans)

    def blocks(self, nodes: list[Node]) -> list[Data]:
        made = []
        for node in nodes:
            with self._noting_faults():
                if not _is_comment(node):
                    made.append(self._block(node))
        return made

    def raise_faults(self) -> None:
        if self._cards > _MOST_CARDS or self._pictures > _MOST_PICTURES:
            limits = f"{_MOST_PICTURES} pictures and {_MOST_CARDS:,} cards"
            self._faults.insert(0, f"{self._path}: a text is limited to {limits}. Split it in two.")
        faults = list(dict.fromkeys(self._faults))
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [f"There are {len(faults) - _MOST_FAULTS:,} more."]
        if faults:
            raise SetpressError("\n".join(faults))

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except SetpressError as error:
            self._faults.append(str(error))

    def _block(self, node: Node) -> Data:
        self._go_to(node)
        match node.type:
            case "heading":
                return {"level": int(node.tag.removeprefix("h")), "spans": self._spans(node)}
            case "paragraph":
                return blocks.paragraph(*self._spans(node))
            case "bullet_list" | "ordered_list":
                start = node.attrs.get("start", 1) if node.type == "ordered_list" else None
                return {"start": start, "items": [self.blocks(item.children) for item in node.children]}
            case "blockquote":
                return {"quoted": _without_alert_mark(self.blocks(node.children))}
            case "table":
                return self._table(node)
            case "fence" if is_block(node.info):
                block = read_block(node.content.split("\n"), self._path, self._line)
                return self._cards_of(block)
        raise self._unprinted(node)

    def _go_to(self, node: Node) -> None:
        if node.map:
            self._line = self._first_line + node.map[0]

    def _table(self, table: Node) -> Data:
        head, *rows = (row for part in table.children for row in part.children)
        if len(head.children) > _MOST_COLUMNS:
            raise self._error(f"a table is limited to {_MOST_COLUMNS} columns. Split it in two.")
        aligns = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in head.children]
        return blocks.table(self._cells(head), [self._cells(row) for row in rows]) | {"aligns": aligns}

    def _cells(self, row: Node) -> list[list[Data]]:
        self._go_to(row)
        typed = self._source[self._line - self._first_line].strip().removeprefix(">").strip().strip("|")
        with self._noting_faults():
            if len(_BETWEEN_CELLS.split(typed)) > len(row.children):
                raise self._error(
                    "this row has more cells than the table's head. Add a column, or write \\| for a bar."
                )
        return [self._spans(cell) for cell in row.children]

    def _spans(self, parent: Node, **style: bool) -> list[Data]:
        """`style` has the emphasis that the nodes above have given."""
        spans = []
        for node in parent.children:
            with self._noting_faults():
                spans += self._spans_of(node, style)
        return spans

    def _spans_of(self, node: Node, style: dict[str, bool]) -> list[Data]:
        match node.type:
            case "inline":
                self._note_formulas(node.content)
                return self._spans(node)
            case "strong" | "em":
                return self._spans(node, **style | {node.type: True})
            case "text":
                self._check_text(node.content)
                return [blocks.words(node.content, **style)]
            case "softbreak" | "hardbreak":
                self._line += 1
                return [blocks.words(" " if node.type == "softbreak" else "\n")]
            case "link":
                return self._link(node, style)
            case "footnote_ref":
                return [self._footnote(node)]
            case "image":
                return [self._picture(node)]
            case "code_inline":
                return [self._inline_cards(node)]
        if _is_comment(node) or node.type == "footnote_anchor":
            return []
        raise self._unprinted(node)

    def _link(self, link: Node, style: dict[str, bool]) -> list[Data]:
        """Paper can't be clicked, so an address is printed too. One that is local to a site is left out."""
        address = unquote(str(link.attrs["href"]))
        spans = self._spans(link, **style)
        shown = address.removeprefix("mailto:")
        if not urlsplit(address).scheme:
            return spans
        if "".join(span.get("text", "") for span in spans) == shown:
            return [{"address": shown}]
        return [*spans, blocks.words(" ("), {"address": shown}, blocks.words(")")]

    def _footnote(self, mark: Node) -> Data:
        """A second mark for one note refers to the first."""
        if self._is_in_footnote:
            raise self._error("a footnote can't have a footnote. Put the one into the other.")
        number = mark.meta["id"]
        if mark.meta["subId"] > 0:
            return {"footnote": None, "id": number}
        line = self._line
        self._is_in_footnote = True
        text = self.blocks(
            [node for node in self._footnotes[number].children if node.type != "footnote_anchor"]
        )
        self._is_in_footnote = False
        self._line = line
        return {"footnote": text, "id": number}

    def _check_text(self, text: str) -> None:
        """Markdown that the parser has left as text would be printed with its marks."""
        if mark := _FOOTNOTE.search(text):
            raise self._error(f"the footnote {mark[0]} has no text. Add a line that starts '{mark[0]}:'.")
        if _UNREAD_PICTURE.search(text):
            raise self._error("write a picture whose name has spaces like ![](<my cat.png>).")

    def _note_formulas(self, source: str) -> None:
        formulas = _FORMULA.findall(source)
        if formulas:
            self._report(
                f"{self._where}: a book doesn't typeset mathematics, so {first_few(formulas, 3, 'more')} is "
                "printed raw, as Markdown. Write it with characters such as 2⁶, or make it a picture."
            )

    def _cards_of(self, block: Block) -> Data:
        with blaming(self._where):
            shapes = self._theme.with_shapes(block.shapes).shapes.name
            self._cards += len(block.figure.places if block.figure else block.typed.cards)
            if block.figure:
                return {"figure": block.figure, "shapes": shapes}
            return self._puzzle_to_try(block, shapes)

    def _puzzle_to_try(self, block: Block, shapes: str) -> Data:
        wording = self._theme.wording
        typed = block.typed
        puzzle = publishable(typed.kind or DEFAULT_KIND, typed.game, typed.cards, block.sets)
        name = wording.say("booklet.to_try", len(self.key) + 1)
        answer = " · ".join(map(letters, puzzle.sets)) or wording.say("booklet.no_set")
        self.key.append(blocks.paragraph(blocks.words(f"{name} ", strong=True), blocks.words(answer)))
        own_title = block.title and f"{block.title.rstrip('.')}."
        game = f"{self._theme.sentences(puzzle.game).title}." if puzzle.game.deck.is_lists else ""
        asked = " ".join(filter(None, [name, own_title, game, task(wording, puzzle)]))
        return blocks.lettered_board(puzzle, title=asked, shapes=shapes)

    def _picture(self, image: Node) -> Data:
        file = self._path.parent / unquote(str(image.attrs["src"]))
        if not file.is_file():
            raise self._error(f"there is no picture at {file}. Put it there, or correct its name.")
        self._pictures += 1
        return {"picture": file, "where": self._where}

    def _inline_cards(self, code: Node) -> Data:
        with blaming(self._where):
            found = read_inline(code.content)
        if not found:
            raise self._unprinted(code)
        _game, cards = found
        self._cards += len(cards)
        return {"cards": found, "shapes": self._theme.shapes.name}

    def _unprinted(self, node: Node) -> SetpressError:
        return self._error(
            f"a book can't print {_UNPRINTED.get(node.type, 'code')}. Take it out, or make it plain text."
        )

    @property
    def _where(self) -> str:
        return f"{self._path}, line {self._line}"

    def _error(self, problem: str) -> SetpressError:
        return SetpressError(f"{self._where}: {problem}")


def _without_alert_mark(quoted: list[Data]) -> list[Data]:
    spans = quoted[0].get("spans", []) if quoted else []
    if spans and _ALERT.fullmatch(spans[0].get("text", "")):
        del spans[:2]  # the mark, and the break after it
    return quoted


def _is_comment(node: Node) -> bool:
    return node.type.startswith("html") and bool(_COMMENT.fullmatch(node.content))
