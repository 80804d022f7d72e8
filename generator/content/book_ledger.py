"""A book's ledger: a line of JSON for each puzzle, in order. What it records, a reprint gets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from generator.content.ledger import MAX_BYTES, Level
from generator.dealing.solver import publishable, rated
from generator.errors import SetpressError
from generator.files import read_text
from generator.games import DEFAULT_GAME, Board, Group, game_named
from generator.games.board import fingerprint
from generator.puzzles import DEFAULT_KIND, Puzzle, WrongPuzzle, kind_named

T = TypeVar("T")

_FORMAT = 1


class _Cards(msgspec.Struct):
    cards: Board


class _Puzzle(_Cards, kw_only=True):
    game: str = ""
    dots: int | None = None
    kind: str | None = None
    difficulty: Level | None = None
    set_count: int | None = None
    sets: list[Group] | None = None

    def proven(self) -> Puzzle:
        kind = kind_named(self.kind) if self.kind else DEFAULT_KIND
        puzzle = publishable(
            kind,
            game_named(self.game or DEFAULT_GAME.name, self.dots),
            self.cards,
            self.set_count,
            self.difficulty,
        )
        if self.sets is not None and sorted(tuple(sorted(group)) for group in self.sets) != list(puzzle.sets):
            raise WrongPuzzle(
                "Its sets are not the ones on its board. Take them from 'setpress solve --json'."
            )
        return puzzle if puzzle.difficulty else rated(puzzle)


class _Line(_Puzzle, kw_only=True):
    v: int
    section: int
    title: str
    source: str


class Identity(NamedTuple):
    """How a section is known again."""

    title: str  # as the book's file gives it, if it does
    source: str  # its settings for dealing, or the series or file that it prints


@dataclass(frozen=True)
class Recorded:
    identity: Identity
    puzzles: list[Puzzle]
    lines: str = ""  # where it is, for messages


def read_book_ledger(path: Path) -> list[Recorded]:
    def read(text: str) -> tuple[_Line, Puzzle]:
        if (line := msgspec.json.decode(text, type=_Line)).v > _FORMAT:
            raise SetpressError(
                f"this line has format {line.v}, and we read up to {_FORMAT}. Upgrade setpress."
            )
        return line, line.proven()

    sections: dict[tuple[int, Identity], list[tuple[int, Puzzle]]] = {}
    for number, (line, puzzle) in _lines(path, read, "Restore it from a backup.") if path.exists() else ():
        sections.setdefault((line.section, Identity(line.title, line.source)), []).append((number, puzzle))
    return [
        Recorded(identity, [puzzle for _, puzzle in its], f"lines {its[0][0]} to {its[-1][0]} of {path}")
        for (_, identity), its in sections.items()
    ]


def ledger_text(sections: Sequence[Recorded]) -> bytes:
    lines = (
        {
            "v": _FORMAT,
            "section": number,
            **section.identity._asdict(),
            **puzzle.as_json(),
            "set_count": len(puzzle.sets),
        }
        for number, section in enumerate(sections, 1)
        for puzzle in section.puzzles
    )
    return b"".join(
        msgspec.json.encode({key: line[key] for key in line if key != "sets"}) + b"\n" for line in lines
    )


def matched(wanted: Sequence[tuple[Identity, int | None]], recorded: list[Recorded]) -> list[Recorded | None]:
    """For each section and its count, its own record. It may have moved, or changed its title or source."""
    likenesses: list[Callable[[Identity, int | None, Recorded], bool]] = [
        lambda identity, count, record: record.identity == identity and len(record.puzzles) == count,
        lambda identity, _, record: record.identity == identity,
        lambda identity, _, record: record.identity.title == identity.title != "",
        lambda identity, count, record: (
            record.identity.source == identity.source and len(record.puzzles) == count
        ),
        lambda identity, _, record: record.identity.source == identity.source,
    ]
    matches: list[Recorded | None] = [None] * len(wanted)
    left = list(recorded)
    for is_like in likenesses:
        for index, (identity, count) in enumerate(wanted):
            if not matches[index] and (
                record := next((r for r in left if is_like(identity, count, r)), None)
            ):
                matches[index] = record
                left.remove(record)
    if left:
        lost = ", ".join(filter(None, left[0].identity))
        raise SetpressError(
            f"The ledger has a section that the book no longer does: {lost}. "
            f"Put it back as it was; or to drop it or deal it anew, delete {left[0].lines}."
        )
    return matches


def boards_in(path: Path) -> set[str]:
    """The fingerprints of the boards in any ledger, a site's or a book's."""
    lines = _lines(path, lambda text: msgspec.json.decode(text, type=_Cards), "Name a ledger, a .jsonl file.")
    return {fingerprint(line.cards) for _, line in lines}


def puzzles_in(path: Path) -> Iterator[Puzzle]:
    """From our JSON: a puzzle a line, a list of them, or just one."""
    content = read_text(path, MAX_BYTES)
    try:
        whole = msgspec.json.decode(content, type=list[msgspec.Raw] | _Cards)
    except (msgspec.DecodeError, RecursionError):
        texts, unit = content.split("\n"), "line"
    else:
        texts, unit = (
            [bytes(raw).decode() for raw in whole] if isinstance(whole, list) else [read_text(path)],
            "puzzle",
        )
    fix = "Write it as 'setpress deal --json' does."
    for _, puzzle in _parsed(
        texts, f"{path}, {unit}", lambda text: msgspec.json.decode(text, type=_Puzzle).proven(), fix
    ):
        yield puzzle


def _lines(path: Path, read: Callable[[str], T], fix: str) -> Iterator[tuple[int, T]]:
    return _parsed(read_text(path, MAX_BYTES).split("\n"), f"{path}, line", read, fix)


def _parsed(texts: list[str], where: str, read: Callable[[str], T], fix: str) -> Iterator[tuple[int, T]]:
    for number, text in enumerate(texts, 1):
        try:
            if text.strip():
                yield number, read(text)
        except (msgspec.DecodeError, RecursionError) as error:
            raise SetpressError(f"{where} {number}: this is not a puzzle ({error}). {fix}") from None
        except SetpressError as error:
            raise SetpressError(f"{where} {number}: {error}") from None
