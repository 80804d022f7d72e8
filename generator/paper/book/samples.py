"""Puzzles that a book shows but doesn't count: one to work through, and one for its back cover."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from generator.chance import Chance
from generator.dealing.dealer import deal, request_for
from generator.dealing.teaching import worked_puzzles
from generator.games import Board, Game
from generator.games.board import fingerprint
from generator.games.examples import least_revealing
from generator.paper.book.model import Book, Item
from generator.puzzles import DEFAULT_KIND, Kind, Puzzle, Request

_SPARE_PUZZLES = 20
_SAMPLE_LEVEL = 2  # someone who picks the book up in a shop should feel able to solve it


def with_worked_puzzles(book: Book) -> Book:
    """One for each kind and game. Worksheets have no pages of rules."""
    if book.style.worksheet:
        return book
    lessons = dict.fromkeys((item.puzzle.kind, item.puzzle.game) for item in book.items)
    worked = {lesson: _worked_puzzle(*lesson, book.items) for lesson in lessons}
    return replace(book, worked={lesson: puzzle for lesson, puzzle in worked.items() if puzzle})


def _worked_puzzle(kind: Kind, game: Game, items: Sequence[Item]) -> Puzzle | None:
    """A small puzzle that gives away none of the book's `items`. A tiny deck can run out, and give None."""
    taken = {fingerprint(item.puzzle.cards) for item in items}
    unused = (puzzle for puzzle in worked_puzzles(kind, game) if fingerprint(puzzle.cards) not in taken)
    first = next(unused, None)
    if first is None:
        return None
    candidates = chain([first], islice(unused, _SPARE_PUZZLES))
    return least_revealing(candidates, _sets_of, [item.puzzle.cards for item in items])


def sample_item(seed: str, items: Sequence[Item]) -> Item | None:
    """A puzzle of the usual size, in the game and shapes of the book's first."""
    if not items:
        return None
    first = items[0]
    request = request_for(DEFAULT_KIND, first.puzzle.game)
    puzzle = _unused(request, _SAMPLE_LEVEL, f"{seed}/back cover", items)
    return Item(puzzle, shapes=first.shapes) if puzzle else None


def _sets_of(puzzle: Puzzle) -> list[Board]:
    return [puzzle.cards_of(group) for group in puzzle.sets]


def _unused(request: Request, level: int, seed: str, items: Sequence[Item]) -> Puzzle | None:
    taken = {fingerprint(item.puzzle.cards) for item in items}
    return deal(request, level, Chance(seed), taken) or deal(request, None, Chance(seed), taken)
