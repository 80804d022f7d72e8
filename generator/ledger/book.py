"""A book's ledger: a line of JSON for each puzzle, in order. What it records, a reprint gets."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from generator.errors import SetpressError
from generator.files import read_text, start_of
from generator.ledger.entry import Number
from generator.ledger.formats import check_format
from generator.ledger.puzzle_files import StoredPuzzle, numbered_lines, reading
from generator.ledger.series import MAX_BYTES
from generator.phrases import number_spans
from generator.puzzles import Puzzle
from generator.writing.whole import locked

_FORMAT = 1
_Place = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Identity(NamedTuple):
    """What a section is recognised by, when its book is made again."""

    title: str  # as the book's file gives it, if it does
    source: str  # a key for its settings for dealing, or for the series or file that it prints
    id: str = ""

    def __str__(self) -> str:
        if self.id:
            return f"'{self.title}' (id '{self.id}')" if self.title else f"the one with id '{self.id}'"
        return f"'{self.title}'" if self.title else "an untitled one"


@dataclass(frozen=True, eq=False)
class Recorded:
    """What the ledger has of one section."""

    identity: Identity
    position: int  # among the book's sections of puzzles, from 1
    places: list[Puzzle | None]  # None where a line is lost before others
    lines: str  # where it is, for messages

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for puzzle in self.places if puzzle]


class BookLedger(NamedTuple):
    sections: list[Recorded]  # in the order that they had
    total: int | None  # the puzzles that the book had. Releases up to 1.2 didn't record that


class _Stored(StoredPuzzle, kw_only=True):
    section: int
    title: str
    source: str
    id: str = ""
    number: _Place | None = None  # within its section. Release 1.1 wrote none
    total: Number | None = None


class _Line(NamedTuple):
    line_number: int
    number: int | None
    puzzle: Puzzle


def read_book_ledger(path: Path) -> BookLedger:
    """A file that is missing has recorded nothing."""
    sections: dict[tuple[int, Identity], list[_Line]] = defaultdict(list)
    totals = set()
    for line_number, text in numbered_lines(read_text(path, MAX_BYTES) if path.exists() else ""):
        with reading(f"{path}, line {line_number}", "Restore it from a backup."):
            check_format(text, newest=_FORMAT)
            stored = msgspec.json.decode(text, type=_Stored)
            identity = Identity(stored.title, stored.source, stored.id)
            sections[stored.section, identity].append(_Line(line_number, stored.number, stored.proven()))
            totals.add(stored.total)
    recorded = [
        Recorded(identity, position, _in_order(lines, path), _place(lines, path))
        for (position, identity), lines in sorted(sections.items())
    ]
    return BookLedger(recorded, max(filter(None, totals), default=None))


def is_book_ledger(path: Path) -> bool:
    first_line = start_of(path).lstrip().partition("\n")[0]
    return '"section":' in first_line and '"source":' in first_line


def book_ledger_bytes(sections: Sequence[tuple[Identity, list[Puzzle]]]) -> bytes:
    total = sum(len(puzzles) for _identity, puzzles in sections)
    lines = []
    for position, (identity, puzzles) in enumerate(sections, 1):
        section = {"v": _FORMAT, "section": position, "title": identity.title, "source": identity.source}
        if identity.id:
            section["id"] = identity.id
        for number, puzzle in enumerate(puzzles, 1):
            line = (
                section
                | {"number": number}
                | puzzle.as_json()
                | {"set_count": len(puzzle.sets), "total": total}
            )
            del line["sets"]  # they are proved again whenever the line is read
            lines.append(msgspec.json.encode(line) + b"\n")
    return b"".join(lines)


def book_locked(ledger: Path) -> AbstractContextManager[None]:
    """Wait until no other process is making a book in this folder, whose boards this one must avoid."""
    return locked(ledger.with_name(".setpress-books.lock"))


def _in_order(lines: list[_Line], path: Path) -> list[Puzzle | None]:
    """A section's puzzles, with None in each gap that their numbers show. A repeated line counts once."""
    numbered: dict[int, _Line] = {}
    for line in lines:
        if line.number is None:
            continue
        first = numbered.setdefault(line.number, line)
        if first.puzzle != line.puzzle:
            raise SetpressError(
                f"{path}, lines {first.line_number} and {line.line_number} record two boards for one puzzle. "
                "Keep the one that was printed, and delete the other."
            )
    numbers = range(1, max(numbered, default=0) + 1)
    puzzles = [numbered[number].puzzle if number in numbered else None for number in numbers]
    unnumbered = dict.fromkeys(line.puzzle for line in lines if line.number is None)
    return puzzles + [puzzle for puzzle in unnumbered if puzzle not in puzzles]


def _place(lines: list[_Line], path: Path) -> str:
    return f"{number_spans('line', [line.line_number for line in lines])} of {path}"
