"""A figure for a layout to print: within a text, or as a PDF of its own."""

from generator.art.theme import Theme
from generator.games.figure import Figure
from generator.paper.book.model import Data
from generator.paper.book.sizes import MM
from generator.paper.typesetting.typesetter import Typesetter, typesetting

WIDEST_CARD = 26 * MM


def figure_data(figure: Figure, width: float, typesetter: Typesetter) -> Data:
    cards = [
        (figure.letter(position), typesetter.card(figure.game, card, width), position in figure.marked)
        for position, card in enumerate(figure.cards)
    ]
    return {"cards": cards, "card": width, "columns": figure.columns, "title": figure.title}


def figure_pdf(figure: Figure, theme: Theme, *, mono: bool) -> bytes:
    with typesetting(theme, mono) as typesetter:
        ink = theme.data["colours"]["cards"]["ink"]
        return typesetter.file("drawing.typ", figure_data(figure, WIDEST_CARD, typesetter) | {"ink": ink})
