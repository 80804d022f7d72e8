"""What drawing, pages and print need to know about a game's cards."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from generator.art.geometry import Figure
from generator.art.theme import Theme
from generator.art.words import Words
from generator.games import Board, Game

CUE = "cue"  # the paint of figures that only the mono palette shows


class Face(ABC):
    """One game's cards in one palette: their figures, and their words."""

    notch: float = 0

    def __init__(self, game: Game, theme: Theme, mono: bool) -> None:
        self.game, self.theme, self.mono = game, theme, mono
        self.words = Words(theme)
        self.names: dict[str, Any] = theme.data["cards"]

    @cached_property
    def palette(self) -> dict[str, str]:
        """The colour of each paint. A figure whose paint is missing isn't drawn."""
        colours = self.theme.data["colours"]["cards"]
        inks = self._inks(colours)
        if self.mono:
            inks = dict.fromkeys([*inks, CUE, "edge"], colours["ink"])
        return {"paper": colours["paper"], "edge": colours["edge"], "ink": colours["ink"], **inks}

    @abstractmethod
    def _inks(self, colours: dict[str, Any]) -> dict[str, str]: ...

    @abstractmethod
    def figures(self, card: str) -> list[Figure]:
        """What is printed on the card, bottom layer first. Paper paint cuts a hole in the figure before."""

    def pieces(self) -> dict[str, list[Figure]]:
        """What a browser needs to draw any card: each whole card, or a base (`""`) and each digit."""
        return {card: self.figures(card) for card in self.game.deck}

    @abstractmethod
    def describe(self, card: str) -> str: ...

    @abstractmethod
    def explain(self, cards: Board) -> str:
        """Why the cards are a set, or why they aren't."""

    @abstractmethod
    def rules(self) -> list[str]:
        """How to play, a paragraph at a time."""

    def reminder(self) -> str:
        """What a player who knows the game must be told about this palette."""
        return ""

    @abstractmethod
    def examples(self) -> list[Board]:
        """Sets, then near misses, to draw beside the rules."""
