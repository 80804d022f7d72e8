"""From a book to its PDFs. Typst holds all of a document in memory, so it gets a few pages at a time."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from generator.art.theme import Theme
from generator.paper.book.model import Book, Data
from generator.paper.book.sizes import INCH, KDP, PAPERS
from generator.paper.fitting.plan import Flowed, Leaf, Plan, plan_book
from generator.paper.typesetting.flows import flow_data
from generator.paper.typesetting.pages import Pages
from generator.paper.typesetting.pdfs import joined
from generator.paper.typesetting.typesetter import Typesetter, typesetting
from generator.workers import Workers

_CARDS_IN_A_RUN, _PAGES_IN_A_RUN = 600, 60
_FEWEST_PAGES_FOR_A_SPINE = 80
# A theme's copy of the first release's booklet.typ knows only these.
_BOOKLET_LAYOUTS = {"cover", "colophon", "rules", "puzzles", "divider", "answers", "notes", "blank"}


@dataclass(frozen=True)
class Printed:
    volumes: list[bytes]  # the book, then its answers if they are separate
    cover: bytes | None
    pages: int
    notes: int  # of those, the ones that only make up the number


def print_book(book: Book, theme: Theme, workers: Workers, *, with_cover: bool = False) -> Printed:
    with typesetting(theme, book.style.mono) as typesetter:
        plan = plan_book(book, theme.wording, partial(_flow, book, typesetter))
        volumes = [_volume(book, plan, leaves, typesetter, workers) for leaves in plan.volumes]
    leaves = plan.volumes[0]
    cover = _cover(book, plan, theme) if with_cover else None
    return Printed(volumes, cover, len(leaves), sum(leaf.layout == "notes" for leaf in leaves))


def _is_loose(leaves: list[Leaf]) -> bool:
    return not leaves or leaves[0].layout != "cover"


def _flow(book: Book, typesetter: Typesetter, plan: Plan, leaf: Leaf) -> Flowed:
    leaves = plan.volumes[-1]
    setting = Pages(book, plan, typesetter).setting(None, is_loose=_is_loose(leaves))
    flow = flow_data(book, plan, leaf, typesetter) | {"first": len(leaves) + 1}
    pdf, marks = typesetter.marked_pdf("flow.typ", setting | {"flow": flow})
    *starts, (_, last) = marks
    return Flowed(pdf, last, {place: len(leaves) + page for place, page in starts})


def _volume(book: Book, plan: Plan, leaves: list[Leaf], typesetter: Typesetter, workers: Workers) -> bytes:
    pages, runs = Pages(book, plan, typesetter), list(_runs(book, plan, leaves))
    is_booklet = all(leaf.flowed or leaf.layout in _BOOKLET_LAYOUTS for leaf in leaves)

    def job(run: range) -> tuple[str, str]:
        section = next((leaves[at].section for at in run if leaves[at].section is not None), None)
        # A layout finds a page by its number, so those before the run keep their places.
        data: Data = {
            "pages": [None] * run.start + [pages.page(leaves[at]) | {"number": at + 1} for at in run],
            "sides": [[at + 1] for at in run],
        }
        setting = pages.setting(section, is_loose=_is_loose(leaves))
        return "booklet.typ" if is_booklet else "book.typ", typesetter.text_of(setting | data)

    made = typesetter.pdfs([job(run) for run in runs if not leaves[run.start].flowed], workers)
    with closing(made):
        parts = [flowed.pdf if (flowed := leaves[run.start].flowed) else next(made) for run in runs]
    return joined(parts, fold=book.style.fold)


def _runs(book: Book, plan: Plan, leaves: list[Leaf]) -> Iterator[range]:
    """A run is one flow, or else a few pages of at most one section."""
    start, cards, section = 0, 0, None
    for at, leaf in enumerate(leaves):
        is_full = not leaf.flowed and (cards >= _CARDS_IN_A_RUN or at - start >= _PAGES_IN_A_RUN)
        is_other = None not in (section, leaf.section) and section != leaf.section
        if is_full or is_other or leaf.flowed is not leaves[start].flowed:
            yield range(start, at)
            start, cards, section = at, 0, None
        section = section if leaf.section is None else leaf.section
        if leaf.layout == "puzzles":
            cards += sum(len(book.items[place].puzzle.cards) for place in leaf.items)
        elif leaf.layout == "answers" and section is not None:
            fit = plan.fits[section].answers
            cards += len(leaf.items) * fit.sets_in_block * fit.cards_across
    yield range(start, len(leaves))


def _cover(book: Book, plan: Plan, theme: Theme) -> bytes:
    """KDP's wrap-around, which is in colour whatever the interior's ink. Its cards look as they do inside."""
    style, count = book.style, len(plan.volumes[0])
    width, height = PAPERS[style.paper]
    with typesetting(theme, style.mono, "rgb") as typesetter:
        pages, colours = Pages(book, plan, typesetter), theme.data["colours"]["light"]
        wrapper = {
            "bleed": 0.125 * INCH,
            "spine": count * KDP[style.kdp or ""].leaf,
            "has_spine_text": count >= _FEWEST_PAGES_FOR_A_SPINE,
            "subtitle": book.subtitle,
            "back": [
                " ".join(part.split())
                for part in re.split(r"\n\s*(?=[-•*\n])", book.back_cover)
                if part.strip()
            ],
            "ground": colours["accent"],
            "paper": colours["page"],
            **pages.fan(min(0.34 * width, 0.2 * height)),
        }
        return typesetter.file("wrapper.typ", pages.setting(None, is_loose=False) | {"wrapper": wrapper})
