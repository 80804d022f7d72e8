"""A picture in the format that its file name asks for."""

from generator.art.layout import Layout
from generator.art.png import Painter
from generator.art.svg import picture_svg
from generator.art.theme import Theme
from generator.errors import SetpressError
from generator.games import Game


def picture(theme: Theme, game: Game, layout: Layout, format: str, *, mono: bool) -> bytes:
    if format == "png":
        return Painter(theme.face(game, mono)).picture(layout)
    if format == "svg":
        return picture_svg(theme.face(game, mono), layout, theme.sentences(game, mono).describe).encode()
    raise SetpressError(f"Pictures can't be drawn as '{format}'. Use .png or .svg.")
