"""A series' tint, with the colours that stay readable on it and beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.art.colours import READABLE, contrast, mixed
from generator.content.config import Series
from generator.theme.theme import Theme

_BLACK = "#000000"
_WHITE = "#ffffff"
_SHARES_IN_A_WASH = {"light": 0.27, "dark": 0.16}


class Tint(NamedTuple):
    ground: str  # of a band, a tile or a finish. Like a card, it is the same in light and dark
    ink: str  # for text on it
    washes: dict[str, str]  # by scheme: the page with a trace of it, behind the page's own text


def palette(theme: Theme) -> list[Tint]:
    return [_tint(colour, theme) for colour in theme.data["colours"]["series"]["tints"]]


def tints_of(series: Sequence[Series], theme: Theme) -> dict[str, Tint]:
    """By name. A series with no colour of its own takes the palette's, by its place."""
    usual = palette(theme)
    return {
        each.name: _tint(each.colour, theme) if each.colour else usual[place % len(usual)]
        for place, each in enumerate(series)
    }


def _tint(colour: str, theme: Theme) -> Tint:
    """Either white or black is readable on any colour."""
    inks = (theme.data["colours"]["light"]["text"], _WHITE)
    ink = next((ink for ink in inks if contrast(ink, colour) >= READABLE), _BLACK)
    return Tint(colour, ink, {scheme: _wash(colour, scheme, theme) for scheme in _SHARES_IN_A_WASH})


def _wash(colour: str, scheme: str, theme: Theme) -> str:
    colours: dict[str, str] = theme.data["colours"][scheme]
    wash = mixed(colour, colours["page"], _SHARES_IN_A_WASH[scheme])
    return wash if contrast(colours["text"], wash) >= READABLE else colours["panel"]
