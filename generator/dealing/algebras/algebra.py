"""What the dealer knows of a game. It is found by algebra, and never by asking the game's rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from generator.chance import Chance
from generator.games import Board, Card, Game, Group


class Algebra(ABC):
    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        """The board's sets, then the groups that obey the rule only as unions of sets; both sorted."""

    @abstractmethod
    def completions(self, cards: Board) -> list[Card]:
        """The other cards that make a set with these, which are one short of the smallest set."""

    @abstractmethod
    def why_impossible(self, cards: int, sets: int) -> str | None:
        """The reason that no such board exists, where that is proved."""

    @abstractmethod
    def known_counts(self, cards: int) -> list[int]:
        """The numbers of sets that `attempt` is known to reach."""

    @abstractmethod
    def census(self, cards: int, sets: int) -> int | None:
        """Exactly how many such boards exist. None where there are too many to run out."""

    @abstractmethod
    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        """Search for such a board for a few milliseconds, favouring no card."""

    @abstractmethod
    def relabel(self, board: Board, chance: Chance) -> Board:
        """The board under a random symmetry of the deck: other cards, with sets in the same places."""

    @abstractmethod
    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """How hard these sets are to find, from 1 to 5; see docs/difficulty.md."""

    def random_set(self, chance: Chance) -> Board:
        """Any one of the deck's smallest sets, each as likely as another."""
        while not (cards := self.attempt(self.game.rule.fewest, 1, chance)):
            continue
        return cards
