"""One part of a method as it is told."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.games import Card, Group

Role = Literal["", "hit", "miss", "out", "left"]


class Pictured(NamedTuple):
    card: Card
    position: int | None  # on the board, if it stands for a card there
    role: Role = ""  # a card that a pair needs is a hit or a miss. A bundle leaves some dots
    caption: str = ""


class Row(NamedTuple):
    cards: Sequence[Pictured | None]  # with None for a gap
    label: str = ""


class Question(NamedTuple):
    """What a reader who works through the method is asked, before a passage tells them."""

    text: str
    answer: Group  # the cards to pick. With none, the card that is asked for isn't there
    about: Group = ()  # the cards that it points to
    out: Group = ()  # the cards that it leaves aside
    asks_for_a_card: bool = False


class Passage(NamedTuple):
    text: str
    heading: str = ""
    rows: Sequence[Row] = ()
    lines: Sequence[str] = ()  # what the rows show, for where there are no pictures
    depth: int = 0  # how many suppositions it lies within
    questions: Sequence[Question] = ()
