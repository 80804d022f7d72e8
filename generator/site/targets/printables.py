"""The PDFs that a site offers, and the page that lists them."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby, islice

from generator.dealing.dealer import levels_of
from generator.dealing.supply import boards_left, is_scarce
from generator.dealing.teaching import worksheet_puzzles
from generator.games.board import fingerprint
from generator.markup.day import Day
from generator.paper.book.model import Book
from generator.paper.book.samples import with_worked_puzzles
from generator.site.model import Site
from generator.site.renderer import Renderer
from generator.site.targets.target import File, Target

FOLDER = "play/print/"

_MONTHS_OFFERED = 12


class Printable(Target, frozen=True):
    """A PDF, and a small picture of one of its pages."""

    series: str

    is_slow = True

    @property
    def stem(self) -> str:
        raise NotImplementedError

    def title(self, renderer: Renderer) -> str:
        raise NotImplementedError

    def book(self, renderer: Renderer) -> Book:
        raise NotImplementedError

    def paths(self, site: Site) -> Sequence[str]:
        """The picture comes first, so that the preview can make it alone."""
        return [f"assets/print/{self.series}/{self.stem}.png", f"{self.series}/{self.stem}.pdf"]

    def contents(self, renderer: Renderer) -> Iterator[bytes]:
        return renderer.printer.picture_then_pdf(self.book(renderer))


class MonthBooklet(Printable, frozen=True):
    days: list[Day]

    @property
    def stem(self) -> str:
        return self.days[0].date.isoformat().rpartition("-")[0]

    def title(self, renderer: Renderer) -> str:
        return renderer.theme.wording.date(self.days[0].date, "month")

    def book(self, renderer: Renderer) -> Book:
        return with_worked_puzzles(renderer.printer.month(renderer.site.series[self.series], self.days))


class Worksheets(Printable, frozen=True):
    level: int
    coming: list[str]  # the fingerprints of boards to keep clear of

    @property
    def stem(self) -> str:
        return f"level-{self.level}"

    def title(self, renderer: Renderer) -> str:
        return renderer.theme.wording.level(self.level)

    def book(self, renderer: Renderer) -> Book:
        """They are dealt from the site's public id, so they tell nothing of its seed."""
        series = renderer.site.series[self.series]
        name = (f"{renderer.site.id}/worksheets", series.name)
        puzzles = worksheet_puzzles(series.request, self.level, name, self.coming)
        return renderer.printer.worksheets(series, self.level, puzzles)


class PrintPage(File, frozen=True):
    booklets: list[MonthBooklet]
    worksheets: list[Worksheets]

    is_slow = True

    def content(self, renderer: Renderer) -> bytes:
        offered = {each.series for each in (*self.booklets, *self.worksheets)}
        shelves = [
            {
                "series": series,
                "booklets": _listed(self.booklets, series.name, renderer),
                "worksheets": _listed(self.worksheets, series.name, renderer),
            }
            for series in renderer.site.sections
            if series.name in offered
        ]
        printer = renderer.printer
        width, height = printer.picture_size
        return renderer.page(
            self.path,
            "print.html",
            shelves=shelves,
            paper=printer.paper.capitalize(),
            picture_width=width,
            picture_height=height,
        )


def targets(site: Site, built: dict[str, list[Day]], today: date) -> list[Target]:
    if not site.print:
        return []
    booklets = []
    worksheets = []
    for name, days in built.items():
        if site.series[name].start > today:
            continue
        booklets += [MonthBooklet(name, month) for month in _finished_months(days, today)]
        request = site.series[name].request
        # A worksheet could repeat a coming day's board only where boards are scarce. Elsewhere the coming
        # boards are left out, so that the worksheets needn't be made again each day.
        coming = []
        if is_scarce(request):
            coming = [fingerprint(day.entry.cards) for day in days if day.date > today]
        levels = [level for level in levels_of(request) if boards_left(request, level, coming, 1)]
        worksheets += [Worksheets(name, level, coming) for level in levels]
    return [*booklets, *worksheets, PrintPage(f"{FOLDER}index.html", booklets, worksheets)]


def _finished_months(days: list[Day], today: date) -> list[list[Day]]:
    """Newest first."""
    this_month = today.replace(day=1)
    past = (day for day in reversed(days) if day.date < this_month)
    months = groupby(past, lambda day: (day.date.year, day.date.month))
    return [list(month)[::-1] for _, month in islice(months, _MONTHS_OFFERED)]


def _listed(printables: Sequence[Printable], series: str, renderer: Renderer) -> list[dict[str, object]]:
    listed: list[dict[str, object]] = []
    for each in printables:
        if each.series == series:
            picture, pdf = each.paths(renderer.site)
            pages = renderer.printer.count_pages(each.book(renderer))
            listed.append({"title": each.title(renderer), "picture": picture, "pdf": pdf, "pages": pages})
    return listed
