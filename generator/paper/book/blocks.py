"""Making the blocks of a text, as prose.typ prints them."""

from collections.abc import Sequence

from generator.games import Game
from generator.games.board import even_columns, letter
from generator.games.deck import Board
from generator.games.figure import GAP, UNKNOWN, Figure, Place
from generator.paper.book.model import Data
from generator.puzzles import Puzzle

Cell = list[Data]  # of spans


def words(text: str, **style: bool) -> Data:
    return {"text": text, **style}


def tick_box(label: str, *, is_ticked: bool) -> Data:
    return {"box": label, "is_ticked": is_ticked}


def cards(game: Game, board: Board, share: float) -> Data:
    """Each is this `share` of the body's width."""
    return {"cards": (game, board), "shapes": "", "share": share}


def empty_card(share: float) -> Data:
    return {"empty_card": share}


def paragraph(*spans: Data) -> Data:
    return {"level": 0, "spans": list(spans)}


def heading(text: str) -> Data:
    return {"level": 2, "spans": [words(text)]}


def writing_lines(count: int) -> Data:
    return {"lines": count}


def table(head: Sequence[Cell], rows: Sequence[Sequence[Cell]], *, is_form: bool = False) -> Data:
    """A form is to be filled in: it is as wide as the page, and has every line."""
    columns = len(rows[0]) if rows else len(head)
    return {"head": list(head), "rows": list(rows), "aligns": [""] * columns, "is_form": is_form}


def lettered_board(puzzle: Puzzle, *, title: str = "", columns: int = 0, shapes: str = "") -> Data:
    """Given cards have a row of their own, which ends in the card that is asked for."""
    places = [Place(card, letter(position)) for position, card in enumerate(puzzle.cards)]
    given = len(puzzle.given)
    if given:
        columns = max(given + 1, even_columns(len(places) - given))
        places[given:given] = [Place(UNKNOWN), *[Place(GAP)] * (columns - given - 1)]
    figure = Figure(puzzle.game, tuple(places), columns or even_columns(len(places)), title=title)
    return {"figure": figure, "shapes": shapes}
