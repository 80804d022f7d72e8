"""A puzzle: a board with its proven answers."""

from dataclasses import dataclass
from typing import Any

from generator.games import Group
from generator.puzzles.answers import Answers
from generator.puzzles.kind import Kind
from generator.puzzles.request import Request


@dataclass(frozen=True, slots=True)
class Puzzle(Answers):
    """Only the verifier makes one."""

    kind: Kind
    difficulty: int | None = None

    @property
    def request(self) -> Request:
        return Request(self.kind, self.game, len(self.cards), len(self.sets))

    @property
    def given(self) -> Group:
        return self.kind.given(self.game)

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
