"""Pictures of SVG drawings, made by the renderer inside Typst."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import typst
from PIL import Image

from generator.errors import SetpressError

_LAYOUT = Path(__file__).with_suffix(".typ")
_POINTS_TO_AN_INCH = 72


class Rendering(NamedTuple):
    picture: Image.Image  # in RGBA
    proportions: float  # of the drawing's own page: its width over its height


def rendered(svg: str, size: tuple[int, int]) -> Rendering:
    """The drawing's page, stretched to so many pixels. It must link to no file."""
    inputs = {"svg": svg, "size": json.dumps(size)}
    try:
        compiler = typst.Compiler(_LAYOUT, font_paths=_fonts(), sys_inputs=inputs)
        png = compiler.compile(format="png", ppi=_POINTS_TO_AN_INCH)
        width, height = json.loads(compiler.query("<size>", field="value", one=True))
    except typst.TypstError as error:
        raise SetpressError(f"it can't be drawn ({error.message}). Save it again as plain SVG.") from None
    assert isinstance(png, bytes)
    return Rendering(Image.open(BytesIO(png)).convert("RGBA"), width / height)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)
