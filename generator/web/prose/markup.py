"""The body of a Markdown file as HTML, with links that work from any page that shows it."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from urllib.parse import quote, unquote

from markupsafe import Markup

from generator.content.document import SUFFIXES
from generator.errors import Report, SetpressError
from generator.web.embeds.snippet import Snippet
from generator.web.model import Prose

_TAG = re.compile(r"<[a-z][^<>]*>", re.IGNORECASE)
_ATTRIBUTE = re.compile(
    r"""(\s(href|src|srcset|poster|data)\s*=\s*)("[^"]*"|'[^']*'|[^\s"'>]+)""", re.IGNORECASE
)
_RELATIVE = re.compile(r"(?![a-z][a-z0-9+.-]*:|[/#?])([^?#]+)(.*)", re.IGNORECASE | re.DOTALL)
# The address that starts each candidate of a srcset.
CANDIDATE = re.compile(r"(?:^|(?<=,))(\s*)([^\s,](?:\S*[^\s,])?)")


def converted(prose: Prose, snippet: Snippet, report: Report = lambda _: None) -> str:
    """With its links as they were typed."""
    # Slow to import, and most days have no note.
    from markdown import Markdown

    from generator.web.embeds.block import Source, add_cards
    from generator.web.prose.github import EXTENSIONS, add_github

    footnotes = {
        "BACKLINK_TITLE": snippet.wording.say("site.back_to_text"),
        "USE_DEFINITION_ORDER": False,
        # Two notes can share a page. A page's own ids are as short as they can be.
        "SEPARATOR": ":" if prose.source.startswith("pages/") else f":{prose.folder.replace('/', ':')}",
    }
    options = EXTENSIONS | {"extra": {"footnotes": footnotes}, "sane_lists": {}, "toc": {}}
    markdown = Markdown(extensions=list(options), extension_configs=options, output_format="html")
    add_cards(markdown, Source(lambda: snippet, prose.source, prose.line, report))
    add_github(markdown)
    try:
        return markdown.convert(prose.body)
    except RecursionError:
        raise SetpressError(f"{prose.source}: lists or quotes are nested too deeply. Flatten them.") from None


def to_html(prose: Prose, root: str, published: Mapping[str, str], snippet: Snippet) -> Markup:
    """For a page `root` below the top of the site. `published` maps content files to their site paths."""

    def relinked(address: str) -> str:
        link = _RELATIVE.fullmatch(address)
        return root + quote(site_path(link[1], prose, published)) + link[2] if link else address

    def attribute(match: re.Match[str]) -> str:
        value = html.unescape(match[3][1:-1] if match[3][0] in "\"'" else match[3])
        is_list = match[2].lower() == "srcset"
        new = CANDIDATE.sub(lambda each: each[1] + relinked(each[2]), value) if is_list else relinked(value)
        return match[0] if new == value else f'{match[1]}"{html.escape(new)}"'

    return Markup(_TAG.sub(lambda tag: _ATTRIBUTE.sub(attribute, tag[0]), converted(prose, snippet)))


def content_path(address: str, prose: Prose) -> str:
    """Where a relative link leads among the publisher's files."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(prose.source), _name(address)))


def site_path(address: str, prose: Prose, published: Mapping[str, str]) -> str:
    """A link leads to a file or page as it lies on disk; or else it starts from the page's own address."""
    beside, name = content_path(address, prose), _name(address)
    pages = [
        beside + page + suffix for page in ("/index", "") for suffix in SUFFIXES if not name.startswith(".")
    ]
    if path := next((published[file] for file in (beside, *pages) if file in published), None):
        return path
    # A browser opens no index by itself from file://.
    return posixpath.normpath(prose.folder + name + "index.html" * name.endswith("/"))


def is_relative(address: str) -> bool:
    return bool(_RELATIVE.fullmatch(address))


def _name(address: str) -> str:
    return unicodedata.normalize("NFC", unquote(address))
