"""What the desk's buttons send. scripts/desk/send.ts posts these as JSON."""

import datetime as dt
from typing import Annotated

from msgspec import Meta, Struct

from generator.games import Card
from generator.ledger.entry import Level

Places = Annotated[tuple[Card | None, ...], Meta(max_length=50)]  # with None for an empty one


class Order(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Undo(Order, frozen=True):
    change: int  # its number, so that a second tab or a second press can't undo another


class DayOrder(Order, frozen=True):
    series: str
    date: dt.date


class Redeal(DayOrder, frozen=True):
    level: Level


class Swap(DayOrder, frozen=True):
    other: dt.date


class Rate(DayOrder, frozen=True):
    cards: Places


class Fill(DayOrder, frozen=True):
    cards: Places
    sets: int
    level: Level | None


class Pin(DayOrder, frozen=True):
    cards: Places  # with none, the pin is taken out
    seen: str  # the version of the note


class Note(DayOrder, frozen=True):
    title: str
    shapes: str
    body: str
    seen: str


AnyOrder = Undo | Redeal | Swap | Rate | Fill | Pin | Note
