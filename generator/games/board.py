"""How a board and the positions on it are named."""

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
