"""A kind is what the reader is asked to do. It turns a request into a board, and a board into a puzzle."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.chance import Chance
from generator.errors import SetpressError
from generator.games import Board, Game, Group
from generator.puzzles.algebra import Algebra


class WrongPuzzle(SetpressError):
    """A board doesn't hold exactly the answers claimed for it."""


class Request(NamedTuple):
    """The boards that someone asks for."""

    kind: Kind
    game: Game
    cards: int
    sets: int  # in the answer

    def __str__(self) -> str:
        """For messages. It is also part of every seed, so other words would deal other boards."""
        return self.kind.describe(self)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board with its answers. Only the verifier makes one."""

    kind: Kind
    game: Game
    cards: Board
    sets: tuple[Group, ...]
    difficulty: int | None = None

    @property
    def request(self) -> Request:
        return Request(self.kind, self.game, len(self.cards), len(self.sets))

    def cards_of(self, group: Group) -> Board:
        return tuple(self.cards[position] for position in group)

    def as_json(self) -> dict[str, Any]:
        fields = {
            "game": self.game.name,
            "dots": self.game.dots,
            "cards": list(self.cards),
            "sets": [list(group) for group in self.sets],
            "difficulty": self.difficulty,
        }
        return {key: value for key, value in fields.items() if value is not None}


class Kind(ABC):
    name: str
    task: str  # the key of its wording

    def __repr__(self) -> str:
        return f"<kind {self.name}>"

    @abstractmethod
    def request(self, algebra: Algebra, cards: int | None, sets: int | None) -> Request:
        """Fill in the defaults, and refuse what can be refused without dealing."""

    @abstractmethod
    def describe(self, request: Request) -> str: ...

    @abstractmethod
    def census(self, request: Request, algebra: Algebra) -> int | None:
        """Exactly how many such boards exist. None where there are too many to run out."""

    @abstractmethod
    def board(self, request: Request, algebra: Algebra, chance: Chance) -> Board:
        """A fair board, with its cards in their places."""

    @abstractmethod
    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        """The answers to a board whose `sets` are proven. Raises WrongPuzzle if it is no such puzzle."""

    def longest_answer(self, request: Request) -> int:
        """The room to leave for any answer, which must not depend on the real ones."""
        return request.game.rule.sizes(request.cards)[-1]
