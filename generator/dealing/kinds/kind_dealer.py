"""What it takes to deal one kind of puzzle in one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.chance import Chance
from generator.dealing.algebras.algebra import Algebra
from generator.errors import SetpressError
from generator.games import Board, Group
from generator.puzzles.kind import Kind
from generator.puzzles.request import Request

Watch = Callable[[Request], None]  # is called for each board that is tried, as a search can take many seconds


def unwatched(request: Request) -> None:
    pass


class Candidate(NamedTuple):
    """A board that the verifier has yet to see."""

    board: Board
    sets: list[Group]  # all that it holds, by the algebra


class KindDealer(ABC):
    """A dealer works from the algebra alone. The rule and the kind's `answers` are the verifier's."""

    def __init__(self, kind: Kind, algebra: Algebra) -> None:
        self.kind = kind
        self.algebra = algebra
        self.game = algebra.game

    @abstractmethod
    def request(self, cards: int | None, sets: int | None) -> Request:
        """Fill in the defaults, and refuse what can be refused without dealing."""

    def census(self, request: Request) -> int | None:
        """Exactly how many such boards exist, where that is known and few enough to run out."""
        return None

    @abstractmethod
    def candidates(
        self, request: Request, level: int | None, chance: Chance, watch: Watch = unwatched
    ) -> Iterator[Candidate]:
        """Boards of this request without end, at any level. With no `level` wanted, they favour no card."""

    @abstractmethod
    def level(self, candidate: Candidate) -> int:
        """How hard the candidate is, from 1 to 5. Levels compare only within one game, kind and size."""

    def candidate(self, board: Board) -> Candidate:
        sets, _unions = self.algebra.find_sets(board)
        return Candidate(board, sets)

    def refuse_count(self, sets: int | None) -> None:
        if sets is not None:
            raise SetpressError(f"A {self.kind.name} puzzle takes no number of sets. Leave sets out.")
