"""A rule: which cards make a set, and why."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from generator.games.deck import Card, Group

FEWEST = 3  # cards in any set


class Reason(NamedTuple):
    """One clause of an explanation. `generator.language.sentences` puts it into words."""

    pattern: str  # names its wording
    attributes: tuple[int, ...] = ()  # their indexes among the deck's attributes
    values: str = ""  # of the first attribute
    times: int | None = None
    parts: tuple[Group, ...] = ()  # where the cards fall into groups
    card: Card = ""  # one that isn't among them, but ties the parts together


class Rule(ABC):
    """The rule as players say it. The dealer has its own algebra, and shares no code with this."""

    name: str  # of its wording, and of its twin in the browser
    size: int | None  # the cards in a set, unless any number will do

    @abstractmethod
    def accepts(self, cards: Sequence[Card]) -> bool:
        """Whether the cards obey the rule. A set is a group that does, with no smaller one inside."""

    @abstractmethod
    def reasons(self, cards: Sequence[Card]) -> list[Reason]:
        """Why the rule accepts the cards; or, if it doesn't, only what is wrong with them."""

    @property
    def fewest(self) -> int:
        """The cards in the smallest set."""
        return self.size or FEWEST

    def sizes(self, cards: int) -> range:
        """How many cards a set can have, on a board of so many."""
        return range(self.size, self.size + 1) if self.size else range(FEWEST, cards + 1)
