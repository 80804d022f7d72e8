"""Where the links of a page or note lead."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Callable, Mapping
from urllib.parse import quote, unquote, urlsplit

from markupsafe import Markup

from generator.content.document import SUFFIXES
from generator.markup.prose.body import Prose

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


def path_in_site(
    address: str, prose: Prose, published: Mapping[str, str], base_url: str | None
) -> str | None:
    """Where any address leads, or None if it leaves the site or stays within the page."""
    place = without_query(address)
    if is_relative(place):
        return site_path(place, prose, published)
    if place.startswith("//"):
        return None
    base = base_url or "/"
    for top in (base, urlsplit(base).path):
        if place.startswith(top):
            return _name(place.removeprefix(top))
    return None


def without_query(address: str) -> str:
    """And without its fragment."""
    return address.partition("#")[0].partition("?")[0]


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
