"""A book's TOML file, read and checked, with its puzzles from its ledger or else newly dealt."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from generator.art.theme import Theme, load_theme
from generator.content.book_ledger import Recorded, boards_in, ledger_text, matched, read_book_ledger
from generator.content.document import Report
from generator.content.settings import Settings
from generator.errors import SetpressError, counted
from generator.files import read_toml
from generator.games.board import fingerprint
from generator.paper.book import ANSWERS, KEYS, PER_PAGE, Book, Item, Section, Style, check_count, one_line
from generator.paper.sections import Surroundings, Wish, read_section
from generator.paper.sizes import KDP, paper_named
from generator.workers import Progress

_MOST_SECTIONS = 100
_SWITCHES = ("hints", "mono", "large_print", "worksheet", "hide_level", "fold")
_TEXTS = ("title", "subtitle", "author", "isbn")
_KEYS = (
    *(*_TEXTS, "copyright", "back_cover", "seed", "section", "exclude", "config", "theme", "language"),
    *("paper", "per_page", "answers", "key", "kdp", *_SWITCHES),
)


@dataclass(frozen=True)
class BookFile:
    book: Book
    theme: Theme
    ledger: bytes


def read_book(
    path: Path, language: str | None, now: datetime, report: Report, progress: Progress
) -> BookFile:
    if not path.is_file():
        raise SetpressError(f"There is no book at {path}. 'setpress init --book' starts one.")
    settings = Settings(read_toml(path), _KEYS, path)
    settings.require("title", str, 'title = "Sets for the Train"')
    texts = {key: settings.get(key, str) or "" for key in _TEXTS}
    for key in texts:
        with settings.at(key):
            texts[key] = one_line(texts[key])
    style, language = _style(settings), language or settings.get("language", str)
    theme = load_theme(settings.get("theme", str) or "default", path.parent, language)
    config = path.parent / (settings.get("config", str) or "content/site.toml")
    seed = settings.require("seed", str, 'seed = "any text"')
    around = Surroundings(path, _KEYS, config, seed, style, theme, now, report, progress)
    tables = _listed(settings, "section") or settings.require("section", list, "a line [[section]]")
    if len(tables) > _MOST_SECTIONS:
        raise SetpressError(f"{path}, section: a book is limited to {_MOST_SECTIONS} sections. Join some.")
    parts = [read_section(values, number, around) for number, values in enumerate(tables, 1)]
    wishes = [part for part in parts if isinstance(part, Wish)]
    with settings.at("section"):
        check_count(sum(wish.count or 0 for wish in wishes) or 1)
    say, isbn, author = theme.wording.say, texts["isbn"], texts["author"]
    rights = settings.get("copyright", str) or (say("booklet.copyright", author=author) if author else "")
    colophon = [texts["title"], *rights.split("\n"), isbn and say("booklet.isbn", isbn=isbn)]
    back_cover = settings.get("back_cover", str) or ""

    filled = _filled(wishes, _excluded(settings, around), path.with_suffix(".jsonl"), report)
    ledger = [
        Recorded(wish.identity, [item.puzzle for item in its])
        for wish, its in zip(wishes, filled, strict=True)
    ]
    sections = [
        Section(part.title, tuple(filled.pop(0))) if isinstance(part, Wish) else part for part in parts
    ]
    count = sum(len(section.items) for section in sections)
    check_count(count or 1)
    book = Book(
        texts["title"],
        tuple(sections),
        style,
        texts["subtitle"] or (say("booklet.count", count) if count else ""),
        author,
        colophon=tuple(line.strip() for line in colophon if line.strip()),
        back_cover=back_cover,
    )
    return BookFile(book, theme, ledger_text(ledger))


def _style(settings: Settings) -> Style:
    kdp, per_page = settings.choice("kdp", KDP), settings.choice("per_page", list(map(str, PER_PAGE)))
    switches = {key: bool(settings.get(key, bool)) for key in _SWITCHES}
    paper = settings.get("paper", str) or ("6x9" if kdp else "a4")
    with settings.at("paper"):
        paper = paper_named(paper, kdp=kdp)
    if kdp and not KDP[kdp].is_colour:
        with settings.at("mono"):
            if "mono" in settings.values and not switches["mono"]:
                raise SetpressError(
                    f"KDP prints on {kdp} in black ink. Remove this, or choose a colour for kdp."
                )
        switches["mono"] = True
    with settings.at("fold"):
        if kdp and switches["fold"]:
            raise SetpressError("KDP binds single pages. Remove this, or kdp.")
    return Style(
        paper,
        int(per_page) if per_page else None,
        settings.choice("answers", ANSWERS) or Style.answers,
        settings.choice("key", KEYS) or Style.key,
        kdp=kdp,
        is_bound=not switches["worksheet"],
        **switches,
    )


def _listed(settings: Settings, key: str) -> list[object]:
    """One alone needs no list."""
    value = settings.values.get(key, [])
    return value if isinstance(value, list) else [value]


def _excluded(settings: Settings, around: Surroundings) -> set[str]:
    own = around.path.with_suffix(".jsonl").resolve()
    with settings.at("exclude"):
        names = [
            name for name in map(str, _listed(settings, "exclude")) if (own.parent / name).resolve() != own
        ]
        return set().union(*(boards_in(around.file(name)) for name in names))


def _filled(wishes: list[Wish], excluded: set[str], ledger: Path, report: Report) -> list[list[Item]]:
    """Fresh puzzles come last, so that they can repeat none of the others."""
    records = matched([(wish.identity, wish.count) for wish in wishes], read_book_ledger(ledger))
    kept = {fingerprint(puzzle.cards) for record in records if record for puzzle in record.puzzles}
    taken, filled = excluded | kept, {}
    for index, wish in sorted(enumerate(wishes), key=lambda each: each[1].is_fresh):
        with wish.settings.at():
            filled[index] = _items(wish, records[index], taken)
        boards = {fingerprint(item.puzzle.cards) for item in filled[index]}
        if wish.is_fresh and (repeats := boards & excluded):
            report(
                f"'{wish.title}' keeps {counted(len(repeats), 'puzzle')} that exclude has too, as {ledger} "
                "recorded them first. To deal the section anew, delete its lines there."
            )
        taken |= boards
    return [filled[index] for index in range(len(wishes))]


def _items(wish: Wish, record: Recorded | None, taken: set[str]) -> list[Item]:
    if not record:
        return wish.items([], taken)
    kept, way_out = record.puzzles, f"Change it back; or to make this section anew, delete {record.lines}."
    if wish.is_fresh and record.identity.source != wish.identity.source:
        raise SetpressError(
            f"it asks for {wish.identity.source}, but was dealt as {record.identity.source}. {way_out}"
        )
    if (wish.count or len(kept)) < len(kept):
        raise SetpressError(
            f"it has {counted(wish.count or 0, 'puzzle')}, but was made with {len(kept)}. {way_out}"
        )
    items = wish.items(kept, taken)
    if [item.puzzle for item in items[: len(kept)]] != kept:
        raise SetpressError(f"its puzzles are no longer the ones that it was made with. {way_out}")
    return items
