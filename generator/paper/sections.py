"""The sections of a book's file: what each asks for, and the puzzles that it then has."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from typing import Any

from generator.art.theme import Theme
from generator.content.book_ledger import Identity, puzzles_in
from generator.content.config import DEALING_KEYS, load_config, read_dealing
from generator.content.document import Report
from generator.content.settings import Settings
from generator.dealing.dealer import deal_many
from generator.dealing.levels import levels_key
from generator.errors import SetpressError
from generator.paper.archive import Archive
from generator.paper.book import MAX_PUZZLES, Item, Section, Style, check_count, one_line
from generator.paper.fit import choose_per_page
from generator.paper.measure import Trimmings, frame_for
from generator.paper.text import read_text_section
from generator.puzzles import Puzzle
from generator.workers import Progress

_FRESH = (*DEALING_KEYS, "count")
_KEYS = {"text": ("text",), "series": ("series", "from", "to"), "puzzles": ("puzzles",)}


@dataclass(frozen=True)
class Surroundings:
    path: Path  # the book's file
    keys: Collection[str]  # of the whole book
    config: Path
    seed: str
    style: Style
    theme: Theme
    now: datetime
    report: Report
    progress: Progress

    def file(self, name: str) -> Path:
        if not (path := self.path.parent / name).is_file():
            raise SetpressError(
                f"there is no file {path}. Paths start at {self.path.name}; correct this one."
            )
        return path


@dataclass(frozen=True)
class Wish:
    """A section of puzzles, before the ledger has had its say."""

    settings: Settings
    identity: Identity
    title: str  # to print
    count: int | None  # unless it is open-ended
    # From the puzzles that the ledger has, and the fingerprints of the boards to keep out.
    items: Callable[[list[Puzzle], set[str]], list[Item]]
    is_fresh: bool = False


def read_section(values: Any, number: int, around: Surroundings) -> Section | Wish:
    if not isinstance(values, dict):
        raise SetpressError(f"{around.path}, section: start each section with a line [[section]].")
    for key in (key for key in values if key.lower() in around.keys and key.lower() != "title"):
        raise SetpressError(
            f"{around.path}, {key}: this is the whole book's. Move it above the first section."
        )
    every_key = ["title", *_FRESH, *(key for keys in _KEYS.values() for key in keys)]
    settings = Settings(values, every_key, around.path, f"section {number}, ")
    sort = next((key for key in _KEYS if key in settings.values), "count")
    for key in settings.values.keys() - {"title", *_KEYS.get(sort, _FRESH)}:
        with settings.at(key):
            raise SetpressError(f"this has no place in a section with '{sort}'. Remove it, or add a section.")
    title = settings.get("title", str) or ""
    with settings.at("title"):
        title = one_line(title)
    if sort == "text":
        return read_text_section(_file(settings, "text", around), title)
    return {"count": _fresh, "series": _archive, "puzzles": _from_file}[sort](settings, title, around)


def _fresh(settings: Settings, title: str, around: Surroundings) -> Wish:
    request, levels = read_dealing(settings, "ramp")
    count = settings.require("count", int, "count = 20, or make it a section of text, a series or a file")
    with settings.at("count"):
        check_count(count)
    with settings.at():
        choose_per_page([request], around.style, frame_for(around.style), Trimmings())
    identity = Identity(title, f"{request.key}, difficulty {levels_key(levels)}")

    def items(kept: list[Puzzle], taken: set[str]) -> list[Item]:
        dealt = deal_many(request, levels, f"{around.seed}/{title}", count, taken, len(kept))
        new = list(around.progress(dealt, count - len(kept), "Dealing")) if count > len(kept) else []
        return list(map(Item, kept + sorted(new, key=lambda puzzle: puzzle.difficulty or 0 if levels else 0)))

    usual = around.theme.wording.say(request.kind.key("title"))
    return Wish(settings, identity, title or usual, count, items, is_fresh=True)


def _archive(settings: Settings, title: str, around: Surroundings) -> Wish:
    name, first, last = (
        settings.require("series", str, "its name"),
        settings.get("from", date),
        settings.get("to", date),
    )
    with settings.at():
        config = load_config(around.config)
        series, today = config.series_named(name), config.today(None, around.now).date
        archive = Archive(config, series, today)
        days = archive.days(first, last)
    archive.warn_of_spoilers(days, around.report)

    def items(kept: list[Puzzle], _: set[str]) -> list[Item]:
        """With no last day, it stays as long as it first was."""
        return archive.items(days if last or not kept else days[: len(kept)], around.theme.wording)

    identity = Identity(title, f"series {series.name} from {days[0]}")
    return Wish(settings, identity, title or series.title, len(days) if last else None, items)


def _from_file(settings: Settings, title: str, around: Surroundings) -> Wish:
    path = _file(settings, "puzzles", around)
    puzzles = list(islice(puzzles_in(path), MAX_PUZZLES + 1))
    with settings.at("puzzles"):
        check_count(len(puzzles))
    usual = around.theme.wording.say(puzzles[0].kind.key("title"))
    return Wish(
        settings,
        Identity(title, f"a file that starts with {' '.join(puzzles[0].cards)}"),
        title or usual,
        len(puzzles),
        lambda *_: list(map(Item, puzzles)),
    )


def _file(settings: Settings, key: str, around: Surroundings) -> Path:
    name = settings.require(key, str, "the name of a file")
    with settings.at(key):
        return around.file(name)
