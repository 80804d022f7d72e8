"""Finishing Typst's PDFs: their inks, joining them, and folding them."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cache
from io import BytesIO

from pikepdf import Array, Name, Object, ObjectStreamMode, Page, Pdf, PdfImage, Stream, String

from generator.paper.typesetting.separation import Colour, cmyk, lightness

# How Typst sets a colour: a space from the page's resources, then one grey or three values in it. An operator
# in capitals is for lines, and one in small letters for areas.
_COLOUR = re.compile(rb"/c\d+ (?:cs|CS) (?P<values>[\d. ]+) (?P<operator>scn|SCN)")
_FULL = 255  # of a colour in a byte
_COLOUR_SPACE = re.compile(rb"/c\d+ (cs|CS)")


def inked(data: bytes, ink: str) -> bytes:
    """The PDF with its colours in an `ink`: `rgb`, `grey`, `cmyk`, or `black` for the black plate alone."""
    if ink == "rgb":
        return data
    with Pdf.open(BytesIO(data)) as pdf:
        for page in pdf.pages:
            _ink_drawing(page.obj, page.obj.Contents, ink)
        streams = [each for each in pdf.objects if isinstance(each, Stream)]
        for stream in streams:
            if stream.get("/Subtype") == Name.Form:
                _ink_drawing(stream, stream, ink)
            elif stream.get("/Subtype") == Name.Image and ink != "grey":
                _ink_image(stream, ink)
            elif stream.get("/Subtype") == Name.Image and _is_profiled_grey(stream.get("/ColorSpace")):
                stream.ColorSpace = Name.DeviceGray
        return _saved(pdf)


def joined(parts: Iterable[bytes], *, fold: bool, is_right_to_left: bool, is_bare: bool) -> bytes:
    """The whole takes its language and title from the first part. If it `is_bare`, it has no title."""
    with ExitStack() as stack:
        whole, *rest = (stack.enter_context(Pdf.open(BytesIO(part))) for part in parts)
        for part in rest:
            whole.pages.extend(part.pages)
        if fold:
            _fold(whole, is_right_to_left)
        _drop_metadata(whole, keep_title=not is_bare)
        return _saved(whole)


def with_bleed(data: bytes, bleed: float) -> bytes:
    """A cover, with no metadata, and with the boxes that tell a printer where it will be trimmed."""
    with Pdf.open(BytesIO(data)) as pdf:
        for page in pdf.pages:
            left, bottom, right, top = map(float, page.mediabox)
            page.obj.BleedBox = Array([left, bottom, right, top])
            page.obj.TrimBox = Array([left + bleed, bottom + bleed, right - bleed, top - bleed])
        _drop_metadata(pdf, keep_title=False)
        return _saved(pdf)


def _drop_metadata(pdf: Pdf, *, keep_title: bool) -> None:
    """The XMP always goes, as it has the page count of the first part alone."""
    if Name.Metadata in pdf.Root:
        del pdf.Root.Metadata
    if not keep_title:
        del pdf.docinfo


def _ink_drawing(owner: Object, content: Object, ink: str) -> None:
    """`owner` is the page or form whose resources the `content` uses."""
    drawing = _COLOUR.sub(
        lambda colour: _in_ink(ink, colour["values"], colour["operator"]), content.read_bytes()
    )
    content.write(drawing)
    # A printer's check would complain of an RGB space, even one that nothing uses.
    if not _COLOUR_SPACE.search(drawing) and Name.ColorSpace in owner.get("/Resources", {}):
        del owner.Resources.ColorSpace


def _ink_image(stream: Stream, ink: str) -> None:
    """It gets a palette, so that each of its colours is separated just as a card's is."""
    image = PdfImage(stream).as_pil_image().convert("RGB").quantize()
    levels = image.getpalette() or []
    colours = (tuple(level / _FULL for level in levels[at : at + 3]) for at in range(0, len(levels), 3))
    palette = bytes(round(abs(plate) * _FULL) for colour in colours for plate in _plates(ink, colour))
    stream.write(image.tobytes())
    stream.BitsPerComponent = 8
    stream.ColorSpace = Array([Name.Indexed, Name.DeviceCMYK, len(levels) // 3 - 1, String(palette)])


def _is_profiled_grey(space: Object | None) -> bool:
    return isinstance(space, Array) and space[0] == Name.ICCBased and space[1].N == 1


@cache
def _in_ink(ink: str, values: bytes, operator: bytes) -> bytes:
    """The PDF command that sets this colour on the press's own plates."""
    colour = tuple(float(value) for value in values.split())
    if len(colour) == 1:
        colour *= 3
    plates = _plates(ink, colour)
    amounts = " ".join(f"{abs(round(plate, 3)):g}" for plate in plates)
    command = "g" if ink == "grey" else "k"
    return f" {amounts} {command.upper() if operator.isupper() else command}".encode()


@cache
def _plates(ink: str, colour: Colour) -> Colour:
    if ink == "grey":
        return (lightness(colour),)
    if ink == "black":
        return (0, 0, 0, 1 - lightness(colour))
    return cmyk(colour)


def _fold(pdf: Pdf, is_right_to_left: bool) -> None:
    """Two pages to a side. The sheets nest, outermost first."""
    pages: list[Page] = list(pdf.pages)
    _left, _bottom, width, height = map(float, pages[0].mediabox)
    for index in range(len(pages) // 2):
        early = pages[index]
        late = pages[-1 - index]
        is_front_of_sheet = index % 2 == 0
        side = pdf.add_blank_page(page_size=(2 * width, height))
        left_to_right = [late, early] if is_front_of_sheet else [early, late]
        if is_right_to_left:
            left_to_right.reverse()
        for half, page in enumerate(left_to_right):
            name = side.add_resource(page.as_form_xobject(), Name.XObject, Name(f"/page{half}"))
            side.contents_add(f"q 1 0 0 1 {half * width} 0 cm {name} Do Q\n".encode())  # draw it, moved right
    del pdf.pages[: len(pages)]


def _saved(pdf: Pdf) -> bytes:
    file = BytesIO()
    pdf.save(file, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)
    return file.getvalue()
