"""What goes on which page of a book."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from generator.errors import SetpressError, blaming
from generator.language.wording import Wording
from generator.paper.book.model import Book
from generator.paper.book.sizes import KDP, KDP_GUTTERS
from generator.paper.fitting.boards import Frame, frame_for
from generator.paper.fitting.sections import SectionFit, fit_section

_LINES_IN_A_FLOW = 2500  # which bounds Typst's memory


class Flowed(NamedTuple):
    """Running text, which has to be typeset before its pages can be counted."""

    pdf: bytes
    pages: int
    starts: dict[int, int]  # for a puzzle's place, the page of its entry


class Leaf(NamedTuple):
    """A page. Its `items` are its puzzles' places in the book, or its blocks' in the section's answers."""

    layout: str  # its function in book.typ; or, for running text, `prose`, `hints` or `key`
    section: int | None = None
    items: Sequence[int] = ()
    flowed: Flowed | None = None


@dataclass
class Plan:
    frame: Frame
    fits: dict[int, SectionFit]
    volumes: list[list[Leaf]] = field(default_factory=lambda: [[]])  # the book, then its answers if separate
    contents: list[tuple[int | str, int]] = field(default_factory=list)  # a section or a layout, and its page
    puzzle_page: dict[int, int] = field(default_factory=dict)
    answer_page: dict[int, int] = field(default_factory=dict)  # in the same volume


Flow = Callable[[Plan, Leaf], Flowed]  # typesets the text that comes next in the plan's last volume


def plan_book(book: Book, wording: Wording, flow: Flow) -> Plan:
    style = book.style
    if not style.kdp:
        return _Planner(book, frame_for(style), wording, flow).plan
    # A thicker book needs a wider gutter, which can make it thicker still.
    most, pages = KDP[style.kdp].most_pages[style.paper], 0
    for limit, gutter in KDP_GUTTERS.items():
        if pages <= min(limit, most):
            plan = _Planner(book, frame_for(style, gutter), wording, flow).plan
            if (pages := max(map(len, plan.volumes))) <= min(limit, most):
                return plan
    raise SetpressError(
        f"This book has {pages:,} pages, and KDP takes {most} at most on {style.paper}. "
        "Print fewer puzzles, more to a page, or the key as letters."
    )


class _Planner:
    def __init__(self, book: Book, frame: Frame, wording: Wording, flow: Flow) -> None:
        self._book, self._flow, style = book, flow, book.style
        self.plan = Plan(frame, {})
        for index, section in enumerate(book.sections):
            if section.items:
                with blaming(section.title):
                    self.plan.fits[index] = fit_section(section, style, frame, wording)
        self._taught: set[object] = set()
        if not style.worksheet:
            self._leaves.extend([Leaf("cover"), Leaf("colophon")])
        if style.is_bound:
            entries, each = len(book.sections) + 2, int(frame.body_height / frame.text / 3.2) - 2
            self._fill("contents", None, range(entries), each)
        for index in range(len(book.sections)):
            self._section(index)
        if style.hints and book.items:
            self._divide("hints")
            self._listed("hints")
        if style.answers == "back" and book.items:
            self._divide("answers")
            self._answers()
        self._pad(KDP[style.kdp].fewest_pages if style.kdp else 0)
        if style.answers == "separate" and book.items:
            self.plan.volumes.append([])
            self._answers()
            self._pad(0)
            self.plan.answer_page.clear()

    @property
    def _leaves(self) -> list[Leaf]:
        return self.plan.volumes[-1]

    def _section(self, index: int) -> None:
        book, style, places = self._book, self._book.style, self._book.places(index)
        if style.is_bound:
            self._open(index)
        if not places:
            return self._run(Leaf("prose", index))
        if style.is_bound:
            self._leaves.append(Leaf("opener", index))
        for place in () if style.worksheet else places:
            # In a bound book, it is the opener that says what a kind asks.
            lesson = book.items[place].puzzle.game, style.is_bound or book.items[place].puzzle.kind
            if lesson not in self._taught:
                self._taught.add(lesson)
                self._leaves.append(Leaf("rules", index, [place]))
        for page, leaf in self._fill("puzzles", index, places, self.plan.fits[index].per_page):
            self.plan.puzzle_page |= dict.fromkeys(leaf.items, page)
        return None

    def _open(self, entry: int | str) -> None:
        """On a right-hand page."""
        self._leaves.extend([Leaf("blank")] * (len(self._leaves) % 2))
        self.plan.contents.append((entry, len(self._leaves) + 1))

    def _divide(self, part: str) -> None:
        """An even page faces the next one. In a book, a divider also keeps answers from showing through."""
        if self._book.style.is_bound:
            self._open(part)
        if len(self._leaves) % 2 == 0 or not self._book.style.worksheet:
            self._leaves.append(Leaf("divider" if part == "answers" else "hints-divider"))

    def _answers(self) -> None:
        if self._book.style.key != "cards":
            return self._listed("key")
        for index, fit in self.plan.fits.items():
            start, each = self._book.places(index).start, fit.answers.blocks_across * fit.answers.blocks_down
            for page, leaf in self._fill("answers", index, range(len(fit.blocks)), each):
                for block in leaf.items:
                    self.plan.answer_page.setdefault(start + fit.blocks[block][0], page)
        return None

    def _listed(self, layout: str) -> None:
        start = lines = 0
        for end, item in enumerate(self._book.items, 1):
            sets = len(item.puzzle.sets + item.puzzle.decoys)
            lines += 2 + (2 * sets if (layout, self._book.style.key) == ("key", "reasons") else sets // 6)
            if lines > _LINES_IN_A_FLOW or end == len(self._book.items):
                self._run(Leaf(layout, None, range(start, end)))
                start, lines = end, 0

    def _run(self, leaf: Leaf) -> None:
        with blaming("" if leaf.section is None else self._book.sections[leaf.section].title):
            flowed = self._flow(self.plan, leaf)
        self._leaves.extend([leaf._replace(flowed=flowed)] * flowed.pages)
        if leaf.layout == "key":
            self.plan.answer_page |= flowed.starts

    def _fill(self, layout: str, section: int | None, items: range, each: int) -> list[tuple[int, Leaf]]:
        """The new pages, with their numbers."""
        leaves = [Leaf(layout, section, items[start : start + each]) for start in range(0, len(items), each)]
        self._leaves.extend(leaves)
        return list(enumerate(leaves, len(self._leaves) - len(leaves) + 1))

    def _pad(self, fewest: int) -> None:
        """Pages for notes fill up the last sheet. A folded booklet's back stays blank, to hide answers."""
        style, leaves = self._book.style, self._leaves
        back = [Leaf("blank")] if style.fold and leaves[-1].layout in ("answers", "key", "hints") else []
        multiple, used = 4 if style.fold else 2 if style.kdp else 1, len(leaves) + len(back)
        leaves += [Leaf("notes")] * (max(fewest, ceil(used / multiple) * multiple) - used) + back
