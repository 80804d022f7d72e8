"""A kind is what the reader is asked to do. It says what solves a board, and explains the solution."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from generator.games import Board, Game, Group
from generator.phrases import listing
from generator.puzzles.answers import Answers, WrongPuzzle


class Step(NamedTuple):
    """A part of a solution as it is explained: some cards, under a heading and perhaps with a remark."""

    group: Group
    heading: str = "answers.set"  # a key of wording
    remark: str = ""  # likewise
    card: int = 0  # the position that the heading and the remark speak of
    sets: tuple[Group, ...] = ()  # that the remark names


class Hint(NamedTuple):
    """A hint for a book to print."""

    key: str  # of its wording
    cards: Group  # that the wording names


class Kind(ABC):
    name: str  # and its section of the theme's wording
    lists_every_set = False  # if so, a puzzle may hold no union of sets, which some players count as a set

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
        """The numbers of cards that a puzzle may have. Empty if the game has no such puzzles."""

    def given(self, game: Game) -> Group:
        """The positions that are part of every pick."""
        return ()

    @abstractmethod
    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        """The answers to a board whose `sets` are proven. Raises WrongPuzzle if it is no such puzzle.

        This is part of the proof, so it tries every possibility in the plainest way.
        """

    @abstractmethod
    def steps(self, puzzle: Answers) -> list[Step]:
        """The solution, in the order that explains it."""

    @abstractmethod
    def hint(self, puzzle: Answers) -> Hint: ...

    def longest_answer(self, game: Game, cards: int) -> int:
        """The room to leave for any answer on so many cards. The real answers' sizes would be a clue."""
        return game.rule.sizes(cards)[-1]

    def check_size(self, game: Game, cards: int) -> None:
        sizes = self.sizes(game)
        if not sizes:
            raise WrongPuzzle(
                f"The game {game.name} has no puzzles of the kind {self.name}. Choose another game or kind."
            )
        if cards not in sizes:
            choices = f"from {sizes[0]} to {sizes[-1]}" if sizes.step == 1 else listing(sizes, "or")
            raise WrongPuzzle(f"A {self.name} puzzle of {game} can't have {cards} cards. Choose {choices}.")
