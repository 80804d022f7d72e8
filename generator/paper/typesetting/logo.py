"""A theme's logo for a newspaper's column, in a form that can be turned into a press's inks."""

import re
from io import BytesIO

from PIL import Image

from generator.paper.book.sizes import INCH
from generator.paper.typesetting.pictures import press_picture
from generator.paper.typesetting.typesetter import Typesetter
from generator.theme.logos import drawing_in
from generator.theme.svg_checks import check_printable

_SHADED = re.compile(rb"Gradient|opacity|rgba\(|<(\w+:)?(image|pattern|mask|filter)\b")
_PIXELS_ACROSS = 2000


def logo_for(typesetter: Typesetter, width: float, ink: str, format: str) -> str | None:
    """Its file's name. In a PDF, `pdfs.inked` converts flat colours and pixels, so shading becomes pixels."""
    file = typesetter.theme.logo
    if file is None:
        return None
    is_mono = ink == "black"
    if file.suffix != ".svg":
        picture = press_picture(file, width, width, mono=is_mono)
        return typesetter.picture(picture.name, picture.content)
    check_printable(file, typesetter.font_families)
    drawing = drawing_in(file)
    name = typesetter.picture("logo.svg", drawing)
    if ink == "rgb" or (format == "pdf" and not _SHADED.search(drawing)):
        return name
    png = typesetter.png_at("picture.typ", {"logo": name, "side": _PIXELS_ACROSS}, ppi=INCH)
    opaque = BytesIO()
    Image.open(BytesIO(png)).convert("L" if is_mono else "RGB").save(opaque, "png")
    return typesetter.picture("logo.png", opaque.getvalue())
