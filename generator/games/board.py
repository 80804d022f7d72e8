"""How a board and the positions on it are named."""

from collections.abc import Iterable
from math import ceil, sqrt
from string import ascii_uppercase

from generator.games.deck import Board, Card, Group

Outline = tuple[Card | None, ...]  # a board on which some places are still open

_FITS_ONE_ROW = 4  # cards
_WIDEST_GRID = 1.5  # times the columns of a square one


def fingerprint(board: Board) -> str:
    """The same for the same cards in any order."""
    return " ".join(sorted(board))


def letter(position: int) -> str:
    """A to Z, then AA, AB and on."""
    rounds, rest = divmod(position, 26)
    first = letter(rounds - 1) if rounds else ""
    return first + ascii_uppercase[rest]


def letters(group: Group) -> str:
    return " ".join(map(letter, group))


def even_columns(count: int) -> int:
    """For a grid a little wider than tall: with full rows where it can, and else with no card left alone."""
    if count <= _FITS_ONE_ROW:
        return count
    root = sqrt(count)
    return most_even(count, range(ceil(root), ceil(_WIDEST_GRID * root) + 1))


def most_even(count: int, choices: Iterable[int]) -> int:
    """The first number of columns that fills the last row, or else the first that leaves no card alone."""
    return min(choices, key=lambda columns: (count % columns != 0, count % columns == 1))
