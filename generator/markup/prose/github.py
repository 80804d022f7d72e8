"""Markdown as GitHub reads it, for Python-Markdown, whose own extensions a publisher's pages may also use."""

import re
from collections import Counter
from html import unescape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import toc
from markdown.postprocessors import Postprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from generator.markup.prose.blocks import GitHubBlocks
from generator.markup.prose.paragraphs import add_cuts

EXTENSIONS: dict[str, dict[str, object]] = {
    "pymdownx.tilde": {"subscript": False, "smart_delete": False},
    "pymdownx.magiclink": {},
    "pymdownx.tasklist": {},
}

# Python-Markdown runs its processors from the highest priority down.
_AFTER_OUR_BLOCKS = 27
_BEFORE_ATTRIBUTE_LISTS = 9
_AFTER_HEADINGS_HAVE_IDS = 4
_LAST = 5

# A brace that starts no `{: …}`, `{#id}`, `{.class}` or `{a=b}`.
_PLAIN_BRACE = re.compile(r"\{(?!:|\s*[#.]|[^}]*=)")
_LINK_IN_A_LINK = re.compile(
    r"""
    (?P<outer> <a\s[^>]*href[^>]*> (?: [^<] | <(?!/?a\b)[^>]*> ){0,300}? )  # a link, and its text so far
    <a\s[^>]*> (?P<inner> [^<]* ) </a>
    """,
    re.VERBOSE,
)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def new_markdown(**footnote_options: str) -> Markdown:
    footnotes = {"USE_DEFINITION_ORDER": False, **footnote_options}
    tables = {"use_align_attribute": True}  # and no style attribute, which a strict host drops
    options = EXTENSIONS | {"extra": {"footnotes": footnotes, "tables": tables}, "sane_lists": {}, "toc": {}}
    return Markdown(extensions=list(options), extension_configs=options, output_format="html")


def add_github(md: Markdown) -> None:
    md.preprocessors.register(GitHubBlocks(md), "github", _AFTER_OUR_BLOCKS)
    md.treeprocessors.register(_PlainBraces(md), "github-braces", _BEFORE_ATTRIBUTE_LISTS)
    md.treeprocessors.register(_Anchors(md), "github-anchors", _AFTER_HEADINGS_HAVE_IDS)
    md.postprocessors.register(_LinksInLinks(md), "github", _LAST)
    add_cuts(md)


class _PlainBraces(Treeprocessor):
    """Braces are attributes only where they look like them, so that "the set {1, 2}" keeps its end.

    Any other brace waits in the stash of finished HTML, where the extension for attributes can't see it.
    """

    def run(self, root: Element) -> None:
        for element in root.iter():
            element.text = self._stashed(element.text)
            element.tail = self._stashed(element.tail)

    def _stashed(self, text: str | None) -> str | None:
        if text is None or isinstance(text, AtomicString):  # as code is
            return text
        return _PLAIN_BRACE.sub(lambda brace: self.md.htmlStash.store(brace[0]), text)


class _Anchors(Treeprocessor):
    """A heading keeps its id in plain ASCII, and also answers to the one that GitHub would give it."""

    def run(self, root: Element) -> None:
        taken = {element.get("id") for element in root.iter()}
        seen: Counter[str] = Counter()
        headings = [element for element in root.iter() if element.tag in _HEADINGS]
        for heading in headings:
            words = unescape(toc.strip_tags(toc.render_inner_html(heading, self.md)))
            slug = re.sub(r"[^\w -]", "", words.lower()).strip().replace(" ", "-")
            name = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
            if slug and name not in taken:
                heading.append(Element("span", id=name))


class _LinksInLinks(Postprocessor):
    """An address in the text of a hand-written link must not become a link of its own."""

    def run(self, text: str) -> str:
        return _LINK_IN_A_LINK.sub(r"\g<outer>\g<inner>", text)
