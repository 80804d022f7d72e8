"""Where the cards go in a picture of a board, of its answers or of one card."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from generator.art.geometry import HEIGHT, WIDTH
from generator.errors import SetpressError
from generator.games import Board, Card, Reason
from generator.games.board import letter
from generator.puzzles import Puzzle

BOARD_SIZE = 1200, 630  # what link previews expect
MAX_PICTURED_SETS = 300

_MARGIN, _GAP = 26, 16
_ANSWER_CARD = 196


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    card_width: int
    cards: list[tuple[str, str, int, int]]  # code, letter, left and top


def columns_for(cards: int) -> int:
    """How many columns a board has where there is room: at most three rows, filled evenly."""
    return cards if cards == 3 else ceil(cards / (2 if cards <= 8 else 3))


def columns_of(puzzle: Puzzle) -> int:
    """Given cards have a row to themselves, so it is the others that count."""
    if not puzzle.given:
        return columns_for(len(puzzle.cards))
    choices = len(puzzle.cards) - len(puzzle.given)
    return max(len(puzzle.given), choices if choices <= 4 else columns_for(choices))


def explanation_rows(cards: Board, reasons: Sequence[Reason]) -> list[list[tuple[Card, int | None]]]:
    """Each card with its index: in one row, or in a row for each part, beside the card that ties them."""
    for reason in reasons:
        if reason.parts:
            tie = [(reason.card, None)] if reason.card else []
            return [[*((cards[at], at) for at in part), *tie] for part in reason.parts]
    return [[(card, at) for at, card in enumerate(cards)]]


def card_height(width: int) -> int:
    return round(width * HEIGHT / WIDTH)


def board_layout(puzzle: Puzzle) -> Layout:
    across, down = BOARD_SIZE
    count = len(puzzle.cards)
    columns = columns_of(puzzle) if count <= 18 else ceil(sqrt(count * 1.4))
    given = len(puzzle.given)
    # Each card's column and row. The given ones are centred above the rest.
    places = [(at + (columns - given) / 2, 0) for at in range(given)]
    places += [(at % columns, at // columns + bool(given)) for at in range(count - given)]
    rows = places[-1][1] + 1
    tallest = (down - 2 * _MARGIN + _GAP) // rows - _GAP
    width = min((across - 2 * _MARGIN + _GAP) // columns - _GAP, tallest * WIDTH // HEIGHT)
    step_x, step_y = width + _GAP, card_height(width) + _GAP
    left, top = (across - columns * step_x + _GAP) // 2, (down - rows * step_y + _GAP) // 2
    cards = [
        (card, letter(position), left + round(column * step_x), top + row * step_y)
        for position, (card, (column, row)) in enumerate(zip(puzzle.cards, places, strict=True))
    ]
    return Layout(BOARD_SIZE, width, cards)


def answers_layout(puzzle: Puzzle) -> Layout:
    """A row for each set, in as many columns as keep the picture near square."""
    count = len(puzzle.sets)
    if not 0 < count <= MAX_PICTURED_SETS:
        raise SetpressError(
            f"A picture of the answers shows 1 to {MAX_PICTURED_SETS} sets, and this board has {count:,}. "
            "Leave the picture out."
        )
    step_x, step_y = _ANSWER_CARD + _GAP // 2, card_height(_ANSWER_CARD) + 2 * _GAP
    span = max(map(len, puzzle.sets)) * step_x + 3 * _GAP
    rows = ceil(count / ceil(sqrt(count * step_y / span)))
    cards = [
        (
            puzzle.cards[position],
            letter(position),
            _MARGIN + index // rows * span + place * step_x,
            _MARGIN + index % rows * step_y,
        )
        for index, group in enumerate(puzzle.sets)
        for place, position in enumerate(group)
    ]
    right = max(left for _, _, left, _ in cards) + _ANSWER_CARD
    return Layout((right + _MARGIN, rows * step_y - 2 * _GAP + 2 * _MARGIN), _ANSWER_CARD, cards)
