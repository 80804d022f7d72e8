"""Where the cards go in a picture of a board, of its answers or of a figure."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import NamedTuple

from generator.art.geometry import HEIGHT, WIDTH
from generator.errors import SetpressError
from generator.games import Board, Card, Group, Reason
from generator.games.board import even_columns, letter
from generator.games.figure import Figure
from generator.puzzles import Puzzle

BOARD_SIZE = 1200, 630  # what link previews expect
MAX_PICTURED_SETS = 300

_MARGIN, _GAP = 26, 16
_ANSWER_CARD, _FIGURE_CARD = 196, 280


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    card_width: int
    cards: list[tuple[str, str, int, int]]  # code, letter, left and top
    marked: Group = ()  # their places among those


class Grid(NamedTuple):
    wide: int  # columns where there is room
    rows: int  # and the rows that they make
    narrow: int  # columns on a phone

    @property
    def squat(self) -> int:
        """Columns on a phone that is short as well."""
        return self.wide if self.wide <= 5 else self.narrow


def grid_of(puzzle: Puzzle) -> Grid:
    """Given cards have a row to themselves, so it is the others that count."""
    given = len(puzzle.given)
    count = len(puzzle.cards) - given
    if given:
        columns = max(given, count if count <= 4 else _even(count, (4, 3)))
        return Grid(columns, 1 + ceil(count / columns), columns)
    usual = count if count == 3 else ceil(count / (2 if count <= 8 else 3))  # at most three rows
    wide = _even(count, (usual, 5, 4) if count > 9 else (usual,))
    narrow = min((3, 2 if count == 4 else 4, 5), key=lambda columns: count % columns == 1)
    return Grid(wide, ceil(count / wide), narrow)


def _even(count: int, choices: Sequence[int]) -> int:
    """The first number of columns that fills its last row; failing that, that leaves no card alone."""
    return min(choices, key=lambda columns: (count % columns != 0, count % columns == 1))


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
    columns = grid_of(puzzle).wide if count <= 18 else even_columns(count)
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


def figure_layout(figure: Figure) -> Layout:
    step_x, step_y = _FIGURE_CARD + _GAP, card_height(_FIGURE_CARD) + _GAP
    places = [divmod(position, figure.columns) for position in range(len(figure.cards))]
    cards = [
        (card, letter(at) * figure.has_letters, _MARGIN + column * step_x, _MARGIN + row * step_y)
        for at, (card, (row, column)) in enumerate(zip(figure.cards, places, strict=True))
    ]
    size = figure.columns * step_x, (places[-1][0] + 1) * step_y
    return Layout(
        (size[0] - _GAP + 2 * _MARGIN, size[1] - _GAP + 2 * _MARGIN), _FIGURE_CARD, cards, figure.marked
    )
