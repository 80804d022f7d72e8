"""A deck: its cards, and what the digits of their codes stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from operator import getitem, ne

Card = str  # its code, such as `2122`
Board = tuple[Card, ...]  # in the order that they lie
Group = tuple[int, ...]  # some positions on a board, counted from 0


@dataclass(frozen=True, eq=False)
class Attribute:
    """One way in which cards differ. Its values are the digits from 1."""

    name: str  # the theme names its values under this, with an `s`
    typed: tuple[str, ...] = ()  # for each value, the words that people type, the usual one first
    headings: str = ""  # what else a spreadsheet may call it
    in_mono: str = ""  # the attribute that stands in for it in black and white
    made_of: Mapping[str, str] = field(default_factory=dict)  # for a name in parts: each part's list

    @property
    def digits(self) -> str:
        """One for each of its typed values, whether or not a deck uses them all."""
        return "123456789"[: len(self.typed)]

    def shown_as(self, mono: bool) -> str:
        return self.in_mono if mono and self.in_mono else self.name


@dataclass(frozen=True, eq=False)
class Deck:
    """A card's code has a digit for each attribute, as in `2122`.

    In a deck of lists, the code lists the values that the card has: `134` has dots 1, 3 and 4.
    """

    name: str  # of its face, and of its paragraph in the rules
    cards: Board
    attributes: tuple[Attribute, ...]
    is_lists: bool = False
    names_at: str = "cards"  # the section of the theme that names what is on the cards

    def __contains__(self, card: object) -> bool:
        return card in self.codes

    def distance(self, one: Card, other: Card) -> int:
        """In how many ways two cards differ."""
        return len(set(one) ^ set(other)) if self.is_lists else sum(map(ne, one, other))

    def renamed(self, cards: Board, names: Sequence[Sequence[str]]) -> Board:
        """The cards with their values swapped. `names` has each attribute's values in their new order."""
        tables = [dict(zip(old, new, strict=True)) for old, new in zip(self.values, names, strict=True)]
        if self.is_lists:
            return tuple("".join(sorted(map(tables[0].__getitem__, card))) for card in cards)
        return tuple("".join(map(getitem, tables, card)) for card in cards)

    @cached_property
    def codes(self) -> frozenset[Card]:
        return frozenset(self.cards)

    @cached_property
    def values(self) -> tuple[str, ...]:
        """For each attribute, the digits that occur."""
        columns = ["".join(self.cards)] if self.is_lists else zip(*self.cards, strict=True)
        return tuple("".join(sorted(set(column))) for column in columns)


def every_combination(*attributes: Attribute) -> Board:
    return tuple(map("".join, product(*(attribute.digits for attribute in attributes))))
