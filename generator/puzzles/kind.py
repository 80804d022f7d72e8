"""A kind is what the reader is asked to do. It turns a request into boards, and a board into a puzzle."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from generator.chance import Chance
from generator.errors import SetpressError, listing
from generator.games import Board, Game, Group
from generator.puzzles.algebra import Algebra

Candidate = tuple[Board, list[Group]]  # with its sets, by the dealer's algebra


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


class Step(NamedTuple):
    """A part of a solution as it is explained: some cards, under a heading and perhaps with a remark."""

    group: Group
    heading: str = "answers.set"  # these two are keys of wording
    remark: str = ""
    card: int = 0  # the position that they speak of


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board with its answers. Only the verifier makes one."""

    kind: Kind
    game: Game
    cards: Board
    sets: tuple[Group, ...]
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


class Kind(ABC):
    name: str  # and its section of the theme's wording
    lists_every_set = False  # if so, players' two rules for dots must agree on them

    def __repr__(self) -> str:
        return f"<kind {self.name}>"

    @property
    def stored_name(self) -> str | None:
        """What JSON and ledgers call it."""
        return self.name

    def key(self, phrase: str) -> str:
        """Where the theme has its `task`, its `goal`, a booklet's `title` or `how` to fill one in."""
        return f"{self.name}.{phrase}"

    @abstractmethod
    def sizes(self, game: Game) -> range:
        """The cards that a puzzle may have. Empty if the game has no such puzzles."""

    @abstractmethod
    def request(self, algebra: Algebra, cards: int | None, sets: int | None) -> Request:
        """Fill in the defaults, and refuse what can be refused without dealing."""

    def describe(self, request: Request) -> str:
        return f"{request.cards} cards to {self.name} ({request.game})"

    def census(self, request: Request, algebra: Algebra) -> int | None:
        """Exactly how many such boards exist, where that is known and few enough to run out."""
        return None

    @abstractmethod
    def candidates(
        self, request: Request, algebra: Algebra, level: int | None, chance: Chance
    ) -> Iterator[Candidate]:
        """Boards of this request without end, at any level. With no `level` wanted, they favour no card."""

    @abstractmethod
    def level(self, algebra: Algebra, board: Board, sets: list[Group]) -> int: ...

    @abstractmethod
    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        """The answers to a board whose `sets` are proven. Raises WrongPuzzle if it is no such puzzle."""

    def given(self, game: Game) -> Group:
        """The positions that are part of every pick."""
        return ()

    def steps(self, puzzle: Puzzle) -> list[Step]:
        return list(map(Step, puzzle.sets))

    def hint(self, puzzle: Puzzle) -> tuple[str, Group]:
        """For a book: a key of wording, and the cards that it names. Here, a few that meet every answer."""
        cards: list[int] = []
        while unmet := [group for group in puzzle.sets if set(group).isdisjoint(cards)]:
            cards.append(Counter(chain(*unmet)).most_common(1)[0][0])
        return "booklet.hint", tuple(sorted(cards))

    def longest_answer(self, request: Request) -> int:
        """The room to leave for any answer, which must not depend on the real ones."""
        return request.game.rule.sizes(request.cards)[-1]

    def check_size(self, game: Game, cards: int) -> None:
        if not (sizes := self.sizes(game)):
            raise WrongPuzzle(f"The game {game.name} has no puzzles of the kind {self.name}. Choose another.")
        if cards not in sizes:
            choices = f"from {sizes[0]} to {sizes[-1]}" if sizes.step == 1 else listing(sizes, "or")
            raise WrongPuzzle(f"A {self.name} puzzle of {game} can't have {cards} cards. Choose {choices}.")

    def refuse_count(self, sets: int | None) -> None:
        if sets is not None:
            raise SetpressError(f"A {self.name} puzzle takes no number of sets. Leave it out.")
