"""Reading a board of which only some cards are chosen, with `?` for each of the others."""

from generator.games import Game
from generator.games.board import Outline
from generator.games.figure import STAND_INS
from generator.reading.typed import read_board


def read_outline(text: str, game: Game, source: object, first_line: int = 1) -> tuple[Game, Outline]:
    """The text may name its own game."""
    if "?" in text and not text.strip("?, \n"):
        return game, (None,) * text.count("?")
    typed = read_board(text, game, source, first_line, is_figure="?" in text)
    places = [place for row in typed.rows for place in row] or typed.cards
    return typed.game, tuple(None if place in STAND_INS else place for place in places)
