"""The body of a Markdown file as HTML, with links that work from any page that shows it."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote

from markupsafe import Markup

from generator.errors import SetpressError

_TAG = re.compile(r"<[a-z][^<>]*>", re.IGNORECASE)
_LINK = re.compile(
    r"""(\s(?:href|src|poster)=(["']))(?![a-z][a-z0-9+.-]*:|[/#?])([^?#]+?)(?=[?#]|\2)""", re.IGNORECASE
)


@dataclass(frozen=True)
class Prose:
    source: str  # the file, within the content folder
    line: int  # where the body starts in it
    body: str
    folder: str  # the site folder that its relative links start from


def to_html(prose: Prose, root: str, published: Mapping[str, str]) -> Markup:
    """For a page `root` below the top of the site. `published` maps content files to their site paths."""
    from markdown import markdown  # slow to import, and most days have no note

    def relink(link: re.Match[str]) -> str:
        target = unicodedata.normalize("NFC", unquote(html.unescape(link[3])))
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(prose.source), target))
        path = published.get(beside) or posixpath.normpath(prose.folder + target)
        if target.endswith("/"):  # a browser opens no index by itself from file://
            path = posixpath.normpath(f"{path}/index.html")
        return link[1] + root + quote(path)

    try:
        text = markdown(prose.body, extensions=["extra", "sane_lists", "toc"], output_format="html")
    except RecursionError:
        raise SetpressError(f"{prose.source}: lists or quotes are nested too deeply. Flatten them.") from None
    return Markup(_TAG.sub(lambda tag: _LINK.sub(relink, tag[0]), text))
