"""The outlines of a picture's ink, as polygons."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image

from generator.art.geometry import Point
from generator.art.shapes.source import TOO_DETAILED
from generator.errors import SetpressError

Ring = list[Point]  # corners, in pixels. Ink lies to the right of the way round

_RUN = re.compile(rb"\xff+")
# In pixels, by which an outline may stray from the picture. The steps of a slanted edge stray by up to √2.
_TOLERANCE = 1.45
_STRAIGHT_TOLERANCE = 2.5  # for a long line, whose ends may be blunt tips
_LONG = 300
_MOST_RUNS = 150_000  # of ink along rows. A fine pattern has more


def rings_of(mask: Image.Image) -> list[Ring]:
    """Along the edges of the pixels. The largest come first, so that each is before its holes."""
    ends: dict[Point, list[Point]] = defaultdict(list)
    for start, end in _edges(mask):
        ends[start].append(end)
    rings = []
    for first, onward in list(ends.items()):
        while onward:
            ring = [first]
            while (corner := ends[ring[-1]].pop()) != first:
                ring.append(corner)
            rings.append(ring)
    return sorted(rings, key=lambda ring: abs(area_of(ring)), reverse=True)


def area_of(ring: Ring) -> float:
    """Negative for a hole."""
    return sum((a.conjugate() * b).imag for a, b in pairwise([*ring, ring[0]])) / 2


def simplified(ring: Ring) -> Ring:
    """With few enough corners that a straight edge is one line, by the method of Douglas and Peucker."""
    middle = sum(ring) / len(ring)
    start = max(range(len(ring)), key=lambda index: abs(ring[index] - middle))
    points = [*ring[start:], *ring[: start + 1]]
    kept = [0]
    waiting = [len(points) - 1]
    while waiting:
        stray = _farthest(points, kept[-1], waiting[-1])
        if stray is not None:
            waiting.append(stray)
            continue
        end = waiting.pop()
        # A line that runs parallel to an edge splits that edge anywhere, which leaves a needless corner.
        if len(kept) > 1 and _farthest(points, kept[-2], end) is None:
            kept.pop()
        kept.append(end)
    return _sharpened([points[index] for index in kept[:-1]])


def _sharpened(corners: Ring) -> Ring:
    """A tip is a pixel or two wide in the picture. It becomes one corner."""
    sharp = [corners[0]]
    for corner in corners[1:]:
        if abs(corner - sharp[-1]) <= _STRAIGHT_TOLERANCE:
            sharp[-1] = (sharp[-1] + corner) / 2
        elif abs(corner - sharp[0]) <= _STRAIGHT_TOLERANCE and corner == corners[-1]:
            sharp[0] = (sharp[0] + corner) / 2
        else:
            sharp.append(corner)
    return sharp


def _farthest(points: Ring, first: int, last: int) -> int | None:
    """The index of the point that strays most from the line between two, if any strays too far."""
    start = points[first]
    line = points[last] - start
    length = abs(line)
    turn = length / line if line else 1  # lays the line along the x axis
    farthest = None
    greatest = _STRAIGHT_TOLERANCE if length > _LONG else _TOLERANCE
    for index in range(first + 1, last):
        point = (points[index] - start) * turn
        distance = abs(point - min(max(point.real, 0), length))
        if distance > greatest:
            farthest = index
            greatest = distance
    return farthest


def _edges(mask: Image.Image) -> Iterator[tuple[Point, Point]]:
    """Each stretch between ink and paper, from its start to its end."""
    pixels = mask.tobytes()
    width, height = mask.size
    above: list[int] = []
    runs = 0
    for y in range(height + 1):
        row = pixels[y * width : (y + 1) * width]
        bounds = [x for run in _RUN.finditer(row) for x in run.span()]
        runs += len(bounds) // 2
        if runs > _MOST_RUNS:
            raise SetpressError(TOO_DETAILED)
        for left, right in zip(bounds[::2], bounds[1::2], strict=True):
            yield complex(left, y + 1), complex(left, y)
            yield complex(right, y), complex(right, y + 1)
        # Just one of the two rows has ink between each odd bound of both and the next.
        changes = sorted(above + bounds)
        for left, right in zip(changes[::2], changes[1::2], strict=True):
            if left == right:
                continue
            if row[left : left + 1] == b"\xff":
                yield complex(left, y), complex(right, y)
            else:
                yield complex(right, y), complex(left, y)
        above = bounds
