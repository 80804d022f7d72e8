"""A series' ledger: one line of JSON for each date ever built. What it records, stays."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec

from generator.content.config import Config, Series
from generator.dealing.solver import publishable
from generator.errors import SetpressError
from generator.files import files_in, read_text, replace_all
from generator.games import GAMES, Board, Game, Group, game_named
from generator.puzzles import DEFAULT_KIND, KINDS, Kind, Puzzle, WrongPuzzle

_FORMAT = 2  # the newest. A line with no kind is still of the first, which every release reads.
MAX_BYTES = 50_000_000
_RESTORE = "Restore the line from version control or a backup; or delete it, and run 'setpress recover'."

Level = Annotated[int, msgspec.Meta(ge=1, le=5)]


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    v: int
    date: date
    game: str
    dots: int | None = None
    kind: str | None = None
    cards: Board
    given: Group = ()
    difficulty: Level
    set_count: int | None = None  # lets the verifier notice a card that was changed for another
    dealt_by: str | None = None  # a digest of the seed and settings, or "pin"
    replaces: tuple[str, ...] = ()  # digests of published boards that this one may take the place of

    @property
    def its_game(self) -> Game:
        return game_named(self.game, self.dots)

    @property
    def its_kind(self) -> Kind:
        return KINDS[self.kind] if self.kind else DEFAULT_KIND


class _Format(msgspec.Struct):
    v: int


@dataclass
class Ledger:
    path: Path
    entries: dict[date, Entry] = field(default_factory=dict)
    dates_read: frozenset[date] = frozenset()  # those that the file had
    changed: bool = False
    # Each line as it was read, with its number, so that saving keeps keys that we don't know.
    _lines: dict[date, tuple[int, str]] = field(default_factory=dict)

    def record(self, day: date, puzzle: Puzzle, dealt_by: str | None) -> None:
        assert puzzle.difficulty is not None
        entry = Entry(
            v=_FORMAT if puzzle.kind.stored_name else 1,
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
        self._put(entry)

    def allow_replacing(self, day: date, digests: set[str]) -> None:
        self._put(msgspec.structs.replace(self.entries[day], replaces=tuple(sorted(digests))))

    def where(self, day: date) -> str:
        line = self._lines[day][0]
        return f"{self.path}, line {line}" if line else f"{self.path}, {day}"

    def puzzle(self, day: date) -> Puzzle:
        try:
            return prove(self.entries[day])
        except WrongPuzzle as error:
            raise SetpressError(f"{self.where(day)}: {error}") from None

    def numbered(self, days: Iterable[date]) -> dict[date, int]:
        """Each day's puzzle number: the first recorded day is 1."""
        first = min(self.entries, default=date.min)
        return {day: (day - first).days + 1 for day in days}

    def check_recorded(self, days: list[date]) -> None:
        if missing := [day for day in days if day not in self.entries]:
            raise SetpressError(
                f"{self.path} has no puzzle for {missing[0]}, as that day isn't built. "
                "Run 'setpress build' first, or choose another date."
            )

    @property
    def backup(self) -> Path:
        return self.path.with_name(f"{self.path.name}.bak")

    def save(self, *, backup: bool = False) -> None:
        if self.changed:
            old = {self.backup: self.path.read_bytes()} if backup and self.dates_read else {}
            text = "".join(f"{self._lines[day][1]}\n" for day in sorted(self._lines))
            replace_all(old | {self.path: text.encode()})
            self.changed = False

    def _put(self, entry: Entry) -> None:
        self.entries[entry.date] = entry
        self._lines[entry.date] = 0, msgspec.json.encode(entry).decode()
        self.changed = True


def board_digest(board: Board) -> str:
    return sha256(" ".join(board).encode()).hexdigest()[:8]


def prove(entry: Entry) -> Puzzle:
    """The recorded puzzle with its answers, fresh from the verifier."""
    try:
        puzzle = publishable(entry.its_kind, entry.its_game, entry.cards, entry.set_count, entry.difficulty)
        if not puzzle.sets:
            raise WrongPuzzle("The board holds no set.")
    except SetpressError as error:
        raise WrongPuzzle(f"{error} {_RESTORE}") from None
    return puzzle


def load_ledger(config: Config, series: Series) -> Ledger:
    path = config.content / "puzzles" / f"{series.name}.jsonl"
    return parse_ledger(read_text(path, MAX_BYTES) if path.exists() else "", path)


def parse_ledger(text: str, path: Path) -> Ledger:
    ledger = Ledger(path)
    for number, raw in enumerate(text.split("\n"), 1):
        if not (line := raw.strip()):
            continue
        try:
            entry = _entry(line)
        except SetpressError as error:
            raise SetpressError(f"{path}, line {number}: {error}") from None
        first = ledger.entries.setdefault(entry.date, entry)
        if (first.its_game, first.its_kind, first.cards) != (entry.its_game, entry.its_kind, entry.cards):
            raise SetpressError(
                f"{ledger.where(entry.date)} and line {number} record two boards for {entry.date}. "
                "Keep the one that was deployed, and delete the other."
            )
        ledger._lines.setdefault(entry.date, (number, line))
    ledger.dates_read = frozenset(ledger.entries)
    return ledger


def check_for_orphans(config: Config) -> None:
    """A ledger without its series would mean that published puzzles vanish."""
    names = {series.name for series in config.series}
    for path in files_in(config.content / "puzzles"):
        if path.suffix.lower() == ".jsonl" and path.name.removesuffix(".jsonl") not in names:
            raise SetpressError(
                f"{path} is the ledger of a series that {config.path} doesn't have. Restore "
                f"[series.{path.stem}] and give it an end to retire it, or delete the ledger to unpublish it."
            )


@contextmanager
def locked(config: Config) -> Iterator[None]:
    """Wait until no other process is changing this site's ledgers."""
    from filelock import FileLock  # slow to import, and most commands only read

    with FileLock(config.content / ".lock"):
        yield


def _entry(line: str) -> Entry:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>", "|||||||")):
        raise SetpressError(
            "this is a merge-conflict mark. Delete the marks and keep both sides' lines; where a date has "
            "two boards, keep the one that was deployed."
        )
    try:
        if (version := msgspec.json.decode(line, type=_Format).v) > _FORMAT:
            raise SetpressError(
                f"this line has format {version}, and we read up to {_FORMAT}. Upgrade setpress."
            )
        entry = msgspec.json.decode(line, type=Entry)
        if entry.game not in GAMES:
            raise ValueError(f"there is no game '{entry.game}'")
        if entry.kind not in (None, *KINDS) or version != (_FORMAT if entry.kind else 1):
            raise ValueError(f"format {version} has no kind '{entry.kind or DEFAULT_KIND.name}'")
        if entry.given not in ((), entry.its_kind.given(entry.its_game)):
            raise ValueError("its given cards don't come first")
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise SetpressError(f"this line is damaged ({error}). {_RESTORE}") from None
    if len(entry.its_game.deck.codes.intersection(entry.cards)) < len(entry.cards):
        raise SetpressError(f"a card is repeated or isn't one of {entry.its_game}. {_RESTORE}")
    return entry
