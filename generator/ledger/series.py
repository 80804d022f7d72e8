"""A series' ledger: one line of JSON for each date ever built. What it records, stays."""

import datetime as dt
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from generator.content.config import Config, Series
from generator.content.weekdays import EVERY_DAY, Weekdays
from generator.dealing.solver import publishable
from generator.errors import SetpressError
from generator.files import read_text
from generator.games import GAMES, Board, Game, Group, game_named
from generator.ledger.formats import check_format
from generator.puzzles import DEFAULT_KIND, KINDS, Kind, Puzzle
from generator.writing.whole import replace, replace_all

MAX_BYTES = 50_000_000

# A line with no kind is of the first format, which every release reads.
_FIRST_FORMAT = 1
_FORMAT_WITH_KINDS = 2
_DIGEST_LENGTH = 8  # hex digits
_LEDGERS_REMEMBERED = 16  # since the preview reads them again after every edit
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")

Level = Annotated[int, msgspec.Meta(ge=1, le=5)]
Number = Annotated[int, msgspec.Meta(ge=1)]
SomeWeekdays = Annotated[Weekdays, msgspec.Meta(min_length=1)]


class Place(NamedTuple):
    """Where a puzzle stands after days off. All its fields are empty if the day before had a puzzle."""

    number: int | None = None
    previous: date | None = None  # the date of the puzzle before
    since: date | None = None  # or for the first puzzle, the date from which the series had none


class Remedies(NamedTuple):
    """What to tell someone whose file of lines is faulty."""

    damaged: str
    which_board: str  # to keep, where a date has two


_REMEDIES = Remedies(
    damaged="Restore the line from version control or a backup. Or delete it, and run 'setpress recover'.",
    which_board="the one that was deployed",
)


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One line.

    Entries are left out of garbage collection, as are `_Line` and `Day`. None can be in a cycle, and going
    through years of them would slow the preview.
    """

    v: int
    date: dt.date
    game: str
    dots: int | None = None
    kind: str | None = None
    cards: Board
    given: Group = ()
    difficulty: Level
    set_count: int | None = None  # lets the verifier notice a card that was changed for another
    dealt_by: str | None = None  # a digest of the seed and settings, or "pin"
    replaces: tuple[str, ...] = ()  # digests of published boards that this one may take the place of
    was: tuple[str, ...] = ()  # digests of the boards that this day had before it was published
    unbuilt: bool = False  # whether it was redealt, and no build has put it on the site since
    built_in: str | None = (
        None  # a digest of the folder where it replaced those, unless that is the usual one
    )
    # As in `Place`. In the record of exports, every line has the number that was printed.
    number: Number | None = None
    previous: dt.date | None = None
    since: dt.date | None = None
    days: SomeWeekdays = EVERY_DAY  # the series' weekdays, when this day was planned
    solves: str | None = None  # for an export, the digest of the board whose solution was printed with it

    @property
    def place(self) -> Place:
        return Place(self.number, self.previous, self.since)

    @property
    def timing(self) -> dict[str, object]:
        """The keys about days off. A day's `puzzle.json` repeats them, so that `recover` can restore them."""
        timing = {key: value for key, value in self.place._asdict().items() if value}
        if self.days != EVERY_DAY:
            timing["days"] = self.days
        return timing

    @property
    def its_game(self) -> Game:
        return game_named(self.game, self.dots)

    @property
    def its_kind(self) -> Kind:
        return KINDS[self.kind] if self.kind else DEFAULT_KIND

    def has_had(self, board: Board) -> bool:
        """Whether this is the day's board, or one that was replaced on purpose."""
        return board == self.cards or board_digest(board) in (*self.replaces, *self.was)

    def is_same_puzzle(self, other: "Entry") -> bool:
        return (
            self.cards == other.cards and self.its_game is other.its_game and self.its_kind is other.its_kind
        )


class _Line(msgspec.Struct, frozen=True, gc=False):
    text: str  # as it was read, so that saving keeps keys that we don't know
    number: int | None = None  # unless it is yet to be saved


@dataclass
class Ledger:
    path: Path
    remedies: Remedies = _REMEDIES
    entries: dict[date, Entry] = field(default_factory=dict)
    dates_read: frozenset[date] = frozenset()  # those that the file had
    changed_days: set[date] = field(default_factory=set)  # since it was read or saved
    _lines: dict[date, _Line] = field(default_factory=dict)
    _numbers: dict[date, int] = field(default_factory=dict)  # until a line changes

    def copy(self) -> "Ledger":
        """A copy in which no day counts as changed."""
        return Ledger(self.path, self.remedies, dict(self.entries), self.dates_read, _lines=dict(self._lines))

    def record(self, day: date, puzzle: Puzzle, dealt_by: str | None) -> None:
        """A puzzle that replaces another takes its place in the series."""
        replaced = self.entries.get(day)
        self._put(entry_of(day, puzzle, dealt_by))
        if replaced:
            self.place(day, replaced.place, replaced.days)

    def supersede(self, day: date, puzzle: Puzzle, dealt_by: str | None, *, unbuilt: bool = False) -> None:
        """Record a puzzle, and remember any boards that the day had before."""
        old = self.entries.get(day)
        self.record(day, puzzle, dealt_by)
        if old:
            was = {*old.was, *old.replaces, board_digest(old.cards)}
            self._amend(day, was=tuple(sorted(was)), unbuilt=unbuilt)

    def place(self, day: date, place: Place, days: Weekdays) -> None:
        entry = self.entries[day]
        if entry.place != place or entry.days != days:
            self._amend(day, **place._asdict(), days=days)

    def drop(self, day: date) -> None:
        del self.entries[day]
        del self._lines[day]
        self._note_change(day)

    def allow_replacing(self, day: date, shown: Board | None = None) -> None:
        """Let the day's board replace all that it had before, and one that a site has `shown`."""
        entry = self.entries[day]
        digests = {*entry.replaces, *entry.was}
        if shown:
            digests.add(board_digest(shown))
        self._amend(day, replaces=tuple(sorted(digests)), was=(), unbuilt=False)

    def note_building(self, published: date, folder: str | None) -> None:
        """Each new board of a coming day is now on the site in this folder, which is given as `built_in`."""
        for day, entry in list(self.entries.items()):
            is_replacement = entry.unbuilt or (entry.was and day > published)
            if is_replacement and (entry.unbuilt or entry.built_in != folder):
                self._amend(day, unbuilt=False, built_in=folder)

    def note_printing(self, day: date, number: int, solves: str | None) -> None:
        self._amend(day, number=number, solves=solves)

    def where(self, day: date) -> str:
        number = self._lines[day].number
        return f"{self.path}, line {number}" if number else f"{self.path}, {day}"

    def puzzle(self, day: date) -> Puzzle:
        return prove_line(self.entries[day], self.where(day), self.remedies)

    def line_numbers(self) -> dict[date, int]:
        """Each day's line as it was read, or as it will be saved."""
        return {day: self._lines[day].number or rank for rank, day in enumerate(sorted(self._lines), 1)}

    def numbered(self, days: Iterable[date]) -> dict[date, int]:
        """Each day's puzzle number. The first is 1, and a line that has none counts on by days."""
        if not self._numbers:
            last = None
            for day, entry in sorted(self.entries.items()):
                counted_on = self._numbers[last] + (day - last).days if last else 1
                self._numbers[day] = entry.number or counted_on
                last = day
        return {day: self._numbers[day] for day in days}

    def number(self, day: date) -> int:
        return self.numbered([day])[day]

    def previous(self, day: date) -> date | None:
        """The date of the puzzle before this recorded one, even if that one's line is lost."""
        entry = self.entries[day]
        if entry.since:
            return None
        return entry.previous or day - timedelta(1)

    def following(self, day: date) -> date:
        """The next recorded date, or else the day after."""
        after = day + timedelta(1)
        if after in self.entries:
            return after
        return min((other for other in self.entries if other > day), default=after)

    def samples(self) -> list[Entry]:
        """One for each game and kind that the series has had."""
        return list({(entry.game, entry.dots, entry.kind): entry for entry in self.entries.values()}.values())

    def check_recorded(self, days: list[date]) -> None:
        for day in days:
            if day not in self.entries:
                raise SetpressError(
                    f"{self.path} has no puzzle for {day}, as that day isn't built. "
                    "Run 'setpress build' first, or choose another date."
                )

    def as_bytes(self) -> bytes:
        return "".join(f"{self._lines[day].text}\n" for day in sorted(self._lines)).encode()

    def save(self, *, backup: bool = False) -> Path | None:
        """Returns the backup, if one was asked for and there was something to keep."""
        if not self.changed_days:
            return None
        copy = self._free_backup() if backup and self.dates_read else None
        files = {copy: self.path.read_bytes()} if copy else {}
        replace_all({**files, self.path: self.as_bytes()})
        self.changed_days = set()
        return copy

    def _free_backup(self) -> Path:
        """The first of `NAME.jsonl.bak`, `NAME.2.jsonl.bak`… that doesn't exist."""
        endings = chain([""], (f".{number}" for number in count(2)))
        names = (self.path.with_name(f"{self.path.stem}{ending}.jsonl.bak") for ending in endings)
        return next(name for name in names if not name.exists())

    def _amend(self, day: date, **changes: object) -> None:
        self._put(msgspec.structs.replace(self.entries[day], **changes))

    def _put(self, entry: Entry) -> None:
        self.entries[entry.date] = entry
        self._lines[entry.date] = _Line(msgspec.json.encode(entry).decode())
        self._note_change(entry.date)

    def _note_change(self, day: date) -> None:
        self.changed_days.add(day)
        self._numbers = {}


def entry_of(day: date, puzzle: Puzzle, dealt_by: str | None) -> Entry:
    assert puzzle.difficulty is not None
    return Entry(
        v=_format_for(puzzle.kind.stored_name),
        date=day,
        game=puzzle.game.name,
        dots=puzzle.game.dots,
        kind=puzzle.kind.stored_name,
        cards=puzzle.cards,
        given=puzzle.given,
        difficulty=puzzle.difficulty,
        set_count=len(puzzle.sets),
        dealt_by=dealt_by,
    )


def board_digest(board: Board) -> str:
    return sha256(" ".join(board).encode()).hexdigest()[:_DIGEST_LENGTH]


def prove_line(entry: Entry, where: str, remedies: Remedies = _REMEDIES) -> Puzzle:
    """The recorded puzzle with its answers, fresh from the verifier."""
    try:
        puzzle = publishable(entry.its_kind, entry.its_game, entry.cards, entry.set_count, entry.difficulty)
    except SetpressError as error:
        raise SetpressError(f"{where}: {error} {remedies.damaged}") from None
    if not puzzle.sets:
        raise SetpressError(f"{where}: The board holds no set. {remedies.damaged}")
    return puzzle


def load_ledger(config: Config, series: Series) -> Ledger:
    return read_ledger(config.ledgers / f"{series.name}.jsonl")


def record_id(config: Config, site_id: str) -> None:
    """Once, so that no later edit of the config changes the feeds' ids or loses readers' records."""
    if not config.given_id and not config.id_file.exists():
        replace(config.id_file, f"{site_id}\n".encode())


def read_ledger(path: Path, remedies: Remedies = _REMEDIES) -> Ledger:
    """A file that is missing has recorded nothing."""
    text = read_text(path, MAX_BYTES) if path.exists() else ""
    return _parsed(text, path, remedies).copy()


def parse_ledger(text: str, path: Path, remedies: Remedies = _REMEDIES) -> Ledger:
    ledger = Ledger(path, remedies)
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line:
            continue
        try:
            entry = _read_entry(line, remedies)
        except SetpressError as error:
            raise SetpressError(f"{path}, line {number}: {error}") from None
        earlier = ledger.entries.get(entry.date)
        if earlier is None:
            ledger.entries[entry.date] = entry
            ledger._lines[entry.date] = _Line(line, number)
        elif not earlier.is_same_puzzle(entry):
            raise SetpressError(
                f"{ledger.where(entry.date)} and line {number} record two boards for {entry.date}. "
                f"Keep {remedies.which_board}, and delete the other."
            )
    ledger.dates_read = frozenset(ledger.entries)
    return ledger


@contextmanager
def locked(config: Config) -> Iterator[None]:
    """Wait until no other process is changing this site's ledgers."""
    from filelock import FileLock  # slow to import, and most commands only read

    with FileLock(config.content / ".lock"):
        yield


_parsed = lru_cache(_LEDGERS_REMEMBERED)(parse_ledger)


def _format_for(kind: str | None) -> int:
    return _FORMAT_WITH_KINDS if kind else _FIRST_FORMAT


def _read_entry(line: str, remedies: Remedies) -> Entry:
    if line.startswith(_CONFLICT_MARKS):
        raise SetpressError(
            "this is a merge-conflict mark. Delete the marks and keep both sides' lines. Where a date has "
            f"two boards, keep {remedies.which_board}."
        )
    try:
        entry = _decoded(line)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise SetpressError(f"this line is damaged ({error}). {remedies.damaged}") from None
    game = entry.its_game
    if len(game.deck.codes.intersection(entry.cards)) < len(entry.cards):
        raise SetpressError(f"a card is repeated or isn't one of {game}. {remedies.damaged}")
    return entry


def _decoded(line: str) -> Entry:
    """Raises ValueError where the line's keys contradict one another."""
    check_format(line, newest=_FORMAT_WITH_KINDS)
    entry = msgspec.json.decode(line, type=Entry)
    if entry.game not in GAMES:
        raise ValueError(f"there is no game '{entry.game}'")
    if entry.kind not in (None, *KINDS) or entry.v != _format_for(entry.kind):
        raise ValueError(f"format {entry.v} has no kind '{entry.kind or DEFAULT_KIND.name}'")
    gap_start = entry.previous or entry.since
    if gap_start and (gap_start >= entry.date or entry.number is None):
        raise ValueError("it needs a number, and a previous date that is before its own")
    if entry.given and entry.given != entry.its_kind.given(entry.its_game):
        raise ValueError("its given cards don't come first")
    return entry
