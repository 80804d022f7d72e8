"""A publisher's own picture, made ready for a press."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from generator.art.svg_checks import check_svg
from generator.errors import SetpressError
from generator.paper.book.sizes import INCH

_PPI = 300  # the finest that a press prints
_COARSEST_PPI = 150  # a small picture isn't blown up past this
_MOST_PIXELS = 30_000_000
_JPEG_QUALITY = 92


class Picture(NamedTuple):
    name: str  # of a file, and the same for the same picture
    content: bytes
    width: float | None  # to print it at, unless it is an SVG and has its own


def press_picture(path: Path, most_width: float, most_height: float, *, mono: bool) -> Picture:
    """Upright, opaque and no finer than it need be."""
    content = path.read_bytes()
    stem = f"picture-{sha256(content).hexdigest()[:16]}"
    if path.suffix.lower() == ".svg":
        check_svg(path)
        return Picture(f"{stem}.svg", content, None)
    image, format = _upright(path, _pixels(most_width))
    width = min(most_width, most_height * image.width / image.height, image.width * INCH / _COARSEST_PPI)
    image.thumbnail((_pixels(width), image.height))
    opaque = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    file = BytesIO()
    opaque.convert("L" if mono else "RGB").save(file, format, quality=_JPEG_QUALITY)
    return Picture(f"{stem}.{format}", file.getvalue(), width)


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
            return ImageOps.exif_transpose(opened), format
    except (OSError, Image.DecompressionBombError):
        raise SetpressError(f"{path} can't be read as a picture. Use PNG, JPEG or SVG.") from None
