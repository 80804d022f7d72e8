"""The plane shapes that every drawing of a card is made from, in card units with y downwards."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, sin, sqrt

WIDTH, HEIGHT = 140, 100  # a poker card on its side
EDGE = 1.5  # the thickness of the line around a card

Point = complex
Segment = tuple[Point, ...]  # a line's end, or a cubic Bézier's two handles and end

_KAPPA = 0.5523  # the handle length with which a Bézier curve best follows a quarter circle
_CORNER = 9


@dataclass(frozen=True)
class Contour:
    start: Point
    segments: tuple[Segment, ...]
    closed: bool = True

    def placed(self, at: Point, scale: complex = 1) -> "Contour":
        """Scaled about the origin (turned too, by a complex scale), then moved to `at`."""
        segments = tuple(tuple(at + scale * point for point in segment) for segment in self.segments)
        return Contour(at + scale * self.start, segments, self.closed)

    def flattened(self, steps: int = 12) -> list[Point]:
        points = [self.start]
        for segment in self.segments:
            if len(segment) == 1:
                points += segment
            else:
                a, (b, c, d) = points[-1], segment
                times = [step / steps for step in range(1, steps + 1)]
                points += [
                    (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in times
                ]
        return [*points, self.start] if self.closed else points


@dataclass(frozen=True)
class Motif:
    """Contours in one paint. Lines have round ends and joins."""

    contours: tuple[Contour, ...]
    paint: str
    filled: bool = True
    line: float = 0


def polyline(points: Iterable[Point], *, closed: bool = False) -> Contour:
    start, *rest = points
    return Contour(start, tuple((point,) for point in rest), closed)


def polygon(*points: Point) -> Contour:
    return polyline(points, closed=True)


def star(points: int, outer: float, inner: float) -> Contour:
    """Pointing up. With `inner` equal to `outer`, a regular polygon of twice as many sides."""
    turns = [(outer if index % 2 == 0 else inner, index * pi / points) for index in range(2 * points)]
    return polygon(*(radius * complex(sin(angle), -cos(angle)) for radius, angle in turns))


def ellipse(across: float, down: float) -> Contour:
    ends = [complex(across), complex(0, down), complex(-across), complex(0, -down), complex(across)]
    return Contour(ends[0], tuple((a + _KAPPA * b, b + _KAPPA * a, b) for a, b in pairwise(ends)))


def hatching(contour: Contour, heights: Iterable[float]) -> list[Contour]:
    """The parts of level lines that lie inside a contour. Real lines need no clipping or patterns."""
    edges = list(pairwise(contour.flattened()))
    lines = []
    for y in heights:
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag <= y) != (b.imag <= y)
        )
        spans = zip(crossings[::2], crossings[1::2], strict=True)
        lines += [polyline([complex(left, y), complex(right, y)]) for left, right in spans]
    return lines


def card_outline(notch: float = 0, inset: float = 0) -> Contour:
    """A rounded card, with its top right corner cut off by `notch`."""
    left, top, right, bottom, radius = inset, inset, WIDTH - inset, HEIGHT - inset, _CORNER - inset

    def corner(at: Point, heading: Point) -> list[Segment]:
        before, after = at - radius * heading, at + radius * heading * 1j
        return [(before,), (before + _KAPPA * (at - before), after + _KAPPA * (at - after), after)]

    depth = notch - inset * (2 - sqrt(2))  # keeps the slant as far in as the sides
    cut: list[Segment] = [(complex(right - depth, top),), (complex(right, top + depth),)]
    segments = [
        *(cut if notch else corner(complex(right, top), 1)),
        *corner(complex(right, bottom), 1j),
        *corner(complex(left, bottom), -1),
        *corner(complex(left, top), -1j),
    ]
    return Contour(complex(left + radius, top), tuple(segments))
