"""The body of a Markdown file as HTML, with links that work from any page that shows it."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup

from generator.content.document import SUFFIXES
from generator.errors import Report, SetpressError
from generator.web.embeds.snippet import Snippet
from generator.web.model import Prose

# The address that starts each candidate of a srcset.
CANDIDATE = re.compile(r"(?:^|(?<=,))(?P<space>\s*)(?P<address>[^\s,](?:\S*[^\s,])?)")

_TAG = re.compile(r"<[a-z][^<>]*>", re.IGNORECASE)
_ATTRIBUTE = re.compile(
    r"""
    (?P<start> \s (?P<name> [^\s"'=]+ ) \s*=\s* )
    (?P<value> "[^"]*" | '[^']*' | [^\s"'>]+ )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_HOLDS_ADDRESSES = ("href", "src", "srcset", "poster", "data")
_RELATIVE = re.compile(
    r"""
    (?! [a-z][a-z0-9+.-]*: | [/\#?] )  # no scheme, and not from the top of the site or within the page
    (?P<path> [^?\#]+ ) (?P<rest> .* )
    """,
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)


def converted(prose: Prose, content: Path, snippet: Snippet, report: Report = lambda _: None) -> str:
    """The body as HTML, with its links as they were typed."""
    # Slow to import, and most days have no note.
    from markdown import Markdown

    from generator.web.embeds.block import Source, add_cards
    from generator.web.embeds.hosts import Origin
    from generator.web.prose.github import EXTENSIONS, add_github

    footnotes = {
        "BACKLINK_TITLE": snippet.wording.say("site.back_to_text"),
        "USE_DEFINITION_ORDER": False,
        # Two notes can share a page, so the ids of a note's footnotes include its folder.
        "SEPARATOR": ":" if prose.source.startswith("pages/") else f":{prose.folder.replace('/', ':')}",
    }
    tables = {"use_align_attribute": True}  # and no style attribute, which a strict host drops
    options = EXTENSIONS | {"extra": {"footnotes": footnotes, "tables": tables}, "sane_lists": {}, "toc": {}}
    markdown = Markdown(extensions=list(options), extension_configs=options, output_format="html")
    file = content / prose.source
    origin = Origin(str(file), prose.line)
    add_cards(markdown, Source(lambda: snippet.with_shapes(prose.shapes), lambda: origin, report))
    add_github(markdown)
    try:
        return markdown.convert(prose.body)
    except RecursionError:
        raise SetpressError(f"{file}: lists or quotes are nested too deeply. Flatten them.") from None


def relinked_html(body: str, prose: Prose, root: str, published: Mapping[str, str]) -> Markup:
    """The converted `body`, for a page `root` below the top of the site.

    `published` maps content files to their site paths.
    """

    def relinked(address: str) -> str:
        link = _RELATIVE.fullmatch(address)
        if not link:
            return address
        return root + quote(site_path(link["path"], prose, published)) + link["rest"]

    def with_new_links(tag: re.Match[str]) -> str:
        return _ATTRIBUTE.sub(lambda attribute: _changed(attribute, relinked), tag[0])

    return Markup(_TAG.sub(with_new_links, body))


def content_path(address: str, prose: Prose) -> str:
    """Where a relative link leads among the publisher's files."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(prose.source), _name(address)))


def site_path(address: str, prose: Prose, published: Mapping[str, str]) -> str:
    """A link leads to a file or page as it lies on disk; or else it starts from the page's own address."""
    name = _name(address)
    beside = content_path(address, prose)
    files = [beside]
    if not name.startswith("."):  # a page may be named without its suffix, or by its folder
        files += [f"{beside}/index{suffix}" for suffix in SUFFIXES]
        files += [beside + suffix for suffix in SUFFIXES]
    for file in files:
        if file in published:
            return published[file]
    if name.endswith("/"):
        name += "index.html"  # which a browser doesn't open by itself from file://
    return posixpath.normpath(prose.folder + name)


def is_relative(address: str) -> bool:
    return bool(_RELATIVE.fullmatch(address))


def _changed(attribute: re.Match[str], change: Callable[[str], str]) -> str:
    """An attribute with a `change` made to each of its addresses."""
    if attribute["name"].lower() not in _HOLDS_ADDRESSES:
        return attribute[0]
    written = attribute["value"]
    old = html.unescape(written[1:-1] if written.startswith(("'", '"')) else written)
    if attribute["name"].lower() == "srcset":
        new = CANDIDATE.sub(lambda candidate: candidate["space"] + change(candidate["address"]), old)
    else:
        new = change(old)
    return attribute[0] if new == old else f'{attribute["start"]}"{html.escape(new)}"'


def _name(address: str) -> str:
    return unicodedata.normalize("NFC", unquote(address))
