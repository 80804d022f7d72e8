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
    had_no_ledger: bool  # so that nothing says whether an earlier print had these puzzles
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
    way_out = f"Change it back; or to make this section anew, delete {record.lines}."
    if not source.identity.id:
        way_out += " If sections are new or have moved, tell them apart with ids."
    if isinstance(source, FreshSource) and record.identity.source != source.identity.source:
        raise SetpressError(
            f"it asks for {source.identity.source}, but was dealt as {record.identity.source}. {way_out}"
        )
    if source.count is not None and source.count < len(kept):
        raise SetpressError(
            f"it has {counted(source.count, 'puzzle')}, but was made with {len(kept)}. {way_out}"
        )
    items = source.items(kept, taken)
    if not _starts_with(_puzzles(items), kept):
        raise SetpressError(f"its puzzles are no longer the ones that it was made with. {way_out}")
    return items


def _starts_with(puzzles: list[Puzzle], kept: list[Puzzle]) -> bool:
    """A file may hold a puzzle twice, which a ledger of release 1.1 can't tell from a repeated line."""
    return kept in (puzzles[: len(kept)], list(dict.fromkeys(puzzles))[: len(kept)])


def _news(source: Source, record: Recorded | None, numbers: range, excluded: set[str]) -> list[str]:
    """What the publisher should know of a section whose puzzles have these `numbers` in the book."""
    news = []
    kept = record.puzzles if record else []
    if record and record.identity.title != source.identity.title and not source.identity.id:
        news.append(f"'{source.title}' keeps the puzzles of {record.identity}, taken to be the same section.")
    added = numbers[len(kept) :]
    if not isinstance(source, FreshSource):
        return news
    if added:
        place = f"section {source.section.number}, '{source.title}'"
        news.append(f"Dealt {number_spans('puzzle', added)} anew, in {place}.")
    repeats = _boards(kept) & excluded
    if record and repeats:
        news.append(
            f"'{source.title}' keeps {counted(len(repeats), 'puzzle')} that exclude has too, as the ledger "
            f"recorded them first. To deal the section anew, delete its lines there."
        )
    return news


def _puzzles(items: list[Item]) -> list[Puzzle]:
    return [item.puzzle for item in items]


def _boards(puzzles: list[Puzzle]) -> set[str]:
    return {fingerprint(puzzle.cards) for puzzle in puzzles}
