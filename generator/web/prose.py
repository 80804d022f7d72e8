"""The body of a Markdown file as HTML, with links that work from any page that shows it."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from urllib.parse import quote, unquote

from markupsafe import Markup

from generator.errors import SetpressError
from generator.web.embeds.snippet import Snippet
from generator.web.model import Prose

_TAG = re.compile(r"<[a-z][^<>]*>", re.IGNORECASE)
_LINK = re.compile(
    r"""(\s(?:href|src|poster)=(["']))(?![a-z][a-z0-9+.-]*:|[/#?])([^?#]+?)(?=[?#]|\2)""", re.IGNORECASE
)


def to_html(prose: Prose, root: str, published: Mapping[str, str], snippet: Snippet) -> Markup:
    """For a page `root` below the top of the site. `published` maps content files to their site paths."""
    # Slow to import, and most days have no note.
    from markdown import Markdown

    from generator.web.embeds.block import add_blocks

    def relink(link: re.Match[str]) -> str:
        target = unicodedata.normalize("NFC", unquote(html.unescape(link[3])))
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(prose.source), target))
        path = published.get(beside) or posixpath.normpath(prose.folder + target)
        if target.endswith("/"):  # a browser opens no index by itself from file://
            path = posixpath.normpath(f"{path}/index.html")
        return link[1] + root + quote(path)

    markdown = Markdown(extensions=["extra", "sane_lists", "toc"], output_format="html")
    add_blocks(markdown, lambda: snippet, prose.source, prose.line)
    try:
        text = markdown.convert(prose.body)
    except RecursionError:
        raise SetpressError(f"{prose.source}: lists or quotes are nested too deeply. Flatten them.") from None
    return Markup(_TAG.sub(lambda tag: _LINK.sub(relink, tag[0]), text))
