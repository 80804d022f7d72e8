"""Filling a book's sections: with the puzzles that its ledger has, and with new ones only after those."""

from dataclasses import dataclass

from generator.content.book_file import BookFile, book_ledger_path
from generator.errors import SetpressError
from generator.games.board import fingerprint
from generator.ledger.book import Recorded, book_ledger_bytes, read_book_ledger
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
    had_no_ledger: bool  # if so, an earlier print of the book may have had other puzzles
    news: list[str]  # to tell once the book is written


def fill_sections(book: BookFile, sources: list[Source]) -> Filled:
    path = book_ledger_path(book.path)
    recorded = read_book_ledger(path)
    records = _records_of(sources, recorded)
    with book.settings.at("exclude"):
        excluded = {board for ledger in book.excluded for board in boards_in(ledger)}
    taken = excluded | _boards([puzzle for record in recorded for puzzle in record.puzzles])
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
    had_no_ledger = not path.exists() or (bool(sources) and not recorded)
    return Filled(items, ledger, had_no_ledger, news)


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
    kept = record.puzzles
    way_out = f"Undo the change. Or, to make the section anew, delete {record.lines}."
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


def _starts_with(puzzles: list[Puzzle], kept: list[Puzzle]) -> bool:
    """A file may hold a puzzle twice. A ledger whose lines have no numbers gives such a puzzle only once."""
    without_repeats = list(dict.fromkeys(puzzles))
    return kept in (puzzles[: len(kept)], without_repeats[: len(kept)])


def _news(source: Source, record: Recorded | None, numbers: range, excluded: set[str]) -> list[str]:
    """What the publisher should know of a section whose puzzles have these `numbers` in the book."""
    news = []
    kept = record.puzzles if record else []
    if record and record.identity.title != source.identity.title and not source.identity.id:
        news.append(
            f"'{source.title}' keeps the puzzles of {record.identity}. "
            "It seems to be the same section with a new title."
        )
    if not isinstance(source, FreshSource):
        return news
    added = numbers[len(kept) :]
    if added:
        place = f"section {source.section.number}, '{source.title}'"
        news.append(f"Dealt {number_spans('puzzle', added)} for {place}.")
    repeats = _boards(kept) & excluded
    if record and repeats:
        news.append(
            f"'{source.title}' shares {counted(len(repeats), 'puzzle')} with a ledger that exclude names. "
            "A book keeps the puzzles that it was made with. "
            "To deal the section anew, delete its lines from this book's own ledger."
        )
    return news


def _puzzles(items: list[Item]) -> list[Puzzle]:
    return [item.puzzle for item in items]


def _boards(puzzles: list[Puzzle]) -> set[str]:
    return {fingerprint(puzzle.cards) for puzzle in puzzles}
