"""A board with its answers, which is all that a kind needs to explain them."""

from dataclasses import dataclass

from generator.errors import SetpressError
from generator.games import Board, Game, Group


class WrongPuzzle(SetpressError):
    """A board doesn't hold exactly the answers claimed for it."""


@dataclass(frozen=True, slots=True)
class Answers:
    game: Game
    cards: Board
    sets: tuple[Group, ...]
    decoys: tuple[Group, ...]  # the board's other sets

    def cards_of(self, group: Group) -> Board:
        return tuple(self.cards[position] for position in group)
