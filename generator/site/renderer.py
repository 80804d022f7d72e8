"""What every target is made with.

Its results depend only on their arguments, the `Site` and the theme. That is what lets a build skip a
target that hasn't changed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup

from generator.art.layout import PREVIEW_SIZE, board_layout
from generator.art.png import Painter
from generator.embeds.hosted import Hosted
from generator.embeds.snippet import Snippet
from generator.errors import Report
from generator.games.examples import round_beside
from generator.language.tasks import task_for
from generator.markup.day import Day, Look
from generator.markup.prose.body import Prose
from generator.markup.prose.links import relinked_html
from generator.markup.scripts import as_script
from generator.markup.templating import Templates
from generator.markup.views import DayView, Views
from generator.site.assets import first_fonts
from generator.site.model import Latest, Site
from generator.theme.theme import Theme
from generator.theme.tints import tints_of

if TYPE_CHECKING:
    from generator.site.printer import Printer

_VIEWS_REMEMBERED = 64


@dataclass
class Renderer:
    site: Site
    theme: Theme
    content: Path

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process fills its own caches."""
        return Renderer, (self.site, self.theme, self.content)

    @cached_property
    def templates(self) -> Templates:
        tasks = {each.name: task_for(self.theme.wording, each.request) for each in self.site.sections}
        fonts = " ".join(first_fonts(self.theme))
        return Templates(self.theme, site=self.site, usual_tasks=tasks, first_fonts=fonts)

    @cached_property
    def views(self) -> Views:
        return Views(self.templates)

    @cached_property
    def snippet(self) -> Snippet:
        return Snippet(self.templates)

    @cached_property
    def figures(self) -> Snippet:
        """For the blocks and inline cards of the site's own pages."""
        return Snippet(self.templates, site_views=self.views)

    @cached_property
    def hosted(self) -> Hosted:
        return Hosted(self.templates, self.site.base_url or "")

    @cached_property
    def printer(self) -> "Printer":
        from generator.site.printer import Printer  # slow to import, and most sites print nothing

        return Printer(self.site, self.theme)

    def page(
        self,
        path: str,
        template: str,
        *,
        look: Look | None = None,
        day: Day | None = None,
        root: str | None = None,
        **view: object,
    ) -> bytes:
        """The masthead leads to the rules in this `look`, with examples that don't spoil this `day`.

        The `root` is usually the way up from `path`.
        """
        address = quote(path.removesuffix("index.html"))
        root = root_of(path) if root is None else root
        tab = _tab_of(address)
        rules = self._rules_for(look)
        masthead = self._masthead(root, tab, rules, _examples_beside(day) if day else "")
        text = self.templates.render(
            template, root=root, address=address, tab=tab, rules=rules, masthead=masthead, **view
        )
        return self.views.outlines.defined_in(text, "body").encode()

    def shows_masthead(self) -> bool:
        """A theme's own header may have left it out."""
        page = self.page("404.html", "404.html", root="")
        return self._masthead("", _tab_of("404.html"), self._rules_for(None), "").encode() in page

    def view(self, day: Day) -> DayView:
        return self._view(day)

    def article(
        self, day: Day, view: DayView, root: str, heading: str = "h1", linked: bool = False
    ) -> Markup:
        """The playable puzzle, for a page that is `root` below the top of the site.

        On any page but the day's own, its date is `linked` to that one.
        """
        note = {
            "title": day.note_title,
            "body": self.html(day.note, root) if day.note else "",
            "is_draft": bool(day.note and day.note.is_draft),
        }
        puzzle = view.puzzle
        cards = self.views.cards(view.look)
        text = self.templates.render(
            "article.html",
            view=view,
            rule=cards.rule(puzzle.cards),
            partners=cards.partners(map(puzzle.cards_of, puzzle.sets + puzzle.decoys)),
            cards=Markup("".join(self.views.board(view))),
            shape_names=cards.shape_names,
            note=note,
            root=root,
            heading=heading,
            linked=linked,
        )
        return Markup(text)

    def latest(self, latest: Latest, root: str, heading: str = "h1") -> Markup:
        """A series' newest puzzle, which moves on at midnight."""
        article = None
        if latest.day:
            article = self.article(latest.day, self.view(latest.day), root, heading, linked=True)
        series = self.site.series[latest.series]
        text = self.templates.render(
            "latest.html", latest=latest, series=series, article=article, heading=heading
        )
        return Markup(text)

    def html(self, prose: Prose, root: str) -> Markup:
        return relinked_html(self.as_typed(prose), prose, root, self.site.published)

    def as_typed(self, prose: Prose, report: Report | None = None) -> str:
        """The body as HTML, before its links are fitted to a page."""
        from generator.site.prose import converted  # slow to import, and most days have no note

        return converted(prose, self.content, self.figures, report)

    def picture(self, view: DayView) -> bytes:
        layout = board_layout(view.puzzle, PREVIEW_SIZE)
        return self._painter(view.look, view.series.name).picture(layout)

    def script_of(self, data: object) -> bytes:
        """Data as a script, which is the one thing that both file:// and a sandboxed frame can load."""
        return self.templates.render("data.js", data=as_script(data)).encode()

    def _rules_for(self, look: Look | None) -> str:
        return self.site.rules_of(look or self.site.look_of(self.site.sections[0].game))

    @cached_property
    def _view(self) -> Callable[[Day], DayView]:
        """The latest days are in several feeds and pages."""
        return lru_cache(_VIEWS_REMEMBERED)(lambda day: self.views.day(self.site.series[day.series], day))

    @cached_property
    def _masthead(self) -> Callable[[str, str, str, str], Markup]:
        return cache(partial(self.templates.call, "masthead.html", "masthead"))

    @cached_property
    def _painter(self) -> Callable[[Look, str], Painter]:
        return cache(self._painter_for)

    def _painter_for(self, look: Look, series: str) -> Painter:
        """The cards lie on the series' tint, unless the theme has a table of its own."""
        face = self.views.cards(look).face
        if "table" in self.theme.own.get("colours", {}).get("cards", {}):
            return Painter(face)
        return Painter(face, ground=tints_of(self.site.sections, self.theme)[series].ground)


def _examples_beside(day: Day) -> str:
    """The fragment that chooses the rules' examples, for a reader with no scripts."""
    index = round_beside(day.entry.its_game, day.entry.cards)
    if index is None:
        return "#examples-none"
    return f"#examples-{index}" if index else ""


def _tab_of(address: str) -> str:
    """The folder whose tab is marked on this page, if any is."""
    if address.startswith(("play/rules/", "play/solve/", "play/board/", "play/print/")):
        return ""
    return "play/practice" if address.startswith("play/practice/") else address.partition("/")[0]


def root_of(path: str) -> str:
    """The way up from a file to the top of the site."""
    return "../" * path.count("/")
