"""How much of each pixel a drawing covers, as a grey picture.

It is drawn larger and reduced, for smooth edges.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from generator.art.geometry import CURVE_STEPS, LETTER_AT, LETTER_SIZE, WIDTH, Motif
from generator.art.layout import card_height

FULL = 255

_SAMPLES = 4  # to a pixel, each way
_SAMPLES_WHEN_LARGE = 2
_LARGE = 1000  # pixels across a card
_PIXELS_FOR_ONE_MORE_STEP = 40  # along a curve
_LETTER_ROOM = (28, 20)  # in card units, for two letters
_LETTER_BOLDNESS = 0.25  # in card units


class Patch(NamedTuple):
    """Coverage that is cropped to where there is some."""

    cover: Image.Image
    box: tuple[int, int, int, int]  # on the card


def coverage(motif: Motif, width: int, hole: Motif | None = None) -> Image.Image:
    """The motif less any `hole`, on a whole card that is `width` pixels across."""
    samples = _SAMPLES if width <= _LARGE else _SAMPLES_WHEN_LARGE
    image = Image.new("L", (width * samples, card_height(width) * samples))
    steps = CURVE_STEPS + width // _PIXELS_FOR_ONE_MORE_STEP
    _draw(image, motif, FULL, steps)
    if hole:
        _draw(image, hole, 0, steps)
    return image.reduce(samples)


@lru_cache(maxsize=256)  # many cards share each motif
def patch(motif: Motif, width: int, hole: Motif | None) -> Patch:
    cover = coverage(motif, width, hole)
    box = cover.getbbox() or (0, 0, 1, 1)
    return Patch(cover.crop(box), box)


def letter_coverage(letter: str, width: int) -> Image.Image:
    """From the top left corner of a card of so many pixels across."""
    unit = width * _SAMPLES / WIDTH
    across, down = _LETTER_ROOM
    image = Image.new("L", (round(across * unit), round(down * unit)))
    ImageDraw.Draw(image).text(
        (LETTER_AT.real * unit, LETTER_AT.imag * unit),
        letter,
        fill=FULL,
        font=ImageFont.load_default(LETTER_SIZE * unit),
        anchor="ls",  # the left end of the baseline
        stroke_width=round(_LETTER_BOLDNESS * unit),
    )
    return image.reduce(_SAMPLES)


def _draw(image: Image.Image, motif: Motif, value: int, steps: int) -> None:
    draw = ImageDraw.Draw(image)
    scale = image.width / WIDTH
    radius = motif.line * scale / 2
    outlines = []
    for contour in motif.all_contours:
        # Pillow counts from the middle of the first pixel, not from its corner.
        points = [(point.real * scale - 0.5, point.imag * scale - 0.5) for point in contour.flattened(steps)]
        outlines.append(points)
        if motif.filled:
            draw.polygon(points, FULL - value if contour.is_hole else value)
    if not motif.line:
        return
    for points in outlines:  # after the fills, as a hole would cut them
        draw.line(points, value, round(2 * radius))
        for point in points:  # round ends and joins
            draw.circle(point, radius - 0.5, value)
