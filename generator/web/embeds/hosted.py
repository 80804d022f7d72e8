"""The snippets that show the site's own files: a frame, a script, Markdown or an email."""

import re

from markupsafe import Markup

from generator.art.layout import BOARD_SIZE
from generator.content.config import Series
from generator.web.templates import Templates
from generator.web.views import DayView

_FRAME_SIZE = 640, 1000  # fits the default board with all that comes under it, in a phone's column too
_TEMPLATES = {
    "iframe": "iframe.html",
    "script": "script.html",
    "markdown": "markdown.md",
    "email": "email.html",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>&\"'~$|{}!#]")


class Hosted:
    def __init__(self, templates: Templates, base_url: str) -> None:
        self._templates, self._base_url = templates, base_url

    def snippet(self, form: str, series: Series, view: DayView | None, scheme: str | None = None) -> str:
        """That day's puzzle, or with no day, whichever is today's."""
        return self._templates.render(
            f"snippets/{_TEMPLATES[form]}",
            base_url=self._base_url,
            url=self._base_url + (view.folder if view else f"{series.name}/"),
            title=view.title if view else series.title,
            series=series,
            view=view,
            scheme=scheme,
            size=_FRAME_SIZE,
            plain=_plain,
        ).strip()

    def oembed(self, series: Series, view: DayView | None, provider: str) -> dict[str, object]:
        """WordPress shows the quoted link until the frame reports its height."""
        url, title = self._base_url + (view.folder if view else f"{series.name}/"), (view or series).title
        link = Markup('<blockquote><a href="{}">{}</a></blockquote>').format(url, title)
        picture = {"url": f"{url}board.png", "width": BOARD_SIZE[0], "height": BOARD_SIZE[1]} if view else {}
        return {
            "version": "1.0",
            "type": "rich",
            "title": title,
            "provider_name": provider,
            "provider_url": self._base_url,
            "html": str(link) + self.snippet("iframe", series, view),
            "width": _FRAME_SIZE[0],
            "height": _FRAME_SIZE[1],
        } | {f"thumbnail_{key}": value for key, value in picture.items()}


def _plain(text: str) -> str:
    """Text that every dialect of Markdown leaves as text. They don't agree on backslashes."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", text)
