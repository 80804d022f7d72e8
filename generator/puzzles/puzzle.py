"""A puzzle: a board with its proven answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from generator.errors import SetpressError
from generator.games import Board, Game, Group
from generator.puzzles.request import Request

if TYPE_CHECKING:
    from generator.puzzles.kind import Kind


class WrongPuzzle(SetpressError):
    """A board doesn't hold exactly the answers claimed for it."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Only the verifier makes one."""

    kind: Kind
    game: Game
    cards: Board
    sets: tuple[Group, ...]  # the answers
    decoys: tuple[Group, ...]  # the board's other sets
    difficulty: int | None = None

    @property
    def request(self) -> Request:
        return Request(self.kind, self.game, len(self.cards), len(self.sets))

    @property
    def given(self) -> Group:
        return self.kind.given(self.game)

    def cards_of(self, group: Group) -> Board:
        return tuple(self.cards[position] for position in group)

    def as_json(self) -> dict[str, Any]:
        fields = {
            "game": self.game.name,
            "dots": self.game.dots,
            "kind": self.kind.stored_name,
            "cards": list(self.cards),
            "given": list(self.given) or None,
            "sets": [list(group) for group in self.sets],
            "difficulty": self.difficulty,
        }
        return {key: value for key, value in fields.items() if value is not None}
