"""A book as one value: what it holds, and how it is to be printed. A booklet is a book of one section."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import SetpressError
from generator.games import Game
from generator.puzzles import Kind, Puzzle

MAX_PUZZLES = 2000
ANSWERS = ("back", "separate", "none")
KEYS = ("cards", "letters", "reasons", "method")

Data = dict[str, Any]  # as a layout gets it


class PageGrid(NamedTuple):
    across: int
    down: int


PER_PAGE = {1: PageGrid(1, 1), 2: PageGrid(1, 2), 4: PageGrid(2, 2), 6: PageGrid(2, 3)}  # by puzzles


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    per_page: int | None = None  # by default, two where they come out large and otherwise one
    answers: str = "back"
    key: str | None = None  # see `form_of_key`
    hints: bool = False
    mono: bool = False
    large_print: bool = False
    worksheet: bool = False
    hide_level: bool = False
    fold: bool = False
    time_log: bool = False
    kdp: str | None = None  # KDP's paper and ink, as a key of `sizes.KDP`
    is_bound: bool = False  # with contents, openers and running heads

    @property
    def form_of_key(self) -> str:
        """In large print a key of cards would take nearly as many pages as the puzzles."""
        return self.key or ("letters" if self.large_print else "cards")


@dataclass(frozen=True)
class Item:
    puzzle: Puzzle
    date: str = ""
    title: str = ""
    url: str | None = None
    shapes: str = ""  # their name, or empty for the book's own


@dataclass(frozen=True)
class Section:
    """Puzzles, a text, or else the pages that teach a game."""

    title: str
    items: tuple[Item, ...] = ()
    text: tuple[Data, ...] = ()
    is_at_back: bool = False  # after the answers
    key: tuple[Data, ...] = ()  # the answers to what its text asks
    has_footnotes: bool = False
    teaches: tuple[tuple[str, str], ...] = ()  # each is `rules` or `solving`, and a game's name


@dataclass(frozen=True, kw_only=True)
class Cover:
    style: str
    colour: str  # as `#rrggbb`
    picture: Path | None
    badge: str
    back: Section  # the blurb
    sample: Item | None  # for the back: a puzzle that isn't in the book


@dataclass(frozen=True)
class Book:
    title: str
    sections: tuple[Section, ...]
    style: Style
    subtitle: str = ""
    author: str = ""
    span: str = ""  # the dates of an archive
    origin: str = ""  # what tells these loose sheets from others of the same title
    colophon: tuple[str, ...] = ()
    volume: int | None = None
    cover: Cover | None = None
    worked: Mapping[tuple[Kind, Game], Puzzle] = field(default_factory=dict)  # to follow the rules

    @cached_property
    def items(self) -> list[Item]:
        """A puzzle's number is one more than its place here."""
        return [item for section in self.sections for item in section.items]

    @property
    def pictures(self) -> list[Path]:
        """The files that its texts show."""
        texts = [*self.sections, self.cover.back] if self.cover else self.sections
        return [path for section in texts for path in _pictures_in(section.text)]

    def places(self, section: int) -> range:
        """The indexes in `items` of one section's puzzles."""
        start = sum(len(earlier.items) for earlier in self.sections[:section])
        return range(start, start + len(self.sections[section].items))


def _pictures_in(node: object) -> Iterator[Path]:
    match node:
        case {"picture": Path() as path}:
            yield path
        case dict():
            yield from _pictures_in(list(node.values()))
        case list() | tuple():
            for child in node:
                yield from _pictures_in(child)


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_PUZZLES:
        remedy = "Ask for 1 or more." if count < 1 else "Split the puzzles among several books."
        raise SetpressError(f"A book holds 1 to {MAX_PUZZLES:,} puzzles, not {count:,}. {remedy}")
