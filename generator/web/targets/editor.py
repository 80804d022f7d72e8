"""The preview's page of the coming days. It is never published."""

from generator.ledger.gather import SiteContent
from generator.ledger.pins import PINNED
from generator.web.model import Day, days_of
from generator.web.renderer import Renderer
from generator.web.targets.target import File

FOLDER = "_coming/"
FEWEST_DAYS = 7
_MOST_DAYS = 31


class EditorPage(File, frozen=True):
    days: list[Day]

    def content(self, renderer: Renderer) -> bytes:
        series: dict[str, list[object]] = {}
        for day in self.days:
            view = renderer.view(day)
            cards = renderer.views.board(view.puzzle)
            is_pinned = day.entry.dealt_by == PINNED
            series.setdefault(day.series, []).append((view, cards, is_pinned, day.note_title))
        return renderer.page(self.path, "editor.html", coming=series)


def editor_page(content: SiteContent) -> EditorPage:
    days = [day for schedule in content.schedules for day in days_of(content, schedule)]
    coming = [day for day in days if 0 < (day.date - content.today).days <= _MOST_DAYS]
    return EditorPage(f"{FOLDER}index.html", coming)
