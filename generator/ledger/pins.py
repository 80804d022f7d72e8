"""Hand-made boards that day notes pin to their dates."""

import re
from datetime import date

from generator.content.config import Series
from generator.content.document import Document
from generator.content.notes import Notes
from generator.dealing.solver import publishable, rated
from generator.errors import SetpressError, blaming
from generator.games import Board, Game
from generator.ledger.entry import Entry
from generator.ledger.series import Ledger
from generator.phrases import counted
from generator.puzzles import Puzzle
from generator.reading.typed import read_board

PINNED = "pin"  # a pinned board's `dealt_by` in the ledger


def new_pins(series: Series, notes: Notes, ledger: Ledger) -> dict[date, Puzzle]:
    """The pinned boards that the ledger doesn't hold yet, each verified."""
    pins = {}
    for day, note in sorted(notes.items()):
        if not is_pin(note):
            continue
        if day in ledger.entries and _matches(note, ledger.entries[day]):
            continue
        pins[day] = pinned_puzzle(note, series)
    return pins


def pinned_days(notes: Notes) -> set[date]:
    return {day for day, note in notes.items() if is_pin(note)}


def is_pin(note: Document) -> bool:
    """A draft pins nothing, even in the preview, since a build would publish another board."""
    return "cards" in note.fields and not note.is_draft


def pinned_puzzle(note: Document, series: Series) -> Puzzle:
    board = _board(note, series.game)
    with blaming(pin_place(note)):
        return _puzzle(board, series, note)


def pin_place(note: Document) -> str:
    return f"{note.path}, line {note.fields['cards'].line}"


def _board(note: Document, game: Game) -> Board:
    field = note.fields["cards"]
    try:
        typed = read_board(field.text, game, note.path, field.line)
    except SetpressError as error:
        if not note.is_bare:
            raise
        raise SetpressError(
            f"{error} If the line is a sentence and not a pin, put two lines of '---' above it."
        ) from None
    if typed.game != game:
        raise SetpressError(f"{pin_place(note)}: this is a board of {typed.game}. The series needs {game}.")
    return typed.cards


def _matches(note: Document, recorded: Entry) -> bool:
    """The pin is read as a board of the recorded game, so it stays valid if the series changes its game."""
    try:
        return _board(note, recorded.its_game) == recorded.cards
    except SetpressError:
        return False


def _puzzle(board: Board, series: Series, note: Document) -> Puzzle:
    """A note that states its number of sets may break the series' size and count."""
    request = series.request
    stated = re.search(r"\d{1,4}", note.text("sets"))
    try:
        puzzle = publishable(request.kind, request.game, board, int(stated[0]) if stated else None)
        if not puzzle.sets:
            raise SetpressError("A daily puzzle needs a set to find.")
    except SetpressError as error:
        raise SetpressError(f"{error} Change the cards; 'setpress solve' lists their sets.") from None
    if not stated and puzzle.request != request:
        sets = len(puzzle.sets)
        raise SetpressError(
            f"The board has {counted(len(board), 'card')} and holds {counted(sets, 'set')}, but "
            f"series '{series.name}' has {request.cards} cards and {counted(request.sets, 'set')}. "
            "Change the cards. "
            f"Or, to publish the board as it is, add 'sets: {sets}'."
        )
    return rated(puzzle)
