"""The pieces of an SVG drawing, as straight lines with their fills and strokes."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any, Literal

import svgelements

from generator.art.geometry import Point
from generator.art.shapes.svg_tree import MOST_POINTS, TOO_DETAILED, drawn_part
from generator.errors import SetpressError

Paint = Literal["ink", "white", "none"]
Line = list[Point]

_STEPS = 32  # straight lines to a curve
_NEARLY_WHITE = 245  # of 255, in each of red, green and blue
_SLACK = 0.005  # of the page's size, by which a backdrop may fall short of its edges
_FAINT = 0.5  # the opacity below which white is a highlight, and no hole


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, lines: list[Line]) -> "Box":
        across = [point.real for line in lines for point in line]
        down = [point.imag for line in lines for point in line]
        return cls(min(across), min(down), max(across), max(down))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def meets(self, other: "Box") -> bool:
        meets_across = self.left < other.right and other.left < self.right
        return meets_across and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True)
class Piece:
    """One path or basic shape. A closed line ends on its first point."""

    lines: list[Line]
    fill: Paint
    is_even_odd: bool  # its rule for what lies inside
    stroke: Paint
    stroke_width: float


def pieces_of(data: bytes) -> list[Piece]:
    """From the bottom up, without a backdrop or anything that was left beside the page."""
    source = BytesIO(drawn_part(data))
    try:
        svg = svgelements.SVG.parse(source, reify=False, on_error="raise")
        shapes = [each for each in svg.elements() if isinstance(each, svgelements.Shape) and _shows(each)]
        if sum(map(_points_in, shapes)) > MOST_POINTS:
            raise SetpressError(TOO_DETAILED)
        pieces = [piece for piece in map(_piece, shapes) if piece.lines]
        return _on_the_page(pieces, Box(0, 0, float(svg.width), float(svg.height)))
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        # svgelements has no error of its own for bad data.
        raise SetpressError("a path or a size in it can't be read. Save it again as plain SVG.") from None


def _on_the_page(pieces: list[Piece], page: Box) -> list[Piece]:
    pieces = [piece for piece in pieces if Box.around(piece.lines).meets(page)] or pieces
    drawing = [piece for piece in pieces if not _is_frame(piece, page)]
    # With only white on it, a dark frame is taken to be a square with holes.
    has_ink = any("ink" in (piece.fill, piece.stroke) for piece in drawing)
    return drawing if has_ink else pieces


def _shows(shape: Any) -> bool:
    is_hidden = shape.values.get("visibility") in ("hidden", "collapse")
    return not is_hidden and any(_paint(colour, shape) != "none" for colour in (shape.fill, shape.stroke))


def _points_in(shape: Any) -> int:
    return sum(not isinstance(segment, svgelements.Close) for segment in shape.segments(transformed=False))


def _piece(shape: Any) -> Piece:
    return Piece(
        lines=_lines(shape),
        fill=_paint(shape.fill, shape),
        is_even_odd=shape.values.get("fill-rule") == "evenodd",
        stroke=_paint(shape.stroke, shape),
        stroke_width=float(shape.implicit_stroke_width or 0),
    )


def _lines(shape: Any) -> list[Line]:
    """Curves are followed first and transformed afterwards, as a slanted arc is an arc no longer."""
    lines: list[list[Any]] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            lines.append([segment.end])
        elif isinstance(segment, svgelements.Linear):
            lines[-1].append(segment.end)
        else:
            lines[-1] += [segment.point(step / _STEPS) for step in range(1, _STEPS)]
            lines[-1].append(segment.end)
    transformed = shape.transform.point_in_matrix_space
    return [[complex(transformed(point)) for point in line] for line in lines if len(line) > 1]


def _paint(colour: Any, shape: Any) -> Paint:
    if colour is None or colour.value is None:
        return "none"
    opacity = colour.opacity * svgelements.Length(shape.values.get("opacity", 1)).value(relative_length=1)
    if min(colour.red, colour.green, colour.blue) >= _NEARLY_WHITE:
        return "white" if opacity >= _FAINT else "none"
    return "ink" if opacity else "none"


def _is_frame(piece: Piece, page: Box) -> bool:
    """A rectangle that fills the page, as the backdrop and the border of a Figma frame do."""
    box = Box.around(piece.lines)
    border = 0 if piece.stroke == "none" else piece.stroke_width
    share = min((box.width + border) / page.width, (box.height + border) / page.height)
    corners = {complex(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)}
    return share >= 1 - _SLACK and {point for line in piece.lines for point in line} == corners
