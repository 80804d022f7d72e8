"""How a section's puzzles and answers share their pages."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil

from generator.errors import SetpressError
from generator.language.tasks import task
from generator.language.wording import Wording
from generator.paper.book.model import PER_PAGE, Section, Style
from generator.paper.book.sizes import KDP, KDP_GUTTERS, MM, PAPERS
from generator.paper.fitting.boards import (
    AnswerFit,
    BoardFit,
    Frame,
    Trimmings,
    fit_answers,
    fit_board,
    frame_for,
    is_readable,
    sheet_head,
)
from generator.puzzles import Request

_ROOMY_CARD = 27 * MM


@dataclass(frozen=True)
class SectionFit:
    per_page: int
    boards: dict[Request, BoardFit]
    sheet_head: float
    answers: AnswerFit
    blocks: list[tuple[int, slice]]  # a puzzle's place in the section, and which of its sets


def fit_section(section: Section, style: Style, frame: Frame, wording: Wording) -> SectionFit:
    items = section.items
    samples = {item.puzzle.request: item.puzzle for item in items}
    reference = wording.say("booklet.answers_page", 999) if style.answers == "back" else ""
    bare = Trimmings(
        has_codes=any(item.url for item in items),
        has_titles=any(item.title for item in items),
        task_length=max(len(task(wording, puzzle)) for puzzle in samples.values()) + len(reference),
    )
    per_page, trimmings = _as_full_as_fits(samples, style, frame, bare)
    longest = max((len(group) for item in items for group in item.puzzle.sets), default=3)
    most = max(request.sets for request in samples)
    answers = fit_answers(style, frame, most, longest, is_dated=any(item.date for item in items))
    each = answers.sets_in_block
    return SectionFit(
        per_page,
        {request: fit_board(style, frame, per_page, request, trimmings) for request in samples},
        sheet_head(style, frame, trimmings),
        answers,
        [
            (place, slice(part * each, (part + 1) * each))
            for place, item in enumerate(items)
            for part in range(max(1, ceil(len(item.puzzle.sets) / each)))
        ],
    )


def check_fits(request: Request, style: Style) -> None:
    """Refuse boards that can't fit even a bare page."""
    choose_per_page([request], style, frame_for(style), Trimmings())


def choose_per_page(requests: Collection[Request], style: Style, frame: Frame, trimmings: Trimmings) -> int:
    """The number of puzzles to a page, unless it would make the cards too small to read."""

    def fits(style: Style, frame: Frame, per_page: int) -> bool:
        return is_readable(_smallest(requests, style, frame, per_page, trimmings), style)

    is_roomy = _smallest(requests, style, frame, 2, trimmings).card >= _ROOMY_CARD and fits(style, frame, 2)
    wanted = style.per_page or 1 + is_roomy
    if fits(style, frame, wanted):
        return wanted
    fix = "No paper fits: use fewer cards or sets, or leave out --large-print or --fold."
    for paper in dict.fromkeys([style.paper, *(KDP[style.kdp].most_pages if style.kdp else PAPERS)]):
        other = replace(style, paper=paper)
        its_frame = frame if other == style else frame_for(other, max(KDP_GUTTERS.values()) * bool(style.kdp))
        if fitting := [n for n in PER_PAGE if n <= wanted and fits(other, its_frame, n)]:
            fix = f"--paper {paper} --per-page {max(fitting)} fits."
            break
    folded = "folded " * style.fold
    raise SetpressError(
        f"At {wanted} to a page of {folded}{style.paper}, the cards would be too small to read. {fix}"
    )


def _as_full_as_fits(
    requests: Collection[Request], style: Style, frame: Frame, bare: Trimmings
) -> tuple[int, Trimmings]:
    """Where the boards can't spare the room, a worksheet's example gives way, then a task's spare line."""
    for trimmings in (bare._replace(has_example=True), bare):
        with suppress(SetpressError):
            return choose_per_page(requests, style, frame, trimmings), trimmings
    tight = bare._replace(task_length=0)
    return choose_per_page(requests, style, frame, tight), tight


def _smallest(
    requests: Collection[Request], style: Style, frame: Frame, per_page: int, trimmings: Trimmings
) -> BoardFit:
    return min(
        (fit_board(style, frame, per_page, each, trimmings) for each in requests), key=lambda fit: fit.card
    )
