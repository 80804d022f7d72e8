"""Finishing Typst's PDFs: their inks, joining them, and folding them."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cache
from io import BytesIO

from pikepdf import Array, Name, ObjectStreamMode, Page, Pdf, Stream

from generator.paper.typesetting.separation import cmyk, lightness

# How Typst sets a colour: a space from the page's resources, then one grey or three values in it.
_COLOUR = re.compile(rb"/c\d+ (?:cs|CS) ([\d. ]+) (scn|SCN)")


def inked(data: bytes, ink: str) -> bytes:
    """With every colour as the press's own: in `grey`, in `cmyk`, or as `black`, on that plate alone."""
    if ink == "rgb":
        return data
    with Pdf.open(BytesIO(data)) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, Stream)]
        forms = [stream for stream in streams if stream.get("/Subtype") == Name.Form]
        for owner, content in [
            *((page.obj, page.obj.Contents) for page in pdf.pages),
            *zip(forms, forms, strict=True),
        ]:
            drawing = _COLOUR.sub(lambda colour: _set(ink, colour[1], colour[2]), content.read_bytes())
            content.write(drawing)
            if not re.search(rb"/c\d+ (cs|CS)", drawing) and Name.ColorSpace in owner.get("/Resources", {}):
                del owner.Resources.ColorSpace
        for image in streams:
            space = image.get("/ColorSpace") if image.get("/Subtype") == Name.Image else None
            if isinstance(space, Array) and space[0] == Name.ICCBased and space[1].N == 1:
                image.ColorSpace = Name.DeviceGray
        return _saved(pdf)


def joined(parts: Iterable[bytes], *, fold: bool) -> bytes:
    """The first part gives the whole its title and language."""
    with ExitStack() as stack:
        whole, *rest = (stack.enter_context(Pdf.open(BytesIO(part))) for part in parts)
        for part in rest:
            whole.pages.extend(part.pages)
        if fold:
            _fold(whole)
        return _saved(whole)


def _fold(pdf: Pdf) -> None:
    """Two pages to a side. The sheets nest, outermost first."""
    count, (*_, width, height) = len(pdf.pages), map(float, pdf.pages[0].mediabox)
    pages: list[Page] = list(pdf.pages)
    for low in range(count // 2):
        side = pdf.add_blank_page(page_size=(2 * width, height))
        for half, page in enumerate([low, -1 - low] if low % 2 else [-1 - low, low]):
            name = side.add_resource(pages[page].as_form_xobject(), Name.XObject, Name(f"/page{half}"))
            side.contents_add(f"q 1 0 0 1 {half * width} 0 cm {name} Do Q\n".encode())
    del pdf.pages[:count]


@cache
def _set(ink: str, values: bytes, operator: bytes) -> bytes:
    colour = tuple(list(map(float, values.split())) * 3)[:3]
    grey = lightness(colour)
    plates = cmyk(colour) if ink == "cmyk" else (grey,) if ink == "grey" else (0, 0, 0, 1 - grey)
    text = " ".join(f"{abs(round(plate, 3)):g}" for plate in plates) + (" g" if ink == "grey" else " k")
    return b" " + (text.upper() if operator.isupper() else text).encode()


def _saved(pdf: Pdf) -> bytes:
    pdf.save(file := BytesIO(), deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)
    return file.getvalue()
