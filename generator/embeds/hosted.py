"""The snippets that show the site's own files: a frame, a script, Markdown or an email."""

import re

import msgspec

from generator.art.layout import PREVIEW_SIZE
from generator.content.config import Series
from generator.markup.templating import Templates
from generator.markup.views import DayView

# In pixels. This fits the default board with all that comes under it, in a phone's column too.
_FRAME_WIDTH = 640
_FRAME_HEIGHT = 1000
_TEMPLATES = {
    "iframe": "iframe.html",
    "script": "script.html",
    "markdown": "markdown.md",
    "email": "email.html",
    "oembed": "oembed.html",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>&\"'~$|{}!#]")


class Hosted:
    """A snippet shows the day of its `view`. With no `view`, it always shows the series' latest puzzle."""

    def __init__(self, templates: Templates, base_url: str) -> None:
        self._templates = templates
        self._base_url = base_url

    def snippet(self, form: str, series: Series, view: DayView | None, scheme: str | None = None) -> str:
        return self._templates.render(
            f"snippets/{_TEMPLATES[form]}",
            base_url=self._base_url,
            url=self._url(series, view),
            title=(view or series).title,
            series=series,
            view=view,
            scheme=scheme,
            size=(_FRAME_WIDTH, _FRAME_HEIGHT),
            plain=_plain,
        ).strip()

    def oembed(self, series: Series, view: DayView | None, provider: str) -> bytes:
        """As a file of JSON."""
        url = self._url(series, view)
        title = (view or series).title
        fields = {
            "version": "1.0",
            "type": "rich",
            "title": title,
            "provider_name": provider,
            "provider_url": self._base_url,
            "html": self.snippet("oembed", series, view),
            "width": _FRAME_WIDTH,
            "height": _FRAME_HEIGHT,
        }
        if view:
            width, height = PREVIEW_SIZE
            fields |= {
                "thumbnail_url": f"{url}board.png",
                "thumbnail_width": width,
                "thumbnail_height": height,
            }
        return msgspec.json.encode(fields) + b"\n"

    def _url(self, series: Series, view: DayView | None) -> str:
        return self._base_url + (view.folder if view else f"{series.name}/")


def _plain(text: str) -> str:
    """Text that every dialect of Markdown leaves as text. They don't agree on backslashes."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", text)
