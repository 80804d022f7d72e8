"""A page's margins and the size of its text."""

from dataclasses import dataclass

from generator.paper.book.model import Style
from generator.paper.book.sizes import MM, PAPERS

_MARGIN_SHARE = 0.07  # of the page's width
_NARROWEST_MARGIN = 9 * MM
_WIDEST_MARGIN = 14 * MM
_CLEAR_OF_GUTTER = 3 * MM  # beyond the least that a binding needs

_LARGE_PRINT_TEXT = 16
_WIDE_PAGE = 170 * MM
_WIDE_PAGE_TEXT = 11
_MIDDLE_PAGE = 120 * MM
_MIDDLE_PAGE_TEXT = 10
_NARROW_PAGE_TEXT = 8.5

# Heights, in ems of the running text.
_RUNNING_HEAD = 1.6
_PAGE_NUMBER = 2
_TOP_LINE = 3


@dataclass(frozen=True, kw_only=True)
class Frame:
    """A page, with the body inside its margins. The page number stands below the body."""

    width: float
    height: float
    inside: float
    outside: float
    top: float
    text: float  # the size of running text
    body_width: float
    body_height: float

    @property
    def top_line(self) -> float:
        """The height of a line for a name, or of a heading over the answers."""
        return _TOP_LINE * self.text


def frame_for(style: Style, gutter: float = 0) -> Frame:
    """`gutter` is the least inside margin that the binding allows."""
    width, height = PAPERS[style.paper]
    if style.fold:
        width, height = height / 2, width
    outside = min(_WIDEST_MARGIN, max(_NARROWEST_MARGIN, _MARGIN_SHARE * width))
    inside = max(outside, gutter + _CLEAR_OF_GUTTER)
    text = _text_size(style, width)
    top = outside
    if style.is_bound:
        top += _RUNNING_HEAD * text
    return Frame(
        width=width,
        height=height,
        inside=inside,
        outside=outside,
        top=top,
        text=text,
        body_width=width - inside - outside,
        body_height=height - top - outside - _PAGE_NUMBER * text,
    )


def _text_size(style: Style, page_width: float) -> float:
    if style.large_print:
        return _LARGE_PRINT_TEXT
    if page_width > _WIDE_PAGE:
        return _WIDE_PAGE_TEXT
    if page_width > _MIDDLE_PAGE:
        return _MIDDLE_PAGE_TEXT
    return _NARROW_PAGE_TEXT
