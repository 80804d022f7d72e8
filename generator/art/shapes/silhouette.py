"""A drawing merged into one silhouette, fitted to its place on a card, and striped."""

from cmath import isfinite
from dataclasses import replace
from functools import lru_cache

import pyclipper

from generator.art.geometry import Contour, hatching, polygon
from generator.art.shapes.shape_set import Shape
from generator.art.shapes.svg_pieces import Box, Line, Piece, pieces_of
from generator.art.shapes.svg_tree import MOST_POINTS, TOO_DETAILED
from generator.errors import SetpressError

Region = list[list[tuple[int, int]]]  # outlines and holes, in the whole numbers that Clipper works in

# In card units.
_WIDEST = 34
_TALLEST = 58
_STRIPE_PITCH = 7.2
_SEAM = 0.1  # half of the widest gap between two pieces that is closed
_TOLERANCE = 0.025  # by which the outline may stray, to save a corner
_SMALLEST_AREA = 0.5

_GRID = 100_000  # steps along the drawing's longer side
_ROUNDNESS = 20  # in those steps: how closely the round end of a stroke is followed
_MOST_CORNERS = 3 * MOST_POINTS  # once curves are straight lines, and crossings are corners
_THICK_STROKE = 1 / 6  # of its figure's size. One so thick is a ring; a thinner one is a silhouette's edge
_EMPTY = "the drawing is empty. Draw a filled shape, on a layer that isn't hidden."


@lru_cache(maxsize=64)  # the preview loads the theme again after every edit
def shape_from(svg: bytes) -> Shape:
    region = _merged(_on_the_grid(pieces_of(svg)))
    if not region:
        raise SetpressError(_EMPTY)
    outline = _fitted(region)
    if not outline:
        raise SetpressError("the drawing is too thin to be seen on a card. Draw a filled shape.")
    if sum(len(contour.segments) for contour in outline) > _MOST_CORNERS:
        raise SetpressError(TOO_DETAILED)
    return Shape(outline, hatching(outline, _stripe_heights(outline)))


def _on_the_grid(pieces: list[Piece]) -> list[Piece]:
    lines = [line for piece in pieces for line in piece.lines]
    if not lines or not all(isfinite(point) for line in lines for point in line):
        raise SetpressError(_EMPTY)
    box = Box.around(lines)
    size = max(box.width, box.height, *(piece.stroke_width for piece in pieces if piece.stroke != "none"))
    if not size:
        raise SetpressError(_EMPTY)
    scale = _GRID / size
    return [
        replace(
            piece,
            lines=[[(point - box.centre) * scale for point in line] for line in piece.lines],
            stroke_width=piece.stroke_width * scale,
        )
        for piece in pieces
    ]


def _merged(pieces: list[Piece]) -> Region:
    """White cuts a hole in what is under it, unless the whole drawing is white."""
    has_ink = any("ink" in (piece.fill, piece.stroke) for piece in pieces)
    region: Region = []
    for piece in pieces:
        fill = "ink" if _is_only_outlined(piece) else piece.fill
        for paint, cover in ((fill, _inside), (piece.stroke, _under_stroke)):
            if paint == "none":
                continue
            is_hole = paint == "white" and has_ink
            region = _combined(
                region, cover(piece), pyclipper.CT_DIFFERENCE if is_hole else pyclipper.CT_UNION
            )
    return region


def _is_only_outlined(piece: Piece) -> bool:
    """Someone who draws just the edge of a star means the whole star."""
    box = Box.around(piece.lines)
    is_thin = piece.stroke_width < _THICK_STROKE * min(box.width, box.height)
    return piece.stroke == "ink" and is_thin and all(map(_is_closed, piece.lines))


def _is_closed(line: Line) -> bool:
    return abs(line[0] - line[-1]) < _ROUNDNESS


def _inside(piece: Piece) -> Region:
    rule = pyclipper.PFT_EVENODD if piece.is_even_odd else pyclipper.PFT_NONZERO
    return list(pyclipper.SimplifyPolygons([_whole(line) for line in piece.lines], rule))


def _under_stroke(piece: Piece) -> Region:
    pen = pyclipper.PyclipperOffset(arc_tolerance=_ROUNDNESS)
    for line in piece.lines:
        ends = pyclipper.ET_CLOSEDLINE if _is_closed(line) else pyclipper.ET_OPENROUND
        pen.AddPath(_whole(line), pyclipper.JT_ROUND, ends)
    return list(pen.Execute(piece.stroke_width / 2))


def _combined(under: Region, over: Region, operation: int) -> Region:
    if not over:
        return under
    clipper = pyclipper.Pyclipper()
    if under:
        clipper.AddPaths(under, pyclipper.PT_SUBJECT)
    clipper.AddPaths(over, pyclipper.PT_CLIP)
    return list(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def _grown(region: Region, distance: float) -> Region:
    offset = pyclipper.PyclipperOffset(miter_limit=10)
    offset.AddPaths(region, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    return list(offset.Execute(distance))


def _fitted(region: Region) -> tuple[Contour, ...]:
    """As large as its place allows, and in proportion.

    The largest contours come first, so that each is drawn before its holes.
    """
    box = Box.around([[complex(*corner) for corner in ring] for ring in region])
    unit = max(box.width / _WIDEST, box.height / _TALLEST)  # a card unit, in steps of the grid
    seamless = _grown(_grown(region, _SEAM * unit), -_SEAM * unit)
    rings = pyclipper.CleanPolygons(seamless, _TOLERANCE * unit)
    rings.sort(key=lambda ring: abs(pyclipper.Area(ring)), reverse=True)
    contours = []
    for ring in rings:
        area = pyclipper.Area(ring) / unit**2
        if abs(area) >= _SMALLEST_AREA:
            corners = [(complex(*corner) - box.centre) / unit for corner in ring]
            contours.append(replace(polygon(*corners), is_hole=area < 0))
    return tuple(contours)


def _stripe_heights(outline: tuple[Contour, ...]) -> list[float]:
    """Evenly spaced between its top and its foot."""
    box = Box.around([contour.flattened() for contour in outline])
    gaps = max(1, round(box.height / _STRIPE_PITCH))
    return [box.top + box.height * index / gaps for index in range(1, gaps)]


def _whole(line: Line) -> list[tuple[int, int]]:
    return [(round(point.real), round(point.imag)) for point in line]
