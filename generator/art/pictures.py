"""A picture in the format that its file name asks for."""

from generator.art.faces import Face
from generator.art.layout import Layout
from generator.art.png import Painter
from generator.art.svg import picture_svg
from generator.errors import SetpressError

FORMATS = ("png", "svg")


def picture(face: Face, layout: Layout, kind: str) -> bytes:
    if kind not in FORMATS:
        raise SetpressError(f"Pictures can't be drawn as '{kind}'. Use .png or .svg.")
    return Painter(face).picture(layout) if kind == "png" else picture_svg(face, layout).encode()
