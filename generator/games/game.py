"""What the rest of setpress needs to know about a game.

A *card* is its code, such as `2122`. A *board* is cards in the order they lie. A *group* is some
positions on a board, counted from 0, and a *set* is a group that the game's rule accepts.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from generator.games.chance import Chance

Board = tuple[str, ...]
Group = tuple[int, ...]


@dataclass(frozen=True)
class Attribute:
    """One digit of a card's code: the names it goes by, and the words for each of its values."""

    names: tuple[str, ...]
    values: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Game(ABC):
    """A deck and its rule.

    Each game states its rule twice, with no code in common. `verdicts` is the rule as players say
    it, for the verifier. `find_sets` and `attempt` use the game's algebra, for the dealer.
    """

    name: str
    dots: int | None = None

    def __str__(self) -> str:
        return f"{self.name} with {self.dots} dots" if self.dots else self.name

    @property
    @abstractmethod
    def deck(self) -> Board: ...

    @property
    @abstractmethod
    def board_sizes(self) -> range: ...

    @property
    @abstractmethod
    def usual(self) -> tuple[int, int]:
        """The cards and sets of a puzzle where nobody says otherwise."""

    @abstractmethod
    def set_sizes(self, cards: int) -> range:
        """How many cards a balanced group can have, on a board of `cards`."""

    @abstractmethod
    def verdicts(self, board: Sequence[str], size: int) -> Iterable[bool]:
        """Whether each of `combinations(board, size)` is balanced, that is, obeys the rule.

        A set is a balanced group with no smaller one inside.
        """

    def balanced(self, cards: Sequence[str]) -> bool:
        return all(self.verdicts(cards, len(cards)))

    @abstractmethod
    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        """The board's sets, then its balanced groups that are only unions of sets; both sorted."""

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
    def hardness(self, board: Board, sets: Sequence[Group]) -> int:
        """A score that ranks boards of one size and count; see docs/guarantee.md."""

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        """What each digit of a code stands for, in games whose cards can be typed as words."""
        return ()

    @property
    def vocabulary(self) -> Mapping[str, tuple[int, str]]:
        """The words of typed cards, each with the index of its attribute and its digit."""
        return {}

    @abstractmethod
    def read_card(self, words: Sequence[str]) -> str:
        """The card that a code or some lower-case words name. Raises SetpressError with the fix."""
