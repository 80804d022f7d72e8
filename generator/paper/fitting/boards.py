"""Fitting boards and answers to a page. Lengths are in points."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator.art.geometry import HEIGHT, WIDTH
from generator.paper.book.model import PER_PAGE, Style
from generator.paper.book.sizes import MM, PAPERS
from generator.puzzles import Request

LARGE_TEXT = 16

_ASPECT = HEIGHT / WIDTH
_SMALLEST_CARD, _SMALLEST_LARGE_CARD, _LARGEST_CARD = 17 * MM, 33 * MM, 54 * MM
# In the answers. The middle width is the least at which a card's thinnest line is KDP's 0.75 pt.
_ANSWER_CARD, _KDP_ANSWER_CARD, _LARGE_ANSWER_CARD = 11.5 * MM, 14.5 * MM, 22 * MM
_QR = 15 * MM
_LETTER = 0.43  # a generous mean width of a character, in ems


class Trimmings(NamedTuple):
    """What a section's puzzles have besides their boards."""

    has_codes: bool = False
    has_titles: bool = False
    task_length: int = 0  # in characters, with the reference to its answer
    has_example: bool = False  # at the top of a worksheet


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
    top = outside + 1.6 * text * style.is_bound
    body = width - inside - outside, height - top - outside - 2 * text
    return Frame(width, height, inside, outside, top, text, *body)


def top_line(frame: Frame) -> float:
    """The height of a line for a name, or of a heading over the answers."""
    return 3 * frame.text


def sheet_head(style: Style, frame: Frame, trimmings: Trimmings) -> float:
    """The height of what a worksheet has above its puzzles."""
    return style.worksheet * (top_line(frame) + 8.5 * frame.text * trimmings.has_example)


def fit_board(style: Style, frame: Frame, per_page: int, request: Request, trimmings: Trimmings) -> BoardFit:
    """The arrangement with the largest cards. Blanks suit the longest answer there could be."""
    given, longest = (
        len(request.kind.given(request.game)),
        request.kind.longest_answer(request.game, request.cards),
    )
    cards, sets = request.cards - given, request.sets
    across, down = PER_PAGE[per_page]
    space = frame.text * (1.5 if per_page > 2 else 2.2)
    aisle = 0.06 * frame.body_width  # well over a gap between cards, so that two boards don't read as one
    width = (frame.body_width + aisle) / across - aisle
    height = (frame.body_height - sheet_head(style, frame, trimmings) + space) / down - space
    text = frame.text if style.large_print or across == 1 else max(8, frame.text - 2.5)
    more_lines = trimmings.has_titles + int(trimmings.task_length * _LETTER * text // width)
    head, label, gap = (3.4 + 1.2 * more_lines) * text, 1.25 * text, min(0.022 * width, 3.5 * MM)
    code = _QR * (1.25 if across == 1 else 1) * trimmings.has_codes
    blank_columns = max(1, min(sets, 3, int((width - code) // (text * (2.5 + 1.2 * longest)))))
    blank_columns = ceil(max(1, sets) / ceil(max(1, sets) / blank_columns))  # as few as fill those rows
    blank_height = text * (2.7 if per_page == 1 and not style.large_print else 2)
    foot = max(ceil(sets / blank_columns) * blank_height, code + gap)

    def card_width(columns: int) -> float:
        tallest = (height - head - foot) / (ceil(given / columns) + ceil(cards / columns)) - label - gap / 3
        return min((width + gap) / columns - gap, tallest / _ASPECT, _LARGEST_CARD)

    def merit(columns: int) -> tuple[bool, float, int]:
        """Full rows are worth much smaller cards, if the number has a natural grid. No card stands alone."""
        is_natural = any(cards % n == 0 for n in (3, 4, 5))
        worth = {0: 1.08, 1: 0.5}.get(cards % columns, 0.62 if is_natural else 1)
        return card_width(columns) >= _smallest(style), card_width(columns) * worth, columns

    columns = max(range(max(2, given), max(given, min(cards, 7)) + 1), key=merit)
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
    return fit.card >= _smallest(style)


def least_answer_card(style: Style) -> float:
    return _LARGE_ANSWER_CARD if style.large_print else _KDP_ANSWER_CARD if style.kdp else _ANSWER_CARD


def fit_answers(style: Style, frame: Frame, sets: int, longest: int, *, is_dated: bool) -> AnswerFit:
    """As many blocks as the smallest cards allow, which then grow to fill the page. A set a row."""
    text = frame.text if style.large_print else 8
    least = least_answer_card(style)
    head, room, aisle = (2.4 + 1.2 * is_dated) * text, frame.body_height - top_line(frame), 0.6 * least
    cards_across = min(longest, int(frame.body_width / (least * 15 / 14)))
    span, lines = cards_across * 15 / 14 - 1 / 14, ceil(longest / cards_across)  # a set's, in cards

    def set_height(card: float) -> float:
        return lines * (card * _ASPECT + 1.25 * text) + 0.2 * text

    most_rows = max(1, int((room - head) // set_height(least)))
    rows = ceil(max(1, sets) / ceil(max(1, sets) / most_rows))
    across = max(1, int((frame.body_width + aisle) // (span * least + aisle)))
    down = max(1, int(room // (head + rows * set_height(least))))
    pitch = (room / down - head) / rows - 0.01
    widest = ((frame.body_width + aisle) / across - aisle) / span
    card = max(least, min(widest, least + (pitch - set_height(least)) / lines / _ASPECT))
    pitch = min(pitch, 1.25 * set_height(card))
    return AnswerFit(
        text, card, card / 14, cards_across, pitch, 1, rows, head, head + rows * pitch, across, down
    )


def _smallest(style: Style) -> float:
    return _SMALLEST_LARGE_CARD if style.large_print else _SMALLEST_CARD
