"""A day's puzzle, with all that is needed to show it."""

import datetime as dt
from typing import NamedTuple

from msgspec import Struct

from generator.art.faces import takes_shapes
from generator.content.shapes import CLASSIC_SHAPES
from generator.games import Game
from generator.ledger.entry import Entry, prove_line
from generator.markup.prose.body import Prose
from generator.puzzles import Puzzle


class Look(NamedTuple):
    """A game, and the shapes that are chosen for it. Some games have their own, whatever is chosen."""

    game: Game
    shapes: str

    @property
    def id(self) -> str:
        """For a file's name."""
        has_other_shapes = takes_shapes(self.game) and self.shapes != CLASSIC_SHAPES
        return f"{self.game.id}-{self.shapes}" if has_other_shapes else self.game.id


class Day(Struct, frozen=True, gc=False):
    series: str
    entry: Entry
    line: int  # the entry's, in its ledger
    number: int  # counted from the first day that was ever recorded
    shapes: str
    note: Prose | None = None
    note_title: str = ""

    @property
    def date(self) -> dt.date:
        return self.entry.date

    @property
    def look(self) -> Look:
        return Look(self.entry.its_game, self.shapes)

    @property
    def folder(self) -> str:
        return f"{self.series}/{self.date}/"

    def proven(self) -> Puzzle:
        return prove_line(self.entry, f"puzzles/{self.series}.jsonl, line {self.line}")
