"""How a board and the positions on it are named."""

from math import ceil, sqrt
from string import ascii_uppercase

from generator.games.deck import Board, Group


def fingerprint(board: Board) -> str:
    """The same for the same cards in any order."""
    return " ".join(sorted(board))


def letter(position: int) -> str:
    """A to Z, then AA, AB and on."""
    rounds, rest = divmod(position, 26)
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[rest]


def letters(group: Group) -> str:
    return " ".join(map(letter, group))


def even_columns(count: int) -> int:
    """For a grid a little wider than tall: with full rows where it can, and else with no card left alone."""
    root = sqrt(count)
    choices = range(ceil(root), ceil(1.5 * root) + 1)
    return count if count <= 4 else min(choices, key=lambda n: (count % n != 0, count % n == 1))
