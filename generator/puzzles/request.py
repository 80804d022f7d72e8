"""A request: the boards that someone wants."""

from typing import NamedTuple

from generator.games import Game
from generator.phrases import counted
from generator.puzzles.kind import Kind


class Request(NamedTuple):
    kind: Kind
    game: Game
    cards: int
    sets: int  # in the answer

    def __str__(self) -> str:
        """For messages only, so it may be reworded."""
        if self.kind.lists_every_set:
            return f"{self.cards} cards with {counted(self.sets, 'set')} ({self.game})"
        return f"{self.cards} cards to {self.kind.name} ({self.game})"

    @property
    def key(self) -> str:
        """What seeds and ledgers know this request by. It must never change, so it borrows no wording."""
        game = self.game.name
        if self.game.dots:
            game += f" with {self.game.dots} dots"
        if not self.kind.lists_every_set:
            return f"{self.cards} cards to {self.kind.name} ({game})"
        noun = "set" if self.sets == 1 else "sets"
        return f"{self.cards} cards with {self.sets} {noun} ({game})"
