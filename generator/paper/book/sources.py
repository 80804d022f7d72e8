"""Where a section of a book gets its puzzles: the dealer, a site's archive, or a file."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import datetime
from itertools import islice

from generator.content.book_file import BookFile, Fresh, FromFile, FromSeries, SectionEntry
from generator.content.config import load_config
from generator.dealing.dealer import deal_many
from generator.dealing.levels import levels_key
from generator.errors import Report
from generator.games.board import fingerprint
from generator.language.wording import Wording
from generator.ledger.book import Identity
from generator.ledger.puzzle_files import puzzles_in
from generator.paper.book.archive import Archive
from generator.paper.book.model import MAX_PUZZLES, Item, check_count
from generator.puzzles import Puzzle
from generator.workers import Progress


class Source(ABC):
    def __init__(self, section: SectionEntry, key: str, usual_title: str, count: int | None) -> None:
        """The `key` says what the section prints. Ledgers store it, so its form must never change."""
        self.section = section
        self.identity = Identity(section.title, key, section.id)
        self.title = section.title or usual_title
        self.count = count  # None for an archive with no last day

    @abstractmethod
    def items(self, kept: list[Puzzle | None], taken: Collection[str]) -> list[Item]:
        """`kept` is what the ledger has, with None for a lost line. `taken` are fingerprints not to deal."""


class FreshSource(Source):
    def __init__(
        self, section: SectionEntry, fresh: Fresh, book: BookFile, wording: Wording, progress: Progress
    ) -> None:
        with section.settings.at("count"):
            check_count(fresh.count)
        key = f"{fresh.request.key}, difficulty {levels_key(fresh.levels)}"
        super().__init__(section, key, wording.say(fresh.request.kind.key("title")), fresh.count)
        self._fresh = fresh
        seed = f"{book.seed}/volume {book.volume}" if (book.volume or 1) > 1 else book.seed
        self._seed = f"{seed}/id/{section.id}" if section.id else f"{seed}/{section.title}"
        self._progress = progress

    def items(self, kept: list[Puzzle | None], taken: Collection[str]) -> list[Item]:
        fresh = self._fresh
        used = set(taken)
        puzzles = [puzzle or self._deal_for(place, used) for place, puzzle in enumerate(kept)]
        added: list[Puzzle] = []
        if fresh.count > len(kept):
            dealing = deal_many(
                fresh.request,
                fresh.levels,
                self._seed,
                fresh.count,
                used,
                len(kept),
                self._progress.searching,
            )
            added = list(self._progress(dealing, fresh.count - len(kept), "Dealing"))
        if fresh.levels:
            added.sort(key=lambda puzzle: puzzle.difficulty or 0)
        return [Item(puzzle) for puzzle in puzzles + added]

    def _deal_for(self, place: int, used: set[str]) -> Puzzle:
        """A puzzle at the level of this place in the section. It is added to the `used` ones."""
        fresh = self._fresh
        puzzle = next(deal_many(fresh.request, fresh.levels, self._seed, fresh.count, used, place))
        used.add(fingerprint(puzzle.cards))
        return puzzle


class SeriesSource(Source):
    def __init__(
        self,
        section: SectionEntry,
        span: FromSeries,
        book: BookFile,
        wording: Wording,
        now: datetime,
        report: Report,
    ) -> None:
        with section.settings.at():
            config = load_config(book.config)
            series = config.series_named(span.name)
            self._archive = Archive(config, series, config.today(None, now).date)
            self._days = self._archive.days(span.first, span.last)
        self._archive.warn_of_spoilers(self._days, report)
        self._wording = wording
        self._shapes = section.shapes or book.shapes
        key = f"series {series.name} from {self._days[0]}"
        super().__init__(section, key, series.title, len(self._days) if span.last else None)

    def items(self, kept: list[Puzzle | None], taken: Collection[str]) -> list[Item]:
        """An archive with no last day keeps the length that it had when the book was first made."""
        days = self._days[: len(kept)] if kept and self.count is None else self._days
        return self._archive.items(days, self._wording, self._shapes)


class FileSource(Source):
    def __init__(self, section: SectionEntry, own: FromFile, wording: Wording) -> None:
        self._puzzles = list(islice(puzzles_in(own.file), MAX_PUZZLES + 1))
        with section.settings.at("puzzles"):
            check_count(len(self._puzzles))
        first = self._puzzles[0]
        key = f"a file that starts with {' '.join(first.cards)}"
        super().__init__(section, key, wording.say(first.kind.key("title")), len(self._puzzles))

    def items(self, kept: list[Puzzle | None], taken: Collection[str]) -> list[Item]:
        return [Item(puzzle) for puzzle in self._puzzles]
