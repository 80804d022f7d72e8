"""What the dealer knows of a game. It is found by algebra, and never by asking the game's rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from generator.chance import Chance
from generator.games import Board, Card, Game, Group


class Algebra(ABC):
    """How the dealer finds one game's sets and boards.

    The verifier checks every board that is dealt, so a fault here is refused, not published.

    All randomness must come from the `chance` that is passed in, so that a seed deals the same everywhere.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        """The board's sets, then the groups that obey the rule only as unions of sets; both sorted.

        Where every set has the same size, there are no unions.
        """

    @abstractmethod
    def completions(self, cards: Board) -> list[Card]:
        """The other cards that make a set with these, which are one short of the smallest set."""

    @abstractmethod
    def why_impossible(self, cards: int, sets: int) -> str | None:
        """The reason that no board of so many cards has so many sets. None unless that is proved.

        It ends the sentence "A board of … is impossible: ".
        """

    @abstractmethod
    def known_counts(self, cards: int) -> list[int]:
        """The numbers of sets that `attempt` is known to reach, in rising order.

        For these the dealer keeps trying. It gives up sooner on any other, and suggests the nearest of these.
        """

    @abstractmethod
    def census(self, cards: int, sets: int) -> int | None:
        """Exactly how many such boards exist. None where there are too many for a series to run out."""

    @abstractmethod
    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        """Search for such a board for a few milliseconds, favouring no card.

        It returns None if it finds none, and the dealer then calls it again.
        """

    @abstractmethod
    def relabel(self, board: Board, chance: Chance) -> Board:
        """The board under a random symmetry of the deck: other cards, with sets in the same places.

        This is how the dealer gets many boards, of several levels, from one search.
        """

    @abstractmethod
    def level(self, board: Board, sets: Sequence[Group]) -> int:
        """How hard these sets are to find, from 1 to 5. `bands.band` turns a measure of effort into that."""

    def random_set(self, chance: Chance) -> Board:
        """Any one of the deck's smallest sets, each as likely as another."""
        while True:
            cards = self.attempt(self.game.rule.fewest, 1, chance)
            if cards:
                return cards
