"""Which puzzle and which answer go on which page of a booklet, and which pages on which sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.errors import SetpressError
from generator.paper.measure import (
    PER_PAGE,
    AnswerFit,
    BoardFit,
    Frame,
    Style,
    fit_answers,
    fit_board,
    frame_for,
    is_readable,
)
from generator.paper.sizes import KDP_FEWEST_PAGES, KDP_GUTTERS, KDP_MOST_PAGES, MM, PAPERS
from generator.puzzles import Puzzle, Request

_ROOMY_CARD = 27 * MM


@dataclass(frozen=True)
class Leaf:
    """A page. Its `items` number the games of a rules page, the puzzles, or the blocks of answers."""

    layout: str  # cover, colophon, rules, puzzles, divider, answers, notes or blank
    items: Sequence[int] = ()


@dataclass(frozen=True)
class Plan:
    frame: Frame
    per_page: int
    boards: dict[Request, BoardFit]
    answer_fit: AnswerFit
    blocks: list[tuple[int, slice]]  # a puzzle's index, and which of its sets
    volumes: list[list[Leaf]]  # the booklet, then its answers if they are separate


def plan_booklet(puzzles: list[Puzzle], style: Style, *, qr: bool) -> Plan:
    if not style.kdp:
        return _plan(puzzles, style, frame_for(style), qr)
    # A thicker book needs a wider gutter, which can make it thicker still.
    most = KDP_MOST_PAGES[style.paper]
    for limit, gutter in KDP_GUTTERS.items():
        plan = _plan(puzzles, style, frame_for(style, gutter), qr)
        if (pages := max(map(len, plan.volumes))) <= min(limit, most):
            return plan
    raise SetpressError(
        f"This book has {pages:,} pages, and KDP takes {most} at most on {style.paper}. "
        "Print fewer puzzles, or more to a page with --per-page."
    )


def choose_per_page(requests: set[Request], style: Style, frame: Frame, *, qr: bool) -> int:
    """The number of puzzles to a page, unless it would make the cards too small to read."""

    def smallest(style: Style, frame: Frame, per_page: int) -> BoardFit:
        return min(
            (_fit(request, style, frame, per_page, qr) for request in requests), key=lambda fit: fit.card
        )

    pair = smallest(style, frame, 2)
    wanted = style.per_page or (2 if pair.card >= _ROOMY_CARD and is_readable(pair, style) else 1)
    if is_readable(smallest(style, frame, wanted), style):
        return wanted
    papers = [style.paper, *(paper for paper in PAPERS if paper != style.paper)]
    for other in (
        replace(style, paper=paper) for paper in papers if not style.kdp or paper in KDP_MOST_PAGES
    ):
        other_frame = frame if other == style else frame_for(other, max(KDP_GUTTERS.values()) * style.kdp)
        if fitting := [
            n for n in PER_PAGE if n <= wanted and is_readable(smallest(other, other_frame, n), other)
        ]:
            fix = f"--paper {other.paper} --per-page {max(fitting)} fits."
            break
    else:
        fix = "No paper fits: use fewer cards or sets, or leave out --large-print or --fold."
    folded = "folded " * style.fold
    raise SetpressError(
        f"At {wanted} to a page of {folded}{style.paper}, the cards would be too small to read. {fix}"
    )


def sides(pages: int, *, fold: bool) -> list[list[int]]:
    """The page numbers on each printed side. Folded sheets nest, outermost first."""
    if not fold:
        return [[number] for number in range(1, pages + 1)]
    return [[pages + 1 - low, low] if low % 2 else [low, pages + 1 - low] for low in range(1, pages // 2 + 1)]


def _fit(request: Request, style: Style, frame: Frame, per_page: int, qr: bool) -> BoardFit:
    return fit_board(style, frame, per_page, request, qr)


def _plan(puzzles: list[Puzzle], style: Style, frame: Frame, qr: bool) -> Plan:
    requests = {puzzle.request for puzzle in puzzles}
    per_page = choose_per_page(requests, style, frame, qr=qr)
    longest = max((len(group) for puzzle in puzzles for group in puzzle.sets), default=3)
    fit = fit_answers(style, frame, max(request.sets for request in requests), longest)
    blocks = [
        (index, slice(part * fit.sets_in_block, (part + 1) * fit.sets_in_block))
        for index, puzzle in enumerate(puzzles)
        for part in range(max(1, ceil(len(puzzle.sets) / fit.sets_in_block)))
    ]
    leaves = []
    if not style.worksheet:
        firsts = {(puzzle.game, puzzle.kind): index for index, puzzle in reversed(list(enumerate(puzzles)))}
        leaves += [
            Leaf("cover"),
            Leaf("colophon"),
            *(Leaf("rules", [index]) for index in sorted(firsts.values())),
        ]
    leaves += _filled("puzzles", len(puzzles), per_page)
    answers = _filled("answers", len(blocks), fit.blocks_across * fit.blocks_down)
    if style.answers == "back":
        # An even page faces the next one. In a book, a divider also keeps answers from showing through.
        divided = len(leaves) % 2 == 0 or not style.worksheet
        leaves += [Leaf("divider")] * divided + answers
    volumes = [_padded(leaves, style, KDP_FEWEST_PAGES * style.kdp)]
    if style.answers == "separate":
        volumes.append(_padded(answers, style, 0))
    return Plan(
        frame,
        per_page,
        {request: _fit(request, style, frame, per_page, qr) for request in requests},
        fit,
        blocks,
        volumes,
    )


def _filled(layout: str, count: int, each: int) -> list[Leaf]:
    return [Leaf(layout, range(start, min(start + each, count))) for start in range(0, count, each)]


def _padded(leaves: list[Leaf], style: Style, fewest: int) -> list[Leaf]:
    """Pages for notes fill up the last sheet. A folded booklet's back stays blank, to hide its answers."""
    back = [Leaf("blank")] if style.fold and leaves[-1].layout == "answers" else []
    multiple = 4 if style.fold else 2 if style.kdp else 1
    spare = max(fewest, ceil((len(leaves) + len(back)) / multiple) * multiple) - len(leaves) - len(back)
    return leaves + [Leaf("notes")] * spare + back
