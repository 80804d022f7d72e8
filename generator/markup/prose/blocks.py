"""Blocks that begin and end where GitHub has them, for Python-Markdown.

The two disagree on that. So a CommonMark parser finds the lists, quotations, tables and fences, and they are
written out again in the way that Python-Markdown expects.
"""

import re
from html import escape

from markdown import Markdown
from markdown.preprocessors import Preprocessor
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

_DEEPEST = 60
_PARSER = MarkdownIt("commonmark", {"inline_definitions": True, "maxNesting": _DEEPEST})
_PARSER.enable("table").disable("inline")

_REWRITTEN = ("bullet_list", "ordered_list", "blockquote", "table", "fence")
_NEEDS_NO_BLANK_LINE = ("paragraph", "bullet_list", "ordered_list", "fence", "code_block", "html_block")
_BOX = re.compile(r"<(?P<tag>details|div|section|aside|center|blockquote)\b(?![^>]*markdown=)")
_MARGIN = re.compile(r"^[ \t>]*(?:(?:[-*+]|\d+[.)])\s+)?")  # of quotations, and of an item
_FINAL_HASH = re.compile(r"(?<!\\)#(?=#*$)")  # which Python-Markdown drops from a heading, as in "C#"
_LANGUAGE = re.compile(r"[\w#+-]+")


class GitHubBlocks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        tokens = _PARSER.parse("\n".join(lines))
        if any(token.level >= _DEEPEST - 2 for token in tokens):
            raise RecursionError  # the parser drops what lies deeper
        nodes = Node(tokens).children
        writer = _Writer(self.md, lines)
        result = list(lines)
        # From the last block up, so that the earlier ones keep their places.
        for index, node in reversed(list(enumerate(nodes))):
            start, end = _span(node)
            box = _BOX.match(lines[start])
            if _needs_rewriting(node, lines):
                result[start:end] = ["", *writer.lines_of(node), ""]
            elif box and _holds_markdown(box["tag"], nodes[index:]):
                result[start] = f'{box[0]} markdown="1"{lines[start][box.end() :]}'
        return result


class _Writer:
    """Writes parsed blocks as Markdown again."""

    def __init__(self, md: Markdown, source: list[str]) -> None:
        self._md = md
        self._source = source

    def lines_of(self, node: Node) -> list[str]:
        match node.type:
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return self._quotation(node)
            case "fence" | "code_block":
                return [self._code(node)]
            case "paragraph":
                return _text_of(node).split("\n")
            case "heading":
                level = int(node.tag.removeprefix("h"))
                text = _FINAL_HASH.sub(r"\\#", _text_of(node))
                return [f"{'#' * level} {text}"]
            case "html_block":
                return node.content.rstrip("\n").split("\n")
            case "hr":
                return ["* * *"]
        start, end = _span(node)
        return [_MARGIN.sub("", line) for line in self._source[start:end]]

    def _quotation(self, node: Node) -> list[str]:
        """Python-Markdown would join it to a quotation just before it, so a comment goes between them."""
        lines = [f"> {line}" for line in self._joined(node.children, is_tight=False)]
        if _is_after_quotation(node):
            return [self._md.htmlStash.store("<!-- -->"), "", *lines]
        return lines

    def _list(self, node: Node) -> list[str]:
        # The parser hides the paragraphs of a tight list, which has no blank lines between its items.
        paragraphs = [part for item in node.children for part in item.children if part.type == "paragraph"]
        is_tight = all(paragraph.hidden for paragraph in paragraphs)
        lines = []
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            # A bare dash would underline the line before it, so an empty item holds a mark for nothing.
            first, *rest = self._joined(item.children, is_tight) or [self._md.htmlStash.store("")]
            bullet = f"{number}." if node.type == "ordered_list" else "-"
            lines.append(f"{bullet} {first}")
            lines += [f"    {line}" if line else "" for line in rest]
            if not is_tight or "" in rest:
                lines.append("")
        return lines

    def _code(self, node: Node) -> str:
        """A mark that stands for the code's finished HTML."""
        language = _LANGUAGE.search(node.info)
        label = f' class="language-{language[0]}"' if language else ""
        return self._md.htmlStash.store(f"<pre><code{label}>{escape(node.content)}</code></pre>")

    def _joined(self, nodes: list[Node], is_tight: bool) -> list[str]:
        lines: list[str] = []
        for node in nodes:
            stands_apart = node.type not in _NEEDS_NO_BLANK_LINE or _is_after_quotation(node)
            needs_blank_line = stands_apart or not is_tight
            if lines and needs_blank_line:
                lines.append("")
            lines += self.lines_of(node)
        return lines


def _span(node: Node) -> tuple[int, int]:
    """The index of its first line, and of the line after its last."""
    start, end = node.map or (0, 0)
    return start, end


def _is_after_quotation(node: Node) -> bool:
    before = node.previous_sibling
    return before is not None and before.type == "blockquote"


def _text_of(node: Node) -> str:
    """The text of a paragraph or a heading."""
    return node.children[0].content


def _needs_rewriting(node: Node, lines: list[str]) -> bool:
    if node.type == "heading":
        return node.markup.startswith("#") and bool(_FINAL_HASH.search(_text_of(node)))
    return node.type in _REWRITTEN and not _is_unclosed_fence(node, lines)


def _is_unclosed_fence(node: Node, lines: list[str]) -> bool:
    """A row of tildes that nothing closes is more likely an ornament than the start of code."""
    if node.type != "fence":
        return False
    start, end = _span(node)
    return end - start < 2 or not lines[end - 1].strip().startswith(node.markup)


def _holds_markdown(tag: str, nodes: list[Node]) -> bool:
    """Whether the first of these opens an element that has Markdown before its end."""
    for node in nodes:
        if node.type == "html_block" and f"</{tag}>" in node.content:
            return False
        if not _may_be_html(node):
            return node is not nodes[0]
    return False


def _may_be_html(node: Node) -> bool:
    """Hand-written HTML that has a blank line in it is parsed as code or as a paragraph from there on."""
    if node.type == "paragraph":
        return _text_of(node).startswith("<")
    return node.type in ("html_block", "code_block")
