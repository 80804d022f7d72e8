"""The plane shapes that every drawing of a card is made from.

Lengths are in card units. A point is a complex number, x + y·1j with y downwards, so that adding moves it and
multiplying scales or turns it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, sin, sqrt

# A poker card on its side.
WIDTH = 140
HEIGHT = 100
CENTRE = complex(WIDTH, HEIGHT) / 2
EDGE = 1.5  # the thickness of the line around a card
LETTER_AT = 6 + 16j  # the start of the baseline of a card's letter
MARKED_LETTER_SHIFT = 3 + 2.5j  # clear of a marked card's heavy edge
LETTER_SIZE = 13
CURVE_STEPS = 12  # straight lines that are enough to follow a small curve

Point = complex
Segment = tuple[Point, ...]  # a line's end, or a cubic Bézier's two handles and end

_KAPPA = 0.5523  # the handle length with which a Bézier curve best follows a quarter circle
_CORNER = 9  # its radius
_SPECK = 0.1  # the length of a line that shows only as its round ends


@dataclass(frozen=True)
class Contour:
    start: Point
    segments: tuple[Segment, ...]
    closed: bool = True
    is_hole: bool = False  # in an earlier contour of its motif, which runs the other way round

    def placed(self, at: Point, scale: complex = 1) -> "Contour":
        """Scaled about the origin (turned too, by a complex scale), then moved to `at`."""
        segments = tuple(tuple(at + scale * point for point in segment) for segment in self.segments)
        return Contour(at + scale * self.start, segments, self.closed, self.is_hole)

    def flattened(self, steps: int = CURVE_STEPS) -> list[Point]:
        """As the corners of straight lines, with so many `steps` to each curve."""
        points = [self.start]
        for segment in self.segments:
            if len(segment) == 1:
                points += segment
            else:
                start = points[-1]
                points += [_along_curve(start, segment, step / steps) for step in range(1, steps + 1)]
        return [*points, self.start] if self.closed else points


@dataclass(frozen=True)
class Motif:
    """Contours in one paint. Lines have round ends and joins."""

    contours: tuple[Contour, ...]
    paint: str
    filled: bool = True
    line: float = 0
    places: tuple[Point, ...] = ()  # where the contours are repeated, unless they are in place already

    @property
    def all_contours(self) -> tuple[Contour, ...]:
        if not self.places:
            return self.contours
        return tuple(contour.placed(at) for at in self.places for contour in self.contours)


def polyline(points: Iterable[Point], *, closed: bool = False) -> Contour:
    start, *rest = points
    return Contour(start, tuple((point,) for point in rest), closed)


def polygon(*points: Point) -> Contour:
    return polyline(points, closed=True)


def speck(at: Point) -> Contour:
    """A dot as wide as the motif's line."""
    return polyline([at, at + _SPECK])


def star(points: int, outer: float, inner: float) -> Contour:
    """Pointing up, with its tips at the `outer` radius and its dents at the `inner`."""
    corners = []
    for index in range(2 * points):
        radius = inner if index % 2 else outer
        angle = index * pi / points
        corners.append(radius * complex(sin(angle), -cos(angle)))
    return polygon(*corners)


def ellipse(across: float, down: float) -> Contour:
    ends = [complex(across), complex(0, down), complex(-across), complex(0, -down), complex(across)]
    return Contour(ends[0], tuple((a + _KAPPA * b, b + _KAPPA * a, b) for a, b in pairwise(ends)))


def hatching(contours: Iterable[Contour], heights: Iterable[float]) -> tuple[Contour, ...]:
    """The parts of level lines that lie inside an outline. Real lines need no clipping or patterns."""
    edges = [edge for contour in contours for edge in pairwise(contour.flattened())]
    lines = []
    for y in heights:
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag <= y) != (b.imag <= y)
        )
        spans = zip(crossings[::2], crossings[1::2], strict=True)
        lines += [polyline([complex(left, y), complex(right, y)]) for left, right in spans]
    return tuple(lines)


def card_outline(notch: float = 0, inset: float = 0) -> Contour:
    """A rounded card, with its top right corner cut off by `notch`, and `inset` from its true size."""
    left = inset
    top = inset
    right = WIDTH - inset
    bottom = HEIGHT - inset
    radius = _CORNER - inset
    segments: list[Segment]
    if notch:
        depth = notch - inset * (2 - sqrt(2))  # keeps the slant as far in as the sides
        segments = [(complex(right - depth, top),), (complex(right, top + depth),)]
    else:
        segments = _rounding(complex(right, top), radius, heading=1)
    segments += _rounding(complex(right, bottom), radius, heading=1j)
    segments += _rounding(complex(left, bottom), radius, heading=-1)
    segments += _rounding(complex(left, top), radius, heading=-1j)
    return Contour(complex(left + radius, top), tuple(segments))


def _rounding(corner: Point, radius: float, heading: Point) -> list[Segment]:
    """A line towards a corner, and a quarter circle that turns right before it gets there."""
    before = corner - radius * heading
    after = corner + radius * heading * 1j
    return [(before,), (before + _KAPPA * (corner - before), after + _KAPPA * (corner - after), after)]


def _along_curve(start: Point, curve: Segment, t: float) -> Point:
    """The point of a cubic Bézier curve at the time `t`, from 0 to 1."""
    first_handle, second_handle, end = curve
    between_handles = (1 - t) * first_handle + t * second_handle
    return (1 - t) ** 3 * start + 3 * t * (1 - t) * between_handles + t**3 * end
