"""Fitting boards and answers to a page. Lengths are in points."""

from dataclasses import dataclass
from math import ceil

from generator.art.geometry import HEIGHT, WIDTH
from generator.paper.sizes import MM, PAPERS
from generator.puzzles import Request

PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows
LARGE_TEXT = 16

_ASPECT = HEIGHT / WIDTH
_SMALLEST_CARD, _SMALLEST_LARGE_CARD, _LARGEST_CARD = 17 * MM, 33 * MM, 54 * MM
# In the answers. The middle width is the least at which a card's thinnest line is KDP's 0.75 pt.
_ANSWER_CARD, _KDP_ANSWER_CARD, _LARGE_ANSWER_CARD = 12.5 * MM, 14.5 * MM, 22 * MM
_QR = 15 * MM


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    per_page: int | None = None  # by default, two where they come out large and otherwise one
    answers: str = "back"
    mono: bool = False
    large_print: bool = False
    worksheet: bool = False
    fold: bool = False
    kdp: bool = False


@dataclass(frozen=True)
class Frame:
    """A page, with the block inside its margins. The page number has the block's last line."""

    width: float
    height: float
    inside: float
    outside: float
    top: float
    text: float  # the size of running text
    body_width: float
    body_height: float


@dataclass(frozen=True)
class BoardFit:
    """One puzzle in its share of a page: a heading, the cards over their letters, then blanks."""

    width: float
    height: float
    text: float
    head: float
    columns: int
    card: float
    gap: float
    label: float
    foot: float
    blank_columns: int
    blank_height: float
    qr: float


@dataclass(frozen=True)
class AnswerFit:
    """The grid of the answer pages. A block is one puzzle's sets, or as many as a page can hold."""

    text: float
    card: float
    gap: float
    cards_across: int
    set_height: float
    sets_across: int
    sets_in_block: int
    head: float
    block_height: float
    blocks_across: int
    blocks_down: int


def frame_for(style: Style, gutter: float = 0) -> Frame:
    width, height = PAPERS[style.paper]
    if style.fold:
        width, height = height / 2, width
    outside = min(14 * MM, max(9 * MM, 0.07 * width))
    inside = max(outside, gutter + 3 * MM)
    text = LARGE_TEXT if style.large_print else 11 if width > 170 * MM else 10 if width > 120 * MM else 8.5
    body = width - inside - outside, height - 2 * outside - 2 * text
    return Frame(width, height, inside, outside, outside, text, *body)


def top_line(frame: Frame) -> float:
    """The height of a line for a name, or of a heading over the answers."""
    return 3 * frame.text


def fit_board(style: Style, frame: Frame, per_page: int, request: Request, qr: bool) -> BoardFit:
    """The arrangement with the largest cards. Blanks suit the longest answer there could be."""
    given, longest = len(request.kind.given(request.game)), request.kind.longest_answer(request)
    cards, sets = request.cards - given, request.sets
    across, down = PER_PAGE[per_page]
    space = frame.text * (1.5 if per_page > 2 else 2.2)
    aisle = 0.06 * frame.body_width  # well over a gap between cards, so that two boards don't read as one
    width = (frame.body_width + aisle) / across - aisle
    height = (frame.body_height - style.worksheet * top_line(frame) + space) / down - space
    text = frame.text if style.large_print or across == 1 else max(8, frame.text - 2.5)
    head, label, gap = 3.4 * text, 1.25 * text, min(0.022 * width, 3.5 * MM)
    code = _QR * (1.25 if across == 1 else 1) * qr
    blank_columns = max(1, min(sets, 3, int((width - code) // (text * (2.5 + 1.2 * longest)))))
    blank_height = text * (2.7 if per_page == 1 and not style.large_print else 2)
    foot = max(ceil(sets / blank_columns) * blank_height, code + gap)

    def card_width(columns: int) -> float:
        tallest = (height - head - foot) / (ceil(given / columns) + ceil(cards / columns)) - label - gap / 3
        return min((width + gap) / columns - gap, tallest / _ASPECT, _LARGEST_CARD)

    # A full last row is worth slightly smaller cards.
    columns = max(
        range(max(2, given), max(given, min(cards, 7)) + 1),
        key=lambda n: (card_width(n) * (1 if cards % n else 1.08), n),
    )
    return BoardFit(
        width,
        height,
        text,
        head,
        columns,
        card_width(columns),
        gap,
        label,
        foot,
        blank_columns,
        blank_height,
        code,
    )


def is_readable(fit: BoardFit, style: Style) -> bool:
    return fit.card >= (_SMALLEST_LARGE_CARD if style.large_print else _SMALLEST_CARD)


def fit_answers(style: Style, frame: Frame, sets: int, longest: int) -> AnswerFit:
    """The grid that takes the fewest pages."""
    text = frame.text if style.large_print else 8
    card = _LARGE_ANSWER_CARD if style.large_print else _KDP_ANSWER_CARD if style.kdp else _ANSWER_CARD
    gap, head, room = card / 14, 2.7 * text, frame.body_height - top_line(frame)
    cards_across = min(longest, int((frame.body_width + gap) // (card + gap)))
    set_width = cards_across * (card + gap) + 1.4 * text
    set_height = ceil(longest / cards_across) * (card * _ASPECT + 1.25 * text) + 0.4 * text
    slots = max(1, int((frame.body_width + 1.4 * text) // set_width))

    def grid(sets_across: int) -> AnswerFit:
        rows = max(1, min(ceil(sets / sets_across), int((room - head) // set_height)))
        height = head + rows * set_height
        blocks = slots // sets_across, max(1, int(room // height))
        return AnswerFit(
            text, card, gap, cards_across, set_height, sets_across, rows * sets_across, head, height, *blocks
        )

    def puzzles_a_page(fit: AnswerFit) -> float:
        return fit.blocks_across * fit.blocks_down / max(1, ceil(sets / fit.sets_in_block))

    return max(map(grid, range(min(slots, max(sets, 1)), 0, -1)), key=puzzles_a_page)
