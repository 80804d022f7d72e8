"""A figure for a layout to print: within a text, or as a file of its own."""

from io import BytesIO

from PIL import Image

from generator.art.layout import caption_size, figure_layout
from generator.art.png import Painter
from generator.games.figure import Figure
from generator.paper.book.model import Data
from generator.paper.book.sizes import MM
from generator.paper.typesetting.typesetter import Typesetter, typesetting
from generator.theme.theme import Theme

WIDEST_CARD = 26 * MM

_MAP_CARD = 16 * MM
_CAPTION_PPI = 72  # so that a point in the layout is a pixel


def figure_data(figure: Figure, width: float, typesetter: Typesetter) -> Data:
    cards = [
        (place.letter, typesetter.card(figure.game, place.card, width), place.is_marked)
        for place in figure.places
    ]
    return {
        "cards": cards,
        "card": width,
        "columns": figure.columns,
        "block": figure.block,
        "title": figure.title,
    }


def figure_pdf(figure: Figure, theme: Theme, *, mono: bool) -> bytes:
    with typesetting(theme, mono) as typesetter:
        ink = theme.data["colours"]["cards"]["ink"]
        width = _MAP_CARD if figure.block else WIDEST_CARD
        return typesetter.file("drawing.typ", figure_data(figure, width, typesetter) | {"ink": ink})


def captioned_png(figure: Figure, theme: Theme, *, mono: bool) -> bytes:
    """The cards are painted as in any PNG. Typst sets the caption, which needs the theme's fonts."""
    layout = figure_layout(figure)
    width, height = layout.size
    colours = theme.data["colours"]["cards"]
    data = {"title": figure.title, "width": width, "size": caption_size(layout)}
    with typesetting(theme, mono) as typesetter:
        typeset = typesetter.png_at(
            "caption.typ", data | {"ink": colours["ink"], "paper": colours["paper"]}, _CAPTION_PPI
        )
    caption = Image.open(BytesIO(typeset))
    whole = Image.new("RGB", (width, height + caption.height))
    whole.paste(Image.open(BytesIO(Painter(theme.face(figure.game, mono)).picture(layout))))
    whole.paste(caption, (0, height))
    file = BytesIO()
    whole.save(file, "PNG")
    return file.getvalue()
