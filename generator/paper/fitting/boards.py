"""Fitting a puzzle into its share of a page: a heading, the cards over their letters, then the blanks."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator.art.geometry import HEIGHT, WIDTH
from generator.paper.book.model import PER_PAGE, Style
from generator.paper.book.sizes import MM
from generator.paper.fitting.frame import Frame
from generator.puzzles import Request

CARD_ASPECT = HEIGHT / WIDTH

# The width of a card.
_SMALLEST_CARD = 17 * MM
_SMALLEST_LARGE_PRINT_CARD = 33 * MM
_LARGEST_CARD = 54 * MM

# The gap between cards. Between rows there are the letters too, so a third of it is enough.
_CARD_GAP_SHARE = 0.022  # of the puzzle's width
_WIDEST_CARD_GAP = 3.5 * MM
_ROW_GAPS_IN_A_CARD_GAP = 3

# The gap between puzzles. Side by side, it is well over a gap between cards, so two boards don't read as one.
_AISLE_SHARE = 0.06  # of the body's width
_SPACE_BELOW = 2.2  # in ems of the running text
_SPACE_BELOW_WHEN_SIDE_BY_SIDE = 1.5

# Text, in points. Puzzles that stand side by side have smaller text.
_SMALLER_BY = 2.5
_SMALLEST_TEXT = 8
_TASK = 1.1  # times the running text

# Heights and widths, in ems of the puzzle's text.
CARD_LETTER = 1.25  # the line under a card
TEXT_LINE = 1.2
_HEADING = 2.2  # the number and the level
_CHARACTER = 0.43  # a generous mean width
_BLANK_LINE = 2
_ROOMY_BLANK_LINE = 2.7  # for a puzzle that has the page to itself
_BLANK_NUMBER = 2.5  # the width of a blank, before any letters
_WRITTEN_LETTER = 1.2
_MOST_BLANKS_ACROSS = 3

_EXAMPLE = 8.5  # the height of the rule and its example on a worksheet, in ems of the running text
_CHILDRENS_EXAMPLES = 15.5  # likewise
_QR_CODE = 15 * MM
_LARGER_QR_CODE = 1.25  # times that, for a puzzle as wide as the page

# Choosing a grid. The size of its cards is weighed by how its last row comes out.
_FEWEST_COLUMNS = 2
_MOST_COLUMNS = 7
_NATURAL_COLUMNS = (3, 4, 5)
_WORTH_OF_FULL_ROWS = 1.08
_WORTH_WITH_A_LONE_CARD = 0.5
_WORTH_OF_NEEDLESS_GAPS = 0.62  # where a natural number of columns would have filled every row


class Extras(NamedTuple):
    """What a section's puzzles need room for besides their boards."""

    has_qr_codes: bool = False
    has_titles: bool = False
    task_length: int = 0  # in characters, with the reference to its answer
    has_example: bool = False  # at the top of a worksheet
    is_for_children: bool = False  # whose example is larger, and has a second beside it


@dataclass(frozen=True, kw_only=True)
class BoardFit:
    """Layouts get these by name."""

    width: float  # of the whole puzzle
    height: float
    text: float
    task: float  # the size of its text
    head: float  # the height above the cards
    columns: int
    card: float  # its width
    gap: float  # between cards
    label: float  # the height of the letter under a card
    foot: float  # the height below the cards
    blank_columns: int
    blank_height: float
    qr: float  # the side of the code, or 0


def sheet_head(style: Style, frame: Frame, extras: Extras) -> float:
    """The height of what a worksheet has above its puzzles."""
    if not style.worksheet:
        return 0
    if extras.is_for_children:
        return frame.top_line + _CHILDRENS_EXAMPLES * frame.text
    if extras.has_example:
        return frame.top_line + _EXAMPLE * frame.text
    return frame.top_line


def fit_board(style: Style, frame: Frame, per_page: int, request: Request, extras: Extras) -> BoardFit:
    """The arrangement with the largest cards."""
    width, height = _share_of_page(style, frame, per_page, extras)
    is_side_by_side = PER_PAGE[per_page].across > 1
    text = frame.text
    if is_side_by_side and not style.large_print:
        text = max(_SMALLEST_TEXT, text - _SMALLER_BY)
    # Where there is no room to spare for the task, it is as small as the rest.
    task = frame.text * _TASK if extras.task_length and not style.large_print else text
    head = _head_height(width, text, task, extras)
    gap = min(_CARD_GAP_SHARE * width, _WIDEST_CARD_GAP)
    label = CARD_LETTER * text

    qr = 0.0
    if extras.has_qr_codes:
        qr = _QR_CODE if is_side_by_side else _QR_CODE * _LARGER_QR_CODE
    blank_columns = _blank_columns(request, width - qr, text)
    is_roomy = per_page == 1 and not style.large_print
    blank_height = text * (_ROOMY_BLANK_LINE if is_roomy else _BLANK_LINE)
    foot = max(ceil(request.sets / blank_columns) * blank_height, qr + gap)

    room = _RoomForCards(width, height - head - foot, gap, label)
    columns, card = _best_grid(request, room, smallest_card(style))
    return BoardFit(
        width=width,
        height=height,
        text=text,
        task=task,
        head=head,
        columns=columns,
        card=card,
        gap=gap,
        label=label,
        foot=foot,
        blank_columns=blank_columns,
        blank_height=blank_height,
        qr=qr,
    )


def smallest_card(style: Style) -> float:
    """The width of the smallest card that can still be read."""
    return _SMALLEST_LARGE_PRINT_CARD if style.large_print else _SMALLEST_CARD


def evened(count: int, most: int) -> int:
    """How many to put in each line, to fill the fewest lines evenly. For 7, with at most 5, it is 4."""
    count = max(1, count)
    lines = ceil(count / max(1, most))
    return ceil(count / lines)


class _RoomForCards(NamedTuple):
    width: float
    height: float
    gap: float
    label: float

    def card_width(self, columns: int, rows: int) -> float:
        widest = (self.width + self.gap) / columns - self.gap
        tallest = self.height / rows - self.label - self.gap / _ROW_GAPS_IN_A_CARD_GAP
        return min(widest, tallest / CARD_ASPECT, _LARGEST_CARD)


def _share_of_page(style: Style, frame: Frame, per_page: int, extras: Extras) -> tuple[float, float]:
    """One puzzle's width and height."""
    across, down = PER_PAGE[per_page]
    aisle = _AISLE_SHARE * frame.body_width
    space_below = frame.text * (_SPACE_BELOW_WHEN_SIDE_BY_SIDE if across > 1 else _SPACE_BELOW)
    width = (frame.body_width + aisle) / across - aisle
    height = (frame.body_height - sheet_head(style, frame, extras) + space_below) / down - space_below
    return width, height


def _head_height(width: float, text: float, task: float, extras: Extras) -> float:
    task_lines = 1 + int(extras.task_length * _CHARACTER * task // width)
    title_lines = 1 if extras.has_titles else 0
    return (_HEADING + TEXT_LINE * title_lines) * text + TEXT_LINE * task_lines * task


def _blank_columns(request: Request, width: float, text: float) -> int:
    """A blank suits the longest answer that there could be, so that its length is no clue."""
    longest = request.kind.longest_answer(request.game, request.cards)
    room_for = int(width // (text * (_BLANK_NUMBER + _WRITTEN_LETTER * longest)))
    return evened(request.sets, min(_MOST_BLANKS_ACROSS, room_for))


def _best_grid(request: Request, room: _RoomForCards, smallest: float) -> tuple[int, float]:
    """The columns, and the width of a card.

    Any given cards have the first row to themselves, with a place for the card that is asked for.
    """
    given = len(request.kind.given(request.game))
    others = request.cards - given
    widths = {}
    fewest = max(_FEWEST_COLUMNS, given + 1)
    most = max(fewest, min(others, _MOST_COLUMNS))
    for columns in range(fewest, most + 1):
        rows = ceil(given / columns) + ceil(others / columns)
        widths[columns] = room.card_width(columns, rows)
    readable = [columns for columns, width in widths.items() if width >= smallest]
    if given and not readable:  # leave out the place for the card that is asked for
        return given, room.card_width(given, 1 + ceil(others / given))

    def worth(columns: int) -> float:
        """Choices are spread evenly over their rows."""
        return _worth(others, evened(others, columns) if given else columns)

    # Of two that are as good, the wider wins.
    best = max(readable or widths, key=lambda columns: (widths[columns] * worth(columns), columns))
    return best, widths[best]


def _worth(cards: int, columns: int) -> float:
    in_last_row = cards % columns
    if in_last_row == 0:
        return _WORTH_OF_FULL_ROWS
    if in_last_row == 1:
        return _WORTH_WITH_A_LONE_CARD
    if any(cards % natural == 0 for natural in _NATURAL_COLUMNS):
        return _WORTH_OF_NEEDLESS_GAPS
    return 1
