"""Reading a PDF as a person would: its words, its ink, and its cards from their pixels."""

from ctypes import c_float
from functools import cache
from io import BytesIO

import pikepdf
import pypdfium2
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from generator.art.png import Painter
from generator.theme.theme import load_theme
from tests.support import run

MM = 72 / 25.4
_THUMBNAIL = (56, 40)


def make(command, file, *args):
    run(command, "-o", file, *args)
    return pypdfium2.PdfDocument(file.read_bytes())


def text_of(page, **box):
    return " ".join(page.get_textpage().get_text_bounded(**box).split())


def objects(page, kind):
    return list(page.get_objects([kind]))


def colours_set(file):
    """Each colour that the pages use: its operator in lower case, whether it is for text, and its values."""
    colours = set()
    with pikepdf.open(file) as pdf:
        for page in pdf.pages:
            assert "/ColorSpace" not in page.Resources
            for values, operator in pikepdf.parse_content_stream(page):
                if (name := str(operator).lower()) in ("g", "rg", "k", "sc", "scn"):
                    colours.add(last := (name, False, tuple(map(float, values))))
                elif name == "bt":
                    colours.add((last[0], True, last[2]))
    return colours


def line_weights(page):
    for path in objects(page, raw.FPDF_PAGEOBJ_PATH):
        fill, stroked, weight = raw.c_int(), raw.c_int(), c_float()
        raw.FPDFPath_GetDrawMode(path, fill, stroked)
        raw.FPDFPageObj_GetStrokeWidth(path, weight)
        if stroked.value:
            yield weight.value * abs(complex(*path.get_matrix().get()[:2]))


def filled_paths(page):
    """Each one's colour and width."""
    for path in objects(page, raw.FPDF_PAGEOBJ_PATH):
        fill, stroked, *colour = raw.c_int(), raw.c_int(), *(raw.c_uint() for _ in "rgba")
        raw.FPDFPath_GetDrawMode(path, fill, stroked)
        raw.FPDFPageObj_GetFillColor(path, *colour)
        if fill.value:
            left, _, right, _ = path.get_bounds()
            yield tuple(part.value for part in colour[:3]), right - left


def text_sizes(page):
    for text in objects(page, raw.FPDF_PAGEOBJ_TEXT):
        size = c_float()
        raw.FPDFTextObj_GetFontSize(text, size)
        yield size.value * abs(complex(*text.get_matrix().get()[:2]))


def ink_margins(page):
    """The clear space at the left, top, right and bottom, in points."""
    image = page.render(grayscale=True).to_pil()
    left, top, right, bottom = ImageChops.invert(image).getbbox() or (99, 99, 0, 0)
    return left, top, image.width - right, image.height - bottom


def card_boxes(page):
    """Left, bottom, right and top of everything shaped like a card, in reading order."""
    boxes = {tuple(round(v, 1) for v in path.get_bounds()) for path in objects(page, raw.FPDF_PAGEOBJ_PATH)}
    cards = [b for b in boxes if b[2] - b[0] > 30 and 1.34 < (b[2] - b[0]) / max(b[3] - b[1], 1) < 1.42]
    outer = [
        b
        for b in cards
        if not any(o[0] < b[0] and b[2] < o[2] and o[1] < b[1] and b[3] < o[3] for o in cards)
    ]
    return sorted(outer, key=lambda box: (-round(box[3]), box[0]))


def read_cards(page, game, mono=False):
    """Each card on the page, known by the picture that it most resembles, with the letter under it."""
    scale, height, deck = 3, page.get_height(), _deck(game, mono)
    image = page.render(scale=scale).to_pil().convert("RGB")
    cards = []
    for left, bottom, right, top in card_boxes(page):
        box = (
            (left + 0.4) * scale,
            (height - top + 0.4) * scale,
            (right - 0.4) * scale,
            (height - bottom - 0.4) * scale,
        )
        seen = image.resize(_THUMBNAIL, Image.Resampling.BOX, box)
        code = min(deck, key=lambda code: sum(ImageStat.Stat(ImageChops.difference(seen, deck[code])).sum2))
        cards.append((text_of(page, left=left + 8, right=right - 8, top=bottom - 2, bottom=bottom - 7), code))
    return cards


@cache
def _deck(game, mono):
    painter, white = Painter(load_theme().face(game, mono)), Image.new("RGBA", (224, 160), "white")
    pictures = {
        card: Image.open(BytesIO(painter.card(card, 224))).convert("RGBA") for card in game.deck.cards
    }
    return {
        c: Image.alpha_composite(white, p).convert("RGB").resize(_THUMBNAIL, Image.Resampling.BOX)
        for c, p in pictures.items()
    }
