"""Traced shapes, remembered between commands, since tracing one takes a fifth of a second.

A file in the cache is named for the drawing and for the code that traced it, so it can't go stale.
"""

from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from generator import art
from generator.art.geometry import Contour, polyline
from generator.art.shapes.shape_set import Shape, Traced
from generator.writing.whole import replace


class _Line(msgspec.Struct):
    corners: list[tuple[float, float]]
    closed: bool
    is_hole: bool

    @classmethod
    def of(cls, contour: Contour) -> "_Line":
        corners = [contour.start, *(end for (end,) in contour.segments)]
        return cls([(corner.real, corner.imag) for corner in corners], contour.closed, contour.is_hole)

    def as_contour(self) -> Contour:
        line = polyline(complex(*corner) for corner in self.corners)
        return Contour(line.start, line.segments, self.closed, self.is_hole)


class _Record(msgspec.Struct):
    outline: list[_Line]
    stripes: list[_Line]
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, traced: Traced) -> "_Record":
        outline, stripes = traced.shape
        return cls(list(map(_Line.of, outline)), list(map(_Line.of, stripes)), traced.warnings)

    def as_traced(self) -> Traced:
        outline = tuple(line.as_contour() for line in self.outline)
        stripes = tuple(line.as_contour() for line in self.stripes)
        return Traced(Shape(outline, stripes), self.warnings)


@lru_cache(maxsize=64)  # the preview loads the theme again after every edit
def traced_once(svg: bytes) -> Traced:
    """A cache that can't be read or written only costs time."""
    file = user_cache_path("setpress", appauthor=False) / "shapes" / sha256(_tracer() + svg).hexdigest()
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode(file.read_bytes(), type=_Record).as_traced()

    from generator.art.shapes.silhouette import traced  # slow to import

    result = traced(svg)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        replace(file, msgspec.json.encode(_Record.of(result)))
    return result


@cache
def _tracer() -> bytes:
    """A digest of its code."""
    code = sorted(Path(art.__file__).parent.rglob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in code)).digest()
