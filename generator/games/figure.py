"""A figure: some cards to look at, with no task and no answers."""

from dataclasses import dataclass

from generator.games.board import letter
from generator.games.deck import Board, Group
from generator.games.game import Game


@dataclass(frozen=True)
class Figure:
    game: Game
    cards: Board
    columns: int
    marked: Group = ()
    has_letters: bool = True
    title: str = ""

    def letter(self, position: int) -> str:
        return letter(position) if self.has_letters else ""
