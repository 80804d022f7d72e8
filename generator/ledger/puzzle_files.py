"""Files of puzzles in our JSON, whether a ledger or what `deal --json` prints."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from generator.dealing.solver import publishable, rated
from generator.errors import SetpressError
from generator.files import read_text
from generator.games import DEFAULT_GAME, Board, Group, game_named
from generator.games.board import fingerprint
from generator.ledger.entry import Level
from generator.ledger.series import MAX_BYTES
from generator.puzzles import DEFAULT_KIND, Puzzle, kind_named
from generator.puzzles.verifier import is_answer_key


class _Cards(msgspec.Struct):
    cards: Board


class StoredPuzzle(_Cards, kw_only=True):
    game: str = ""
    dots: int | None = None
    kind: str | None = None
    difficulty: Level | None = None
    set_count: int | None = None
    sets: list[Group] | None = None

    def proven(self) -> Puzzle:
        kind = kind_named(self.kind) if self.kind else DEFAULT_KIND
        game = game_named(self.game or DEFAULT_GAME.name, self.dots)
        puzzle = publishable(kind, game, self.cards, self.set_count, self.difficulty)
        if self.sets is not None and not is_answer_key(self.sets, puzzle):
            raise SetpressError(
                "Its sets are not the ones on its board. Take them from 'setpress solve --json'."
            )
        return puzzle if puzzle.difficulty else rated(puzzle)


def boards_in(path: Path) -> set[str]:
    """The fingerprints of the boards in any ledger, a site's or a book's."""
    boards = set()
    for number, line in numbered_lines(read_text(path, MAX_BYTES)):
        with reading(f"{path}, line {number}", "Name a ledger, a .jsonl file."):
            boards.add(fingerprint(msgspec.json.decode(line, type=_Cards).cards))
    return boards


def puzzles_in(path: Path) -> Iterator[Puzzle]:
    """The file has a puzzle on each line, a list of puzzles, or just one."""
    for place, text in _puzzle_texts(read_text(path, MAX_BYTES)):
        with reading(f"{path}, {place}", "Write it as 'setpress deal --json' does."):
            puzzle = msgspec.json.decode(text, type=StoredPuzzle).proven()
        yield puzzle


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that aren't empty, each with its number."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield number, line


@contextmanager
def reading(place: str, remedy: str) -> Iterator[None]:
    """Name the `place` of a puzzle that can't be read or proved."""
    try:
        yield
    except (msgspec.DecodeError, RecursionError) as error:
        raise SetpressError(f"{place}: this is not a puzzle ({error}). {remedy}") from None
    except SetpressError as error:
        raise SetpressError(f"{place}: {error}") from None


def _puzzle_texts(content: str) -> list[tuple[str, str]]:
    """Each puzzle's JSON, with words for where it is."""
    try:
        whole = msgspec.json.decode(content, type=list[msgspec.Raw] | _Cards)
    except (msgspec.DecodeError, RecursionError):
        return [(f"line {number}", line) for number, line in numbered_lines(content)]
    texts = [bytes(item).decode() for item in whole] if isinstance(whole, list) else [content]
    return [(f"puzzle {number}", text) for number, text in enumerate(texts, 1)]
