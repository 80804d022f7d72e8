"""Filling a book's sections: with the puzzles that its ledger has, and with new ones only after those."""

from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from generator.content.book_file import BookFile, book_ledger_path
from generator.errors import SetpressError
from generator.files import start_of
from generator.games.board import fingerprint
from generator.ledger.book import BookLedger, Recorded, book_ledger_bytes, is_book_ledger, read_book_ledger
from generator.ledger.book_matching import Wanted, match_sections
from generator.ledger.puzzle_files import boards_in
from generator.paper.book.model import Item
from generator.paper.book.sources import FreshSource, Source
from generator.phrases import counted, number_spans
from generator.puzzles import Puzzle


@dataclass(frozen=True)
class Filled:
    items: dict[Source, list[Item]]
    ledger: bytes  # as it is to be saved
    may_differ: bool  # whether an earlier print of the book may have had other puzzles
    news: list[str]  # to tell once the book is written


def fill_sections(book: BookFile, sources: list[Source], *, force: bool) -> Filled:
    """Only with `force` are puzzles dealt in the place of those that the ledger has lost."""
    path = book_ledger_path(book.path)
    recorded = read_book_ledger(path)
    records = _records_of(sources, recorded.sections)
    lacking = [source for source in sources if _lacks_puzzles(source, records.get(source))]
    # An archive with no last day takes its length from the ledger, so only the total shows its losses.
    has_open_archive = bool(recorded.total) and any(source.count is None for source in sources)
    loss = _loss(book, recorded) if lacking or has_open_archive else ""
    if loss and not force:
        raise SetpressError(
            f"{loss}. A reprint could have other puzzles, so nothing was written. Restore the ledger from "
            "version control or a backup. Or, to keep the puzzles that it has and deal new ones for the "
            "rest, add --force."
        )
    with book.settings.at("exclude"):
        excluded = {board for ledger in book.excluded for board in boards_in(ledger)}
    excluded |= {board for ledger in _neighbours(path) for board in boards_in(ledger)}
    taken = excluded | _boards([puzzle for record in recorded.sections for puzzle in record.puzzles])
    items: dict[Source, list[Item]] = {}
    # Fresh puzzles come last, so that they can repeat none of the others.
    for source in sorted(sources, key=lambda source: isinstance(source, FreshSource)):
        with source.section.settings.at():
            items[source] = _items(source, records.get(source), taken)
        taken |= _boards(_puzzles(items[source]))

    news = []
    first_number = 1
    for source in sources:
        numbers = range(first_number, first_number + len(items[source]))
        news += _news(source, records.get(source), numbers, excluded)
        first_number = numbers.stop
    ledger = book_ledger_bytes([(source.identity, _puzzles(items[source])) for source in sources])
    return Filled(items, ledger, bool(loss), news)


def _lacks_puzzles(source: Source, record: Recorded | None) -> bool:
    if record is None or None in record.places:
        return True
    return source.count is not None and len(record.puzzles) < source.count


def _loss(book: BookFile, recorded: BookLedger) -> str:
    """What shows that the ledger has lost lines, if anything does."""
    path = book_ledger_path(book.path)
    count = sum(len(section.puzzles) for section in recorded.sections)
    has_gap = any(None in section.places for section in recorded.sections)
    if recorded.total and count < recorded.total:
        return f"{path} has only {count:,} of the book's {recorded.total:,} puzzles"
    if has_gap:
        return f"{path} lacks some lines before others of their section"
    orphans = [each for each in _neighbours(path) if not each.with_suffix(".toml").exists()]
    if orphans and not path.exists():
        return f"{path} is missing, and {orphans[0]} has no book. If this one was renamed, rename that too"
    pages = book.path.with_suffix(".pdf")
    if recorded.total or not (pages.is_file() and start_of(pages).startswith("%PDF")):
        return ""
    if count:
        return (
            f"{path} has fewer puzzles than the book asks for, and doesn't say how many {pages} was made with"
        )
    return f"{pages} was made before, but {path} is missing or empty"


def _neighbours(ledger: Path) -> list[Path]:
    """The ledgers of the other books in its folder."""
    others = [path for path in sorted(ledger.parent.glob("*.jsonl")) if path.name != ledger.name]
    return [path for path in others if is_book_ledger(path)]


def _records_of(sources: list[Source], recorded: list[Recorded]) -> dict[Source, Recorded]:
    wanted = {
        Wanted(source.identity, position, source.section.number): source
        for position, source in enumerate(sources, 1)
    }
    return {wanted[section]: record for section, record in match_sections(list(wanted), recorded).items()}


def _items(source: Source, record: Recorded | None, taken: set[str]) -> list[Item]:
    """A recorded section may grow at its end, and change in no other way."""
    if record is None:
        return source.items([], taken)
    kept = record.places
    way_out = f"Undo the change. Or, to make the section anew, delete {record.lines}, and add --force."
    if not source.identity.id:
        way_out += " If you have added or moved sections, give each an id to tell them apart."
    if isinstance(source, FreshSource) and record.identity.source != source.identity.source:
        raise SetpressError(
            f"this section now asks for {source.identity.source}. "
            f"Its puzzles were dealt as {record.identity.source}. {way_out}"
        )
    if source.count is not None and source.count < len(kept):
        raise SetpressError(
            f"this section now has {counted(source.count, 'puzzle')}, but was made with {len(kept)}. "
            f"{way_out}"
        )
    items = source.items(kept, taken)
    if not _starts_with(_puzzles(items), kept):
        raise SetpressError(f"its puzzles are no longer the ones that it was made with. {way_out}")
    return items


def _starts_with(puzzles: list[Puzzle], kept: list[Puzzle | None]) -> bool:
    """A file may hold a puzzle twice. A ledger whose lines have no numbers gives such a puzzle only once."""
    without_repeats = list(dict.fromkeys(puzzles))
    return any(
        len(candidates) >= len(kept)
        and all(old in (None, new) for old, new in zip(kept, candidates, strict=False))
        for candidates in (puzzles, without_repeats)
    )


def _news(source: Source, record: Recorded | None, numbers: range, excluded: set[str]) -> list[str]:
    """What the publisher should know of a section whose puzzles have these `numbers` in the book."""
    news = []
    kept = record.places if record else []
    if record and record.identity.title != source.identity.title and not source.identity.id:
        news.append(
            f"'{source.title}' keeps the puzzles of {record.identity}. "
            "It seems to be the same section with a new title."
        )
    if not isinstance(source, FreshSource):
        return news
    added = [number for number, puzzle in zip_longest(numbers, kept) if puzzle is None]
    if added:
        place = f"section {source.section.number}, '{source.title}'"
        news.append(f"Dealt {number_spans('puzzle', added)} for {place}.")
    repeats = _boards(record.puzzles) & excluded if record else set()
    if repeats:
        news.append(
            f"'{source.title}' shares {counted(len(repeats), 'puzzle')} with a ledger that it avoids. "
            "A book keeps the puzzles that it was made with. "
            "To deal the section anew, delete its lines from this book's own ledger, and add --force."
        )
    return news


def _puzzles(items: list[Item]) -> list[Puzzle]:
    return [item.puzzle for item in items]


def _boards(puzzles: list[Puzzle]) -> set[str]:
    return {fingerprint(puzzle.cards) for puzzle in puzzles}
