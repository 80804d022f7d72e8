"""A publisher's own picture, made ready for a press."""

import re
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from generator.errors import SetpressError
from generator.paper.book.sizes import INCH
from generator.theme.svg_checks import check_printable

_PPI = 300  # the finest that a press prints
_COARSEST_PPI = 150  # a small picture isn't blown up past this
_MOST_PIXELS = 30_000_000
_JPEG_QUALITY = 92
_SIXTEEN_BITS_TO_EIGHT = 255 / 65535
_SEE_THROUGH = re.compile(r"""opacity\s*[:=]\s*["']?(0?\.\d|\d\d?%)|rgba\(|<(\w+:)?(mask|filter)\b""")
_SVG_TEXT = re.compile(r"<(\w+:)?text\b")


class Picture(NamedTuple):
    name: str  # of a file, and the same for the same picture
    content: bytes
    width: float | None  # to print it at. None for an SVG, which has a size of its own
    ppi: int | None = None  # at that width. None for an SVG


def press_picture(path: Path, most_width: float, most_height: float, *, mono: bool) -> Picture:
    """Upright, opaque and no finer than it need be."""
    content = path.read_bytes()
    stem = f"picture-{sha256(content).hexdigest()[:16]}"
    if path.suffix.lower() == ".svg":
        check_printable(path)
        return Picture(f"{stem}.svg", content, None)
    image, format = _upright(path, _pixels(most_width))
    width = min(most_width, most_height * image.width / image.height, image.width * INCH / _COARSEST_PPI)
    image.thumbnail((_pixels(width), image.height))
    return _opaque(image, stem, format, width, mono=mono)


def filling_picture(path: Path, width: float, height: float) -> Picture:
    """Cropped around its middle to these proportions. A layout has to crop an SVG itself."""
    if path.suffix.lower() == ".svg":
        return press_picture(path, width, height, mono=False)
    image, format = _upright(path, _pixels(max(width, height)))
    scale = min(image.width / width, image.height / height, _PPI / INCH)  # pixels to a point
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return _opaque(ImageOps.fit(image, size, Image.Resampling.LANCZOS), "cover", format, width, mono=False)


def press_faults(path: Path, picture: Picture, *, is_for_kdp: bool) -> Iterator[str]:
    """What a printer would complain of."""
    if picture.ppi is not None and picture.ppi < _PPI:
        yield f"{path} prints at {picture.ppi} ppi, and may blur. Printers ask for {_PPI}. Use more pixels."
    if picture.ppi is None and is_for_kdp:
        source = picture.content.decode("latin-1")
        if _SEE_THROUGH.search(source):
            yield f"{path} has transparency, which KDP doesn't take. Flatten it, or save it as a PNG."
        if _SVG_TEXT.search(source):
            yield (
                f"{path} has text, and KDP refuses text under 7 pt. "
                "Check the size of the text, or save the picture as a PNG."
            )


def _opaque(image: Image.Image, stem: str, format: str, width: float, *, mono: bool) -> Picture:
    opaque = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    file = BytesIO()
    opaque.convert("L" if mono else "RGB").save(file, format, quality=_JPEG_QUALITY)
    return Picture(f"{stem}.{format}", file.getvalue(), width, ppi=round(image.width * INCH / width))


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit greys, which turns nearly all of them white."""
    if image.mode != "I;16":
        return image
    return image.point(lambda value: value * _SIXTEEN_BITS_TO_EIGHT).convert("L")


def _pixels(points: float) -> int:
    return round(points / INCH * _PPI)


def _upright(path: Path, pixels_needed: int) -> tuple[Image.Image, str]:
    """The picture as a camera meant it to be seen, and the format to save it in."""
    try:
        with Image.open(path) as opened:
            opened.draft(None, (pixels_needed, pixels_needed))  # a JPEG can be read at a smaller size
            if opened.width * opened.height > _MOST_PIXELS:
                raise SetpressError(f"{path} has over {_MOST_PIXELS:,} pixels. Make it smaller.")
            format = "jpeg" if opened.format in ("JPEG", "MPO") else "png"
            return _in_eight_bits(ImageOps.exif_transpose(opened)), format
    except (OSError, Image.DecompressionBombError):
        raise SetpressError(f"{path} can't be read as a picture. Use PNG, JPEG or SVG.") from None
