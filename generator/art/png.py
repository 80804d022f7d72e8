"""Cards as PNG.

Pictures are indexed, which makes them small and quick to encode. The palette holds a ramp from the
paper to each ink, so an anti-aliased edge is just an index into a ramp. Each card is drawn once, and
a picture is made by pasting.
"""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFont
from PIL.ImageColor import getrgb

from generator.art.faces import Face
from generator.art.geometry import EDGE, WIDTH, Motif, card_outline
from generator.art.layout import Layout, card_height
from generator.art.png_file import Canvas, png_file

_SHADES = 16  # in a ramp
_SAMPLES = 4  # to a pixel, each way
_GROUND = "ground"  # the first ramp, from what is behind the cards to the card's edge


class Painter:
    def __init__(self, face: Face) -> None:
        self._face = face
        paints = face.palette
        ramps = {_GROUND: (face.ground, paints["edge"])}
        ramps |= {paint: (paints["paper"], colour) for paint, colour in paints.items() if paint != "paper"}
        self._starts = {paint: index * _SHADES for index, paint in enumerate(ramps)}
        self._palette = [
            round(low + (high - low) * shade / (_SHADES - 1))
            for ground, ink in ramps.values()
            for shade in range(_SHADES)
            for low, high in zip(getrgb(ground), getrgb(ink), strict=True)
        ]
        self._cards: dict[tuple[str, int], Image.Image] = {}
        self._blanks: dict[int, Image.Image] = {}
        self._letters: dict[tuple[str, int], tuple[Image.Image, Image.Image]] = {}

    def picture(self, layout: Layout) -> bytes:
        canvas, width = Canvas(layout.size), layout.card_width
        for place, (card, letter, left, top) in enumerate(layout.cards):
            if (card, width) not in self._cards:
                self._cards[card, width] = self._card(card, width)
            canvas.image.paste(self._cards[card, width], (left, top))
            if place in layout.marked:
                shades, mask = self._shaded(_coverage(self._face.mark(), width), "ink")
                canvas.image.paste(shades, (left, top), mask)
            shades, mask = self._letter(letter, width)
            canvas.image.paste(shades, (left, top), mask)
        return png_file(canvas, self._palette)

    def card(self, card: str, width: int) -> bytes:
        """One card, clear outside its corners."""
        edge = self._palette[3 * (_SHADES - 1) : 3 * _SHADES]
        opacity = bytes(255 * shade // (_SHADES - 1) for shade in range(_SHADES))
        canvas = Canvas((width, card_height(width)))
        canvas.image.paste(self._card(card, width))
        return png_file(canvas, edge * _SHADES + self._palette[3 * _SHADES :], opacity)

    def _card(self, card: str, width: int) -> Image.Image:
        image = self._blank(width).copy()
        for motif, following in pairwise([*self._face.motifs(card), None]):
            if motif and motif.paint in self._starts:
                hole = following if following and following.paint == "paper" else None
                cover, corner = _patch(replace(motif, paint=""), hole, width)
                shades, mask = self._shaded(cover, motif.paint)
                # Where stripes meet their outline, the deeper shade stays.
                below = image.crop((*corner, corner[0] + shades.width, corner[1] + shades.height))
                image.paste(ImageChops.lighter(shades, below), corner, mask)
        return image

    def _blank(self, width: int) -> Image.Image:
        if width not in self._blanks:
            whole, inside = (
                _coverage(Motif((card_outline(self._face.notch, inset),), ""), width) for inset in (0, EDGE)
            )
            blank = self._blanks[width] = self._shaded(whole, _GROUND)[0]
            paper = self._shaded(inside.point(lambda cover: 255 - cover), "edge")[0]
            blank.paste(paper, mask=inside.point(lambda cover: 255 * (cover > 0)))
        return self._blanks[width]

    def _letter(self, letter: str, width: int) -> tuple[Image.Image, Image.Image]:
        if (letter, width) not in self._letters:
            unit = width * _SAMPLES / WIDTH
            cover = Image.new("L", (round(28 * unit), round(20 * unit)))
            font = ImageFont.load_default(13 * unit)
            ImageDraw.Draw(cover).text(
                (6 * unit, 16 * unit), letter, 255, font, "ls", stroke_width=round(unit / 4)
            )
            self._letters[letter, width] = self._shaded(cover.reduce(_SAMPLES), "ink")
        return self._letters[letter, width]

    def _shaded(self, cover: Image.Image, paint: str) -> tuple[Image.Image, Image.Image]:
        """The palette indexes for how much of each pixel a paint covers, and a mask of where it shows."""
        return cover.point(_ramp(self._starts[paint])), cover.point(_SHOWING, "1")


@cache
def _ramp(start: int) -> list[int]:
    return [start + round(cover * (_SHADES - 1) / 255) for cover in range(256)]


_SHOWING = [255 * (shade > 0) for shade in _ramp(0)]


@lru_cache(maxsize=256)
def _patch(motif: Motif, hole: Motif | None, width: int) -> tuple[Image.Image, tuple[int, int]]:
    """A motif's coverage, cropped, and its top left corner. Many cards share each motif."""
    cover = _coverage(motif, width, hole)
    box = cover.getbbox() or (0, 0, 1, 1)
    return cover.crop(box), box[:2]


def _coverage(shape: Motif, width: int, hole: Motif | None = None) -> Image.Image:
    samples = _SAMPLES if width <= 1000 else 2
    image = Image.new("L", (width * samples, card_height(width) * samples))
    draw, scale = ImageDraw.Draw(image), width * samples / WIDTH
    for motif, value in [(shape, 255), *([(hole, 0)] if hole else [])]:
        radius = motif.line * scale / 2
        for contour in motif.contours:
            points = [
                (p.real * scale - 0.5, p.imag * scale - 0.5) for p in contour.flattened(12 + width // 40)
            ]
            if motif.filled:
                draw.polygon(points, value)
            if motif.line:
                draw.line(points, value, round(2 * radius))
                for point in points:
                    draw.circle(point, radius - 0.5, value)
    return image.reduce(samples)
