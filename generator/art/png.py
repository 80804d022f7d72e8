"""Cards as PNG.

Pictures are indexed, which makes them small and quick to encode. The palette holds a ramp from the
paper to each ink, so an anti-aliased edge is just an index into a ramp. Each card is drawn once, and
a picture is made by pasting.
"""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import zip_longest
from typing import NamedTuple

from PIL import Image, ImageChops
from PIL.ImageColor import getrgb

from generator.art.coverage import FULL, coverage, letter_coverage, patch
from generator.art.faces import Face
from generator.art.geometry import EDGE, MARKED_LETTER_SHIFT, WIDTH, Motif, card_outline
from generator.art.layout import Layout
from generator.games import Card
from generator.games.figure import VACANT

_SHADES = 16  # in a ramp
_DEEPEST = _SHADES - 1
_COMPRESSION = 3  # as quick as 1, and twice as quick as the usual 6
_GROUND = "ground"  # the first ramp, from what is behind the cards to the card's edge


class _Shaded(NamedTuple):
    indexes: Image.Image  # into the palette
    mask: Image.Image  # of where the paint shows at all


class Painter:
    def __init__(self, face: Face, ground: str | None = None) -> None:
        self._face = face
        paints = face.palette
        self._ramps = {_GROUND: _ramp(ground or face.ground, paints["edge"])}
        for paint, colour in paints.items():
            if paint != "paper":
                self._ramps[paint] = _ramp(paints["paper"], colour)
        self._first_index = {paint: number * _SHADES for number, paint in enumerate(self._ramps)}
        self._palette = _flattened(self._ramps)
        self._card = cache(self._draw_card)
        self._blank = cache(self._draw_blank)
        self._letter = cache(self._draw_letter)

    def picture(self, layout: Layout) -> bytes:
        canvas = Image.new("L", layout.size)
        width = layout.card_width
        for place, (card, letter, left, top) in enumerate(layout.cards):
            canvas.paste(self._card(card, width), (left, top))
            if place in layout.marked:
                mark = self._shaded(coverage(self._face.mark(), width), "ink")
                canvas.paste(mark.indexes, (left, top), mark.mask)
                shift = MARKED_LETTER_SHIFT * width / WIDTH
                left += round(shift.real)
                top += round(shift.imag)
            label = self._letter(letter, width)
            canvas.paste(label.indexes, (left, top), label.mask)
        return _file(canvas, self._palette)

    def card(self, card: Card, width: int) -> bytes:
        """One card, clear outside its corners: the ground's ramp fades the edge out instead."""
        edge = self._ramps[_GROUND][_DEEPEST]
        palette = _flattened(self._ramps | {_GROUND: [edge] * _SHADES})
        opacity = bytes(FULL * shade // _DEEPEST for shade in range(_SHADES))
        return _file(self._draw_card(card, width), palette, transparency=opacity)

    def _draw_card(self, card: Card, width: int) -> Image.Image:
        if card == VACANT:
            faint = coverage(self._face.vacancy(), width).point(
                lambda cover: round(cover * self._face.faintness)
            )
            return self._shaded(faint, _GROUND).indexes
        image = self._blank(width).copy()
        motifs = self._face.drawing(card)
        for motif, following in zip_longest(motifs, motifs[1:]):
            if motif.paint not in self._ramps:
                continue
            hole = following if following and following.paint == "paper" else None
            cover, box = patch(replace(motif, paint=""), width, hole)  # one patch serves every paint
            shaded = self._shaded(cover, motif.paint)
            # Where stripes meet their outline, the deeper shade stays.
            image.paste(ImageChops.lighter(shaded.indexes, image.crop(box)), box, shaded.mask)
        return image

    def _draw_blank(self, width: int) -> Image.Image:
        """The whole card in the edge's colour on the ground, and then the paper inside that."""
        whole = coverage(Motif((card_outline(self._face.notch),), ""), width)
        inside = coverage(Motif((card_outline(self._face.notch, EDGE),), ""), width)
        blank = self._shaded(whole, _GROUND).indexes
        paper = self._shaded(ImageChops.invert(inside), "edge").indexes
        blank.paste(paper, mask=inside.point(lambda cover: FULL if cover else 0))
        return blank

    def _draw_letter(self, letter: str, width: int) -> _Shaded:
        return self._shaded(letter_coverage(letter, width), "ink")

    def _shaded(self, cover: Image.Image, paint: str) -> _Shaded:
        return _Shaded(cover.point(_indexes(self._first_index[paint])), cover.point(_SHOWING, "1"))


def _file(indexes: Image.Image, palette: list[int], transparency: bytes | None = None) -> bytes:
    indexes.putpalette(palette)
    file = BytesIO()
    indexes.save(file, "png", compress_level=_COMPRESSION, transparency=transparency)
    return file.getvalue()


def _ramp(ground: str, ink: str) -> list[list[int]]:
    """Red, green and blue for each shade."""
    channels = list(zip(getrgb(ground), getrgb(ink), strict=True))
    return [
        [round(low + (high - low) * shade / _DEEPEST) for low, high in channels] for shade in range(_SHADES)
    ]


def _flattened(ramps: dict[str, list[list[int]]]) -> list[int]:
    return [channel for ramp in ramps.values() for shade in ramp for channel in shade]


@cache
def _indexes(first: int) -> list[int]:
    """For each amount of coverage, its index in the ramp that starts at `first`."""
    return [first + round(cover * _DEEPEST / FULL) for cover in range(FULL + 1)]


_SHOWING = [FULL if shade else 0 for shade in _indexes(0)]
