"""How a deck's cards are drawn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from generator.art.geometry import CENTRE, Contour, Motif, card_outline, speck
from generator.art.shapes.shape_set import ShapeSet
from generator.games import Card, Deck
from generator.games.figure import UNKNOWN

CUE = "cue"  # the paint of motifs that only the mono palette shows

# Widths of lines, heavy enough for a phone and a photocopier.
STRIPE = 2.6
_MARK = 4.4
_VACANCY = 2

_HOOK = Contour(
    -13 - 14j,
    ((-13 - 31j, 14 - 31j, 14 - 14j), (14 - 2j, -3j, 10j)),
    closed=False,
)
_QUESTION_MARK = Motif((_HOOK.placed(CENTRE), speck(CENTRE + 25j)), "ink", filled=False, line=7)


class Face(ABC):
    """One deck's cards in one palette."""

    paint: str  # with `dot`, say, its inks are `dot1`, `dot2`…, and the theme lists their colours as `dots`
    notch: float = 0  # how much of the top right corner is cut off
    is_told_by_colour = True  # if so, no two of its inks may be the same
    takes_shapes = False  # whether it draws the `shapes` that a publisher chooses

    def __init__(self, deck: Deck, colours: Mapping[str, Any], mono: bool, shapes: ShapeSet) -> None:
        """`colours` are the theme's for cards."""
        self.deck = deck
        self.colours = colours
        self.mono = mono
        self.shapes = shapes

    @cached_property
    def palette(self) -> dict[str, str]:
        """The colour of each paint. A motif whose paint is missing isn't drawn."""
        colours = self.colours
        inks = self.inks
        if self.mono:
            inks = dict.fromkeys([*inks, CUE, "edge"], colours["ink"])
        return {"paper": colours["paper"], "edge": colours["edge"], "ink": colours["ink"], **inks}

    @property
    def ground(self) -> str:
        """What is behind the cards in a picture."""
        return str(self.colours["paper" if self.mono else "table"])

    @property
    def faintness(self) -> float:
        """The strength of a vacant place's outline. In black and white an edge is darker to begin with."""
        return 0.2 if self.mono else 0.5

    @property
    def inks(self) -> dict[str, str]:
        """The colours of this deck's own paints. The theme may list more, for a larger deck."""
        most_values = max(map(len, self.deck.values))
        colours = self.colours[f"{self.paint}s"][:most_values]
        return {f"{self.paint}{number}": colour for number, colour in enumerate(colours, 1)}

    @abstractmethod
    def motifs(self, card: Card) -> list[Motif]:
        """What is printed on the card, bottom layer first. Paper paint cuts a hole in the motif before."""

    def drawing(self, card: Card, is_marked: bool = False) -> list[Motif]:
        """The motifs of a card as a figure may have it: marked, or left for the reader to guess."""
        motifs = [_QUESTION_MARK] if card == UNKNOWN else self.motifs(card)
        return [*motifs, self.mark()] if is_marked else motifs

    def vacancy(self) -> Motif:
        """The outline that stands on a map for a card that isn't shown."""
        return Motif((card_outline(self.notch, _VACANCY / 2),), "edge", filled=False, line=_VACANCY)

    def mark(self) -> Motif:
        """A heavy edge, which picks a card out in any palette."""
        return Motif((card_outline(self.notch, _MARK / 2),), "ink", filled=False, line=_MARK)

    def layers(self) -> dict[str, list[Motif]]:
        """What a browser needs to draw any card: each whole card, or a base (`""`) and each digit."""
        return {card: self.motifs(card) for card in self.deck.cards}
