"""A figure: some cards to look at, with no task and no answers."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator.games.deck import Board, Card, Deck
from generator.games.game import Game

# What a place may hold instead of a card.
UNKNOWN = "unknown"  # a card for the reader to guess
GAP = "gap"  # nothing at all
VACANT = "vacant"  # on a map, a faint outline where some other card of the deck belongs
STAND_INS = (UNKNOWN, GAP, VACANT)

_BLOCK_BY_BASE = {3: 3, 2: 4}  # places along the side of a map's block


class Place(NamedTuple):
    card: Card  # or a stand-in
    letter: str = ""
    is_marked: bool = False


@dataclass(frozen=True)
class Figure:
    game: Game
    places: tuple[Place, ...]  # row by row
    columns: int
    block: int = 0  # a map is ruled into squares with this many places a side
    title: str = ""

    @property
    def cards(self) -> Board:
        return tuple(place.card for place in self.places if place.card not in STAND_INS)

    @property
    def rows(self) -> list[tuple[Place, ...]]:
        starts = range(0, len(self.places), self.columns)
        return [self.places[start : start + self.columns] for start in starts]

    def blocks_before(self, index: int) -> int:
        """How many whole blocks lie before a row or a column."""
        return index // self.block if self.block else 0

    def starts_block(self, index: int) -> bool:
        """Whether a wider space comes before this row or column."""
        return index > 0 and self.blocks_before(index) > self.blocks_before(index - 1)


def map_of(game: Game, given: list[Place]) -> Figure:
    """The whole deck as a grid, in which a card's place is its coordinates.

    Count the places in the base of the deck's arithmetic: three for Set, and two for Quads and dots. A
    place's digits are then its card's values. The first half of the digits give the row, and the rest give
    the column.
    """
    order = _in_counting_order(game.deck)
    base = 3 if len(order) % 3 == 0 else 2
    digits = _digits_needed(len(order), base)
    by_card = {place.card: place for place in given}
    places = [by_card.get(card, Place(GAP if card == GAP else VACANT)) for card in order]
    return Figure(game, tuple(places), columns=base ** ceil(digits / 2), block=_BLOCK_BY_BASE[base])


def _in_counting_order(deck: Deck) -> list[Card]:
    """Each dot is a binary digit, with dot 1 the lowest. The first place would be the blank card's."""
    if not deck.is_lists:
        return sorted(deck.cards)
    return [GAP, *sorted(deck.cards, key=lambda card: sum(2 ** (int(dot) - 1) for dot in card))]


def _digits_needed(count: int, base: int) -> int:
    digits = 0
    while base**digits < count:
        digits += 1
    return digits
