"""What goes on which page of a book. A puzzle's *place* is its index among all of the book's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from generator.errors import SetpressError, blaming
from generator.language.wording import Wording
from generator.paper.book.model import Book
from generator.paper.book.sizes import KDP, KDP_GUTTERS
from generator.paper.fitting.frame import Frame, frame_for
from generator.paper.fitting.sections import SectionFit, fit_section
from generator.puzzles import Puzzle

_CONTENTS_ENTRY = 3.2  # its height, in ems
_CONTENTS_HEADING = 2  # its height, in entries
_BACK_PARTS = ("hints", "answers")  # which the contents may list after the sections

# Hints and keys in words are typeset in parts of about so many lines, which bounds Typst's memory.
_LINES_IN_A_FLOW = 2500
_LINES_FOR_AN_ENTRY = 2
_LINES_FOR_A_REASON = 2
_SETS_IN_A_LINE = 6

_SHORT_BOOKLET = 4  # pages of puzzles, at most
TIME_LOG_ROW = 2  # its height, in ems
_TIME_LOG_COLUMN = 14  # its least width, in ems

PAGES_ON_A_FOLDED_SHEET = 4
_PAGES_ON_A_LEAF = 2
KEY_LAYOUTS = ("answers", "key", "text-key")
_SPOILING_LAYOUTS = (*KEY_LAYOUTS, "hints")


class Flowed(NamedTuple):
    """Running text, which has to be typeset before its pages can be counted."""

    pdf: bytes
    pages: int
    starts: dict[int, int]  # for a puzzle's place, the page of its entry


class Page(NamedTuple):
    layout: str  # its function in book.typ; or, for running text, a name that flows.py or solving.py knows
    section: int | None = None
    # Its puzzles' places. On other pages, the indexes of its blocks, entries or sections.
    items: Sequence[int] = ()
    flowed: Flowed | None = None


class ContentsEntry(NamedTuple):
    part: int | str  # a section's index, or one of the parts at the back
    page: int


@dataclass
class Plan:
    frame: Frame
    is_short: bool = False  # whether it saves on pages that hold no puzzle
    fits: dict[int, SectionFit] = field(default_factory=dict)  # by section
    volumes: list[list[Page]] = field(default_factory=lambda: [[]])  # the book, then its answers if separate
    contents: list[ContentsEntry] = field(default_factory=list)
    puzzle_page: dict[int, int] = field(default_factory=dict)  # by place
    hint_page: dict[int, int] = field(default_factory=dict)  # likewise
    answer_page: dict[int, int] = field(default_factory=dict)  # likewise, if it is in the same volume


Flow = Callable[[Plan, Page], Flowed]  # typesets the text that comes next in the plan's last volume


def plan_book(book: Book, wording: Wording, flow: Flow) -> Plan:
    style = book.style
    if not style.kdp:
        return _Planner(book, frame_for(style), wording, flow).plan()
    # A thicker book needs a wider gutter, which can make it thicker still.
    most = KDP[style.kdp].most_pages[style.paper]
    pages = 0
    for most_for_gutter, gutter in KDP_GUTTERS.items():
        limit = min(most_for_gutter, most)
        if pages > limit:
            continue
        plan = _Planner(book, frame_for(style, gutter), wording, flow).plan()
        pages = max(map(len, plan.volumes))
        if pages <= limit:
            return plan
    raise SetpressError(
        f"This book has {pages:,} pages, and KDP takes {most} at most on {style.paper}. "
        "Print fewer puzzles, more to a page, or the key as letters."
    )


class _Planner:
    """Adds a book's pages from front to back."""

    def __init__(self, book: Book, frame: Frame, wording: Wording, flow: Flow) -> None:
        self._book = book
        self._style = book.style
        self._flow = flow
        self._plan = Plan(frame)
        self._taught: set[object] = set()
        for index, section in enumerate(book.sections):
            if section.items:
                with blaming(section.title):
                    self._plan.fits[index] = fit_section(section, book.style, frame, wording)
        puzzle_pages = sum(
            ceil(len(book.places(index)) / fit.per_page) for index, fit in self._plan.fits.items()
        )
        self._plan.is_short = puzzle_pages <= _SHORT_BOOKLET and not (book.style.is_bound or book.style.kdp)
        self._placed = {taught for section in book.sections for taught in section.teaches}

    def plan(self) -> Plan:
        style = self._style
        has_answers = bool(self._book.items) or any(section.key for section in self._book.sections)
        if not style.worksheet:
            self._pages.append(Page("cover"))
        if not style.worksheet and not self._plan.is_short:
            self._pages.append(Page("colophon"))
        if style.is_bound:
            self._add_contents()
        self._add_sections(at_back=False)
        if self._book.items and style.hints:
            self._add_divider("hints")
            self._add_list("hints")
        if has_answers and style.answers == "back":
            self._add_divider("answers")
            self._add_answers()
        self._add_sections(at_back=True)
        if style.time_log:
            self._add_time_log()
        self._pad(KDP[style.kdp].fewest_pages if style.kdp else 0)
        if has_answers and style.answers == "separate":
            self._plan.volumes.append([])
            self._add_answers()
            self._pad(0)
            self._plan.answer_page.clear()
        return self._plan

    @property
    def _pages(self) -> list[Page]:
        return self._plan.volumes[-1]

    def _add_contents(self) -> None:
        frame = self._plan.frame
        entries = range(len(self._book.sections) + len(_BACK_PARTS))
        per_page = int(frame.body_height / frame.text / _CONTENTS_ENTRY) - _CONTENTS_HEADING
        self._add_pages("contents", None, entries, per_page)

    def _add_sections(self, *, at_back: bool) -> None:
        for index, section in enumerate(self._book.sections):
            if section.is_at_back == at_back:
                self._add_section(index)

    def _add_section(self, index: int) -> None:
        places = self._book.places(index)
        if self._style.is_bound:
            self._open_on_the_right(index)
        teaches = self._book.sections[index].teaches
        for layout, game in teaches:
            games = [item.puzzle.game.name for item in self._book.items]
            self._add_teaching(layout, index, games.index(game))
        if teaches:
            return
        if not places:
            self._add_flow(Page("prose", index))
            return
        if self._style.is_bound:
            self._pages.append(Page("opener", index))
        if not self._style.worksheet:
            self._add_rules(index, places)
        for number, page in self._add_pages("puzzles", index, places, self._plan.fits[index].per_page):
            self._plan.puzzle_page |= dict.fromkeys(page.items, number)

    def _add_rules(self, index: int, places: range) -> None:
        """For each game that the book hasn't taught yet."""
        for place in places:
            puzzle = self._book.items[place].puzzle
            # A bound book's openers say what each kind asks. In any other book the page of rules says that,
            # so each kind needs its own.
            lesson = puzzle.game if self._style.is_bound else (puzzle.game, puzzle.kind)
            if lesson not in self._taught:
                self._taught.add(lesson)
                for layout in ("rules", "solving"):
                    if (layout, puzzle.game.name) not in self._placed:
                        self._add_teaching(layout, index, place)

    def _add_teaching(self, layout: str, section: int, place: int) -> None:
        page = Page(layout, section, [place])
        if layout == "rules":
            self._pages.append(page)
        else:
            self._add_flow(page)

    def _add_time_log(self) -> None:
        """It faces no answers, since a reader comes to it after every puzzle."""
        frame = self._plan.frame
        if len(self._pages) % 2 == 0 and self._pages[-1].layout in _SPOILING_LAYOUTS:
            self._pages.append(Page("notes"))
        rows = int((frame.body_height - frame.top_line) / (TIME_LOG_ROW * frame.text)) - 1  # under a heading
        self._add_pages("times", None, range(len(self._book.items)), rows * time_log_columns(frame))

    def _open_on_the_right(self, part: int | str) -> None:
        if len(self._pages) % 2 == 1:
            self._pages.append(Page("blank"))
        self._plan.contents.append(ContentsEntry(part, len(self._pages) + 1))

    def _add_divider(self, part: str) -> None:
        """A page that keeps hints or answers from facing a puzzle, or from showing through one.

        Worksheets get one only where it stops that facing, and so do a short booklet's hints.
        """
        if self._style.is_bound:
            self._open_on_the_right(part)
        is_next_on_the_right = len(self._pages) % 2 == 0  # where it would face the last puzzle
        is_sparing = self._style.worksheet or (self._plan.is_short and part == "hints")
        if is_next_on_the_right or not is_sparing:
            self._pages.append(Page("divider" if part == "answers" else "hints-divider"))

    def _add_answers(self) -> None:
        """First those to what the texts ask. Each sheet of exercises has a page of its own."""
        asking = [index for index, section in enumerate(self._book.sections) if section.key]
        if self._style.worksheet:
            for index in asking:
                self._add_flow(Page("text-key", items=[index]))
        elif asking:
            self._add_flow(Page("text-key", items=asking))
        if self._style.form_of_key != "cards":
            self._add_list("key")
            return
        for index, fit in self._plan.fits.items():
            places = self._book.places(index)
            per_page = fit.answers.blocks_across * fit.answers.blocks_down
            for number, page in self._add_pages("answers", index, range(len(fit.blocks)), per_page):
                for block in page.items:
                    self._plan.answer_page.setdefault(places[fit.blocks[block].puzzle], number)

    def _add_list(self, layout: str) -> None:
        """The hints, or a key in words: an entry for every puzzle."""
        form = self._style.form_of_key if layout == "key" else "letters"
        start = 0
        lines = 0
        for end, item in enumerate(self._book.items, 1):
            lines += _lines_for(item.puzzle, form)
            if lines > _LINES_IN_A_FLOW or end == len(self._book.items):
                self._add_flow(Page(layout, items=range(start, end)))
                start = end
                lines = 0

    def _add_flow(self, page: Page) -> None:
        """Typeset the page's running text, and add as many pages as that text takes."""
        with blaming("" if page.section is None else self._book.sections[page.section].title):
            flowed = self._flow(self._plan, page)
        self._pages.extend([page._replace(flowed=flowed)] * flowed.pages)
        if page.layout == "key":
            self._plan.answer_page |= flowed.starts
        if page.layout == "hints":
            self._plan.hint_page |= flowed.starts

    def _add_pages(
        self, layout: str, section: int | None, items: range, per_page: int
    ) -> list[tuple[int, Page]]:
        """Returns the new pages, with their numbers."""
        added = []
        for start in range(0, len(items), per_page):
            page = Page(layout, section, items[start : start + per_page])
            self._pages.append(page)
            added.append((len(self._pages), page))
        return added

    def _pad(self, fewest: int) -> None:
        """Pages for notes fill up the last sheet. A folded booklet's back stays blank, to hide answers."""
        style = self._style
        back = [Page("blank")] if style.fold and self._pages[-1].layout in _SPOILING_LAYOUTS else []
        multiple = 1
        if style.fold:
            multiple = PAGES_ON_A_FOLDED_SHEET
        elif style.kdp:
            multiple = _PAGES_ON_A_LEAF
        used = len(self._pages) + len(back)
        wanted = max(fewest, ceil(used / multiple) * multiple)
        self._pages.extend([Page("notes")] * (wanted - used) + back)


def time_log_columns(frame: Frame) -> int:
    return max(1, int(frame.body_width / (_TIME_LOG_COLUMN * frame.text)))


def _lines_for(puzzle: Puzzle, form: str) -> int:
    """About how many lines the puzzle takes in the hints or the key."""
    sets = len(puzzle.sets + puzzle.decoys)
    if form == "method":
        return _LINES_FOR_AN_ENTRY + _LINES_FOR_A_REASON * (sets + len(puzzle.cards))
    if form == "reasons":
        return _LINES_FOR_AN_ENTRY + _LINES_FOR_A_REASON * sets
    return _LINES_FOR_AN_ENTRY + sets // _SETS_IN_A_LINE
