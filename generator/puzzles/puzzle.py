"""A puzzle, as a value and as JSON."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from generator.games import Board, Game, Group


@dataclass(frozen=True, slots=True)
class Puzzle:
    game: Game
    cards: Board
    sets: tuple[Group, ...]
    difficulty: int | None = None

    def as_json(self) -> dict[str, Any]:
        fields = {
            "game": self.game.name,
            "dots": self.game.dots,
            "cards": list(self.cards),
            "sets": [list(group) for group in self.sets],
            "difficulty": self.difficulty,
        }
        return {key: value for key, value in fields.items() if value is not None}

    def cards_of(self, group: Group) -> Board:
        return tuple(self.cards[position] for position in group)


def fingerprint(board: Board) -> str:
    """The same for the same cards in any order."""
    return " ".join(sorted(board))


def letter(position: int) -> str:
    """A to Z, then AA, AB and on."""
    rounds, rest = divmod(position, 26)
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[rest]


def letters(group: Group) -> str:
    return " ".join(map(letter, group))
