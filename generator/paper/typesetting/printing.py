"""From a book to its PDFs. Typst holds all of a document in memory, so it gets a *run* of pages at a time."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from generator.paper.book.model import Book, Data
from generator.paper.fitting.plan import KEY_LAYOUTS, Flowed, Page, Plan, plan_book
from generator.paper.typesetting.flows import flow_data
from generator.paper.typesetting.pages import PageData
from generator.paper.typesetting.pdfs import joined
from generator.paper.typesetting.solving import solving_data
from generator.paper.typesetting.typesetter import Typesetter, typesetting
from generator.paper.typesetting.wrapper import wrapper_of
from generator.theme.theme import Theme
from generator.workers import Workers

_CARDS_IN_A_RUN = 600
_PAGES_IN_A_RUN = 60
_LAYOUT = "book.typ"


@dataclass(frozen=True)
class Printed:
    book: bytes
    answers: bytes | None  # if they are separate
    cover: bytes | None
    front: bytes | None  # of the cover, as a PNG
    pages: int  # of the book
    notes: int  # how many of those pages are for notes, and only fill up the book
    key_pages: int
    notices: list[str]


def print_book(book: Book, theme: Theme, workers: Workers) -> Printed:
    with typesetting(theme, book.style.mono) as typesetter:
        printer = _Printer(book, typesetter)
        plan = plan_book(book, theme.wording, printer.flow)
        # The cover comes first, as it is quick and may be refused.
        wrapper = wrapper_of(book, book.cover, plan, theme) if book.cover else None
        main, *separate = (printer.volume(plan, pages, workers) for pages in plan.volumes)
    return Printed(
        book=main,
        answers=separate[0] if separate else None,
        cover=wrapper.sheet if wrapper else None,
        front=wrapper.front if wrapper else None,
        pages=len(plan.volumes[0]),
        notes=sum(page.layout == "notes" for page in plan.volumes[0]),
        key_pages=sum(page.layout in KEY_LAYOUTS for pages in plan.volumes for page in pages),
        notices=sorted(typesetter.notices.union(wrapper.notices if wrapper else ())),
    )


def sample_then_book(book: Book, theme: Theme, ppi: float) -> Generator[bytes, None, None]:
    """The first page of puzzles as a PNG, and then, if it is asked for, the PDF."""
    with typesetting(theme, book.style.mono) as typesetter:
        printer = _Printer(book, typesetter)
        plan = plan_book(book, theme.wording, printer.flow)
        pages = plan.volumes[0]
        index = plan.puzzle_page[0] - 1
        yield typesetter.png_at(_LAYOUT, printer.data(plan, pages, range(index, index + 1)), ppi)
        yield printer.volume(plan, pages, Workers())


class PageCounter:
    """Counts the pages of many books. Those that share a worked puzzle have it typeset only once."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._worked: dict[object, Flowed] = {}

    def count(self, book: Book) -> int:
        return len(plan_book(book, self._theme.wording, partial(self._flow, book)).volumes[0])

    def _flow(self, book: Book, plan: Plan, page: Page) -> Flowed:
        if page.layout != "solving":
            return self._typeset(book, plan, page)
        like = book.items[page.items[0]]
        key = (book.style, like.puzzle.game, like.puzzle.kind, like.shapes)
        if key not in self._worked:
            self._worked[key] = self._typeset(book, plan, page)
        return self._worked[key]

    def _typeset(self, book: Book, plan: Plan, page: Page) -> Flowed:
        with typesetting(self._theme, book.style.mono) as typesetter:
            return _Printer(book, typesetter).flow(plan, page)


@dataclass(frozen=True)
class _Printer:
    book: Book
    typesetter: Typesetter

    def flow(self, plan: Plan, page: Page) -> Flowed:
        """Typeset running text that starts on the next page of the plan."""
        before = plan.volumes[-1]
        shared = PageData(self.book, plan, self.typesetter).shared(None, is_loose=_is_loose(before))
        flow: Data | None
        if page.layout == "solving":
            layout = "solving.typ"
            flow = solving_data(self.book, self.book.items[page.items[0]], plan.frame, self.typesetter)
        else:
            layout = "flow.typ"
            flow = flow_data(self.book, plan, page, self.typesetter)
        if flow is None:
            return Flowed(b"", pages=0, starts={})
        pdf, marks = self.typesetter.marked_pdf(layout, shared | {"flow": flow | {"first": len(before) + 1}})
        if page.layout != "solving":
            self.typesetter.forget()
        # The layout marks each entry with its puzzle's place and its page, and then marks its own end.
        *entries, (_, last_page) = marks
        starts = {place: len(before) + page_in_flow for place, page_in_flow in entries}
        return Flowed(pdf, pages=last_page, starts=starts)

    def volume(self, plan: Plan, pages: list[Page], workers: Workers) -> bytes:
        runs = list(self._runs(plan, pages))
        fixed = [run for run in runs if not pages[run.start].flowed]
        jobs = [self.typesetter.job(_LAYOUT, self.data(plan, pages, run)) for run in fixed]
        parts = []
        with closing(self.typesetter.pdfs(jobs, workers)) as typeset:
            for run in runs:
                flowed = pages[run.start].flowed
                parts.append(flowed.pdf if flowed else next(typeset))
        style = self.book.style
        theme = self.typesetter.theme
        # KDP asks for no metadata. What a theme's own layouts set is its author's choice.
        is_bare = bool(style.kdp) and not theme.own_files("print")
        is_right_to_left = theme.data["direction"] == "rtl"
        return joined(parts, fold=style.fold, is_right_to_left=is_right_to_left, is_bare=is_bare)

    def data(self, plan: Plan, pages: list[Page], run: range) -> Data:
        page_data = PageData(self.book, plan, self.typesetter)
        sections = [pages[index].section for index in run if pages[index].section is not None]
        # A layout finds a page by its number, so those before the run keep their places in the list.
        listed: list[Data | None] = [None] * run.start
        listed += [page_data.of(pages[index]) | {"number": index + 1} for index in run]
        data = page_data.shared(sections[0] if sections else None, is_loose=_is_loose(pages))
        return data | {"pages": listed, "sides": [[index + 1] for index in run]}

    def _runs(self, plan: Plan, pages: list[Page]) -> Iterator[range]:
        """A run is one flow, or else a few pages of at most one section."""
        start = 0
        cards = 0
        section = None
        for index, page in enumerate(pages):
            is_full = not page.flowed and (cards >= _CARDS_IN_A_RUN or index - start >= _PAGES_IN_A_RUN)
            is_other_section = section is not None and page.section not in (None, section)
            is_other_flow = page.flowed is not pages[start].flowed
            if is_full or is_other_section or is_other_flow:
                yield range(start, index)
                start = index
                cards = 0
                section = None
            if page.section is not None:
                section = page.section
            cards += self._cards_on(plan, page)
        yield range(start, len(pages))

    def _cards_on(self, plan: Plan, page: Page) -> int:
        """About how many cards the page shows."""
        if page.layout == "puzzles":
            return sum(len(self.book.items[place].puzzle.cards) for place in page.items)
        if page.layout == "answers" and page.section is not None:
            fit = plan.fits[page.section].answers
            return len(page.items) * fit.sets_in_block * fit.cards_across
        return 0


def _is_loose(pages: list[Page]) -> bool:
    return not pages or pages[0].layout != "cover"
