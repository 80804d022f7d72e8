"""Markdown as GitHub reads it, for Python-Markdown, whose own extensions a publisher's pages may also use.

The two disagree on where blocks begin and end. So a CommonMark parser finds the lists, quotations, tables and
fences, and they are written out again in the way that Python-Markdown expects.
"""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import toc
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

_DEEPEST = 60
_PARSER = (
    MarkdownIt("commonmark", {"inline_definitions": True, "maxNesting": _DEEPEST})
    .enable("table")
    .disable("inline")
)
_REWRITTEN = ("bullet_list", "ordered_list", "blockquote", "table", "fence")
_BOX = re.compile(r"<(details|div|section|aside|center|blockquote)\b(?![^>]*markdown=)")
_INNER_LINK = re.compile(r"(<a\s[^>]*href[^>]*>(?:[^<]|<(?!/?a\b)[^>]*>){0,300}?)<a\s[^>]*>([^<]*)</a>")
_MARGIN = re.compile(r"^[ \t>]*(?:(?:[-*+]|\d+[.)])\s+)?")

EXTENSIONS: dict[str, dict[str, object]] = {
    "pymdownx.tilde": {"subscript": False, "smart_delete": False},
    "pymdownx.magiclink": {},
    "pymdownx.tasklist": {},
}


def add_github(md: Markdown) -> None:
    md.preprocessors.register(_Blocks(md), "github", 27)
    md.postprocessors.register(_LinksInLinks(md), "github", 5)
    # Braces are attributes only where they look like them, so that "the set {1, 2}" keeps its end.
    attributes = md.treeprocessors["attr_list"]
    for name in ("HEADER_RE", "BLOCK_RE", "INLINE_RE"):
        pattern = getattr(attributes, name).pattern.replace(r"\{", r"\{(?=:|\s*[#.]|[^}]*=)", 1)
        setattr(attributes, name, re.compile(pattern))
    md.treeprocessors.register(_Anchors(md), "github", 4)  # after the table of contents has given its ids


class _Blocks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        tokens = _PARSER.parse("\n".join(lines))
        if any(token.level >= _DEEPEST - 2 for token in tokens):
            raise RecursionError  # the parser drops what lies deeper
        self._lines, result = lines, list(lines)
        nodes = Node(tokens).children
        for index, node in reversed(list(enumerate(nodes))):
            start, end = node.map or (0, 0)
            if node.type in _REWRITTEN and not (node.type == "fence" and self._is_open(node)):
                result[start:end] = ["", *self._written(node), ""]
            elif (box := _BOX.match(lines[start])) and _holds_markdown(box[1], nodes[index:]):
                result[start] = f'{box[0]} markdown="1"{lines[start][box.end() :]}'
        return result

    def _is_open(self, fence: Node) -> bool:
        """A row of tildes that nothing closes is more likely an ornament than the start of code."""
        start, end = fence.map or (0, 0)
        return end - start < 2 or not self._lines[end - 1].strip().startswith(fence.markup)

    def _written(self, node: Node) -> list[str]:
        match node.type:
            case "bullet_list" | "ordered_list":
                is_tight = all(
                    part.hidden
                    for item in node.children
                    for part in item.children
                    if part.type == "paragraph"
                )
                lines = []
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    first, *rest = self._joined(item.children, is_tight) or [""]
                    lines += [f"{number}. {first}" if node.type == "ordered_list" else f"- {first}"]
                    lines += [line and f"    {line}" for line in rest] + [""] * (not is_tight)
                return lines
            case "blockquote":
                return [f"> {line}" for line in self._joined(node.children, is_tight=False)]
            case "fence" | "code_block":
                language = re.search(r"[\w#+-]+", node.info)
                label = f' class="language-{language[0]}"' if language else ""
                return [self.md.htmlStash.store(f"<pre><code{label}>{escape(node.content)}</code></pre>")]
            case "paragraph":
                return node.children[0].content.split("\n")
            case "heading":
                return [f"{'#' * int(node.tag[1])} {node.children[0].content}"]
            case "html_block":
                return node.content.rstrip("\n").split("\n")
        start, end = node.map or (0, 0)
        return ["* * *"] if node.type == "hr" else [_MARGIN.sub("", line) for line in self._lines[start:end]]

    def _joined(self, nodes: list[Node], is_tight: bool) -> list[str]:
        lines: list[str] = []
        for node in nodes:
            lines += [""] * (bool(lines) and (not is_tight or node.type == "table")) + self._written(node)
        return lines


def _holds_markdown(tag: str, nodes: list[Node]) -> bool:
    """Whether the first of these opens an element that has Markdown before its end."""
    for node in nodes:
        if node.type == "html_block":
            if f"</{tag}>" in node.content:
                break
        elif node.type != "code_block" and not (
            node.type == "paragraph" and node.children[0].content[:1] == "<"
        ):
            return node is not nodes[0]
    return False


class _LinksInLinks(Postprocessor):
    """An address in the text of a hand-written link must not become a link of its own."""

    def run(self, text: str) -> str:
        return _INNER_LINK.sub(r"\1\2", text)


class _Anchors(Treeprocessor):
    """A heading keeps its id in plain ASCII, and also answers to the one that GitHub would give it."""

    def run(self, root: Element) -> None:
        taken = {element.get("id") for element in root.iter()}
        seen: dict[str, int] = {}
        for heading in [element for element in root.iter() if re.fullmatch("h[1-6]", str(element.tag))]:
            words = toc.strip_tags(toc.render_inner_html(heading, self.md))
            slug = re.sub(r"[^\w -]", "", unescape(words).lower()).strip().replace(" ", "-")
            count = seen[slug] = seen.get(slug, -1) + 1
            if slug and (name := f"{slug}-{count}" if count else slug) not in taken:
                heading.append(Element("span", id=name))
