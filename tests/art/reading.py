"""Reading cards from their pixels and naming them as the manual does, with none of our code."""

from itertools import groupby, product

from PIL import Image, ImageChops

INKS = {"1": (0xD4, 0x2A, 0), "2": (0x12, 0xA5, 0x93), "3": (0x2B, 0x1F, 0xA8)}
DOTS = {
    "1": ("red ring", (0xD4, 0x2A, 0)),
    "2": ("amber triangle", (0xC2, 0x78, 0)),
    "3": ("green cross", (0x0E, 0x8A, 0x5F)),
    "4": ("blue star", (0x12, 0x66, 0xD3)),
    "5": ("purple square", (0x7A, 0x2B, 0xB0)),
    "6": ("pink moon", (0xD6, 0x33, 0x8C)),
    "7": ("brown heart", (0x7A, 0x4A, 0x21)),
    "8": ("teal diamond", (0x0A, 0x8E, 0xA6)),
    "9": ("grey bar", (0x4A, 0x4F, 0x57)),
}


def in_words(game, card):
    if game == "proset":
        *rest, last = (DOTS[dot][0] for dot in card)
        return f"{', '.join(rest)} and {last}" if rest else last
    shapes = "rectangle oval butterfly" if card[0] == "1" else "rectangles ovals butterflies"
    choices = ["one two three", "red green blue", "open striped solid", shapes]
    return " ".join(words.split()[int(digit) - 1] for words, digit in zip(choices, card, strict=True))


def code_of(game, words):
    if game == "proset":
        return "".join(dot for dot, (name, _) in DOTS.items() if name in words)
    return next(card for card in map("".join, product("123", repeat=4)) if in_words(game, card) == words)


def spans(flags):
    """Where each run of true flags starts and ends."""
    runs = (list(run) for flag, run in groupby(enumerate(flags), lambda pair: bool(pair[1])) if flag)
    return [(run[0][0], run[-1][0] + 1) for run in runs]


def where(image, colour, tolerance=0):
    """A mask of the pixels that have this colour."""
    red, green, blue = ImageChops.difference(
        image.convert("RGB"), Image.new("RGB", image.size, colour)
    ).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v <= tolerance))


def across(mask, share):
    """The spans of a mask's row, this far down it."""
    y = int(share * mask.height)
    return spans(mask.crop((0, y, mask.width, y + 1)).tobytes())


def read_card(game, image):
    """The code of a card that is drawn in colour."""
    image = image.convert("RGB")
    seen = {colour for count, colour in image.getcolors(1 << 20) if count > image.width / 2}
    if game == "proset":
        return "".join(dot for dot, (_, ink) in DOTS.items() if ink in seen)
    (colour,) = (digit for digit, ink in INKS.items() if ink in seen)
    _, saturation, value = image.convert("HSV").split()
    inked = ImageChops.multiply(saturation, value).point(lambda chroma: 255 * (chroma > 70))
    shapes = spans(inked.getprojection()[0])
    shape = inked.crop((shapes[0][0], 0, shapes[0][1], inked.height))
    shape = shape.crop(shape.getbbox())
    crossings = len(across(shape.transpose(Image.Transpose.TRANSPOSE), 0.5))
    fill = 3 if crossings == 1 else 1 if crossings <= 3 else 2  # an open butterfly has its waist
    bands = (shape.crop((0, y - 1, shape.width, y + 2)) for y in (shape.height // 8, shape.height // 2))
    shoulder, waist = (right - left for left, _, right, _ in (band.getbbox() for band in bands))
    outline = 3 if waist < 0.85 * shoulder else 2 if shoulder < 0.85 * waist else 1
    return f"{len(shapes)}{colour}{fill}{outline}"


def read_picture(game, image):
    """The codes of the white cards in a picture, as rows."""
    paper, rows = where(image, "white"), []
    for top, bottom in spans(paper.getprojection()[1]):
        columns = spans(paper.crop((0, top, paper.width, bottom)).getprojection()[0])
        rows.append([read_card(game, image.crop((left, top, right, bottom))) for left, right in columns])
    return rows
