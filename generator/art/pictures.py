"""A picture in the format that its file name asks for."""

from collections.abc import Callable

from generator.art.faces import Face
from generator.art.layout import Layout
from generator.art.png import Painter
from generator.art.svg import picture_svg
from generator.errors import SetpressError
from generator.games import Card


def picture(face: Face, layout: Layout, describe: Callable[[Card], str], format: str) -> bytes:
    if format == "png":
        return Painter(face).picture(layout)
    if format == "svg":
        return picture_svg(face, layout, describe).encode()
    raise SetpressError(f"Pictures can't be drawn as '{format}'. Use .png or .svg.")
