"""A game is a deck and a rule."""

from dataclasses import dataclass

from generator.games.deck import Board, Deck
from generator.games.rule import Rule


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    deck: Deck
    rule: Rule
    board_sizes: range
    usual_cards: int  # on a puzzle, where nobody says otherwise
    usual_sets: int
    examples: tuple[Board, ...]  # to teach by: a plain set, subtler ones, and then two near misses
    dots: int | None = None  # tells apart the games of one name

    def __str__(self) -> str:
        return f"{self.name} with {self.dots} dots" if self.dots else self.name

    def __repr__(self) -> str:
        return f"<game {self.id}>"

    @property
    def id(self) -> str:
        return f"{self.name}-{self.dots}" if self.dots else self.name

    @property
    def plain_set(self) -> Board:
        return self.examples[0]

    @property
    def subtle_set(self) -> Board:
        return self.examples[1]
