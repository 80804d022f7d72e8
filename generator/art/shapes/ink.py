"""Where a drawing has ink, as a picture in black and white.

In each mask here, 255 is ink.
"""

from base64 import b64encode
from statistics import mode
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image, ImageChops, ImageFilter

from generator.art.coverage import FULL
from generator.art.shapes.source import NAMESPACE, Source, Strokes
from generator.art.svg_rendering import rendered
from generator.errors import SetpressError

Box = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
Colour = tuple[int, ...]

EMPTY = "the drawing is empty. Draw a filled shape on the page, on a layer that isn't hidden."

_WHITE = (FULL, FULL, FULL)
_UNSEEN = 10  # of 255. Colours that differ by no more in red, green and blue look the same
_SURVEY = 600  # pixels each way, in which the whole page is drawn to find the drawing on it
_SLACK = 3  # of those pixels, by which a frame may fall short of the page's edges
_TIP = 4  # of those pixels, by which a sharp tip may reach further than it shows
_THICKEST_BORDER = 30  # of those pixels. A frame that reaches further in is a backdrop
_PAGE_HEIGHT = 1000  # in the units of the file that shows a part of the page


class Unseen(SetpressError):
    """A drawing has no ink, or too little."""


class Ink(NamedTuple):
    whole: Image.Image
    figures: Image.Image  # as if no open line had a stroke
    fills: Image.Image  # as if nothing had one


class _Paper(NamedTuple):
    """What the drawing lies on."""

    box: Box
    colour: Colour | None  # None for a drawing that is all white, whose ink is whatever it covers


def ink_of(source: Source, room: tuple[int, int], *, is_smooth: bool) -> Ink:
    """Drawn as large as fits in a `room` of so many pixels."""
    survey, proportions = rendered(source.as_svg(is_smooth=is_smooth), (_SURVEY, _SURVEY))
    paper = _paper_of(survey)
    box = _ink_on(survey.crop(paper.box), paper.colour).getbbox()
    if not box:
        raise Unseen(EMPTY)
    view = _View.of(_widened(box, paper.box), proportions)

    def ink_with(strokes: Strokes) -> Image.Image:
        picture = view.picture(source.as_svg(is_smooth=is_smooth, strokes=strokes), room)
        ink = _ink_on(picture, paper.colour)
        return grown(ink, 1) if is_smooth else ink  # a hairline's pixels may touch only at their corners

    whole = ink_with("all")
    if not source.has_strokes:
        return Ink(whole, whole, whole)
    return Ink(whole, ink_with("closed"), ink_with("none"))


def grown(mask: Image.Image, pixels: int) -> Image.Image:
    """By at most 7 pixels, beyond which one pixel of ink is lost in the blur."""
    return mask.filter(ImageFilter.BoxBlur(pixels)).point(lambda cover: FULL if cover else 0)


def shrunk(mask: Image.Image, pixels: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(pixels)).point(lambda cover: FULL if cover == FULL else 0)


class _View(NamedTuple):
    """A part of a drawing's page."""

    left: float
    top: float
    width: float
    height: float
    page_width: float

    @classmethod
    def of(cls, box: Box, proportions: float) -> "_View":
        left, top, right, bottom = box
        down = _PAGE_HEIGHT / _SURVEY
        across = down * proportions
        return cls(
            left * across, top * down, (right - left) * across, (bottom - top) * down, _SURVEY * across
        )

    def picture(self, svg: str, room: tuple[int, int]) -> Image.Image:
        """The drawing goes inside another as a picture, so that its sizes and styles keep their meaning."""
        scale = min(room[0] / self.width, room[1] / self.height)
        width = max(1, round(self.width * scale))
        height = max(1, round(self.height * scale))
        address = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        outer = Element(
            "svg",
            xmlns=NAMESPACE,
            viewBox=f"{self.left} {self.top} {self.width} {self.height}",
            preserveAspectRatio="none",
        )
        SubElement(outer, "image", href=address, width=str(self.page_width), height=str(_PAGE_HEIGHT))
        return rendered(tostring(outer, "unicode"), (width, height)).picture


def _paper_of(survey: Image.Image) -> _Paper:
    """A backdrop or a border that fills the page is no part of the drawing, unless it is all there is."""
    page = (0, 0, *survey.size)
    framed = _inside_frame(_on_white(survey))
    if framed and shrunk(_ink_on(survey.crop(framed.box), framed.colour), 1).getbbox():
        return framed
    if _ink_on(survey, _WHITE).getbbox():
        return _Paper(page, _WHITE)
    return _Paper(page, None)


def _inside_frame(page: Image.Image) -> _Paper | None:
    depth = next((depth for depth in range(_SLACK + 1) if _is_framed_at(depth, page)), None)
    if depth is None:
        return None
    whole = (0, 0, *page.size)
    frame = _colours_at(depth, page)[0]
    for inner_depth in range(depth, _THICKEST_BORDER):
        colour = mode(_colours_at(inner_depth, page))
        if colour != frame:
            return _Paper(_inset(whole, inner_depth + 1), mode(_colours_at(inner_depth + 1, page)))
    return _Paper(_inset(whole, depth), frame)


def _is_framed_at(depth: int, page: Image.Image) -> bool:
    colours = set(_colours_at(depth, page))
    return len(colours) == 1 and colours != {_WHITE}


def _colours_at(depth: int, page: Image.Image) -> list[Colour]:
    """Those of the pixels that lie so far inside the square page's edge."""
    last = page.width - 1 - depth
    along = range(depth, last + 1, _SLACK)
    places = [place for at in along for place in ((at, depth), (at, last), (depth, at), (last, at))]
    return [cast(Colour, page.getpixel(place)) for place in places]


def _ink_on(picture: Image.Image, paper: Colour | None) -> Image.Image:
    """White is never ink, so it cuts a hole in what is under it."""
    if paper is None:
        return picture.getchannel("A").point(lambda opacity: FULL if opacity > _UNSEEN else 0)
    seen = _on_white(picture)
    ink = _unlike(seen, _WHITE)
    return ink if paper == _WHITE else ImageChops.darker(ink, _unlike(seen, paper))


def _on_white(picture: Image.Image) -> Image.Image:
    page = Image.new("RGB", picture.size, _WHITE)
    page.paste(picture, mask=picture)
    return page


def _unlike(picture: Image.Image, colour: Colour) -> Image.Image:
    table = [FULL if abs(value - channel) > _UNSEEN else 0 for channel in colour for value in range(FULL + 1)]
    return picture.point(table).convert("L").point(lambda difference: FULL if difference else 0)


def _inset(box: Box, pixels: int) -> Box:
    left, top, right, bottom = box
    return left + pixels, top + pixels, right - pixels, bottom - pixels


def _widened(box: Box, paper: Box) -> Box:
    """A box on the paper as a box on the page, with room for tips that were too fine to show."""
    paper_left, paper_top, paper_right, paper_bottom = paper
    left, top, right, bottom = _inset(box, -_TIP)
    return (
        max(paper_left, paper_left + left),
        max(paper_top, paper_top + top),
        min(paper_right, paper_left + right),
        min(paper_bottom, paper_top + bottom),
    )
