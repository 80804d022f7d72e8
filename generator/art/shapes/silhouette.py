"""A drawing as one silhouette, fitted to its place on a card, and striped."""

from dataclasses import replace
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageOps

from generator.art.coverage import FULL
from generator.art.geometry import Contour, Point, hatching, polygon
from generator.art.shapes.ink import Ink, Unseen, grown, ink_of, shrunk
from generator.art.shapes.shape_set import Shape, Traced
from generator.art.shapes.source import MOST_POINTS, TOO_DETAILED, Source
from generator.art.shapes.tracing import Ring, area_of, rings_of, simplified
from generator.errors import SetpressError

# In card units.
_WIDEST = 34
_TALLEST = 58
_STRIPE_PITCH = 7.2
_SMALLEST_AREA = 0.5

# In pixels of the picture that is traced. At 600 ppi, a poker card has 15 to a card unit.
_UNIT = 32
_SEAM = 3  # half of the widest gap between two pieces that is closed

_MOST_CORNERS = 3 * MOST_POINTS  # once curves are straight lines, and crossings are corners
_THICK_STROKE = 1 / 6  # of its figure's size. One so thick is a ring; a thinner one is a silhouette's edge
_EDGE_DEPTH = 1.5  # in widths of a stroke. Ink that lies deeper inside a figure isn't its edge

_LOST_STROKES = (
    "this line drawing is filled in, so the strokes inside it are lost. To keep them, draw it as a filled "
    "shape with white marks on it."
)
_TOO_THIN = "the drawing is too thin to be seen on a card. Draw a filled shape."
_UNREAD = (
    "it uses {}, which setpress can't draw as a browser does. Look at the cards, or save it as plain SVG."
)


def traced(svg: bytes) -> Traced:
    """Smooth edges would leave a fringe where white lies flush on ink. But only they show a hairline."""
    source = Source(svg)
    try:
        return _traced(source, is_smooth=False)
    except Unseen:
        if not source.has_strokes:
            raise
    return _traced(source, is_smooth=True)


def _traced(source: Source, *, is_smooth: bool) -> Traced:
    ink = ink_of(source, (_WIDEST * _UNIT, _TALLEST * _UNIT), is_smooth=is_smooth)
    warnings = [_UNREAD.format(feature) for feature in source.unread]
    mask = ink.whole
    if source.has_strokes:
        mask = _with_outlines_filled(ink, warnings)
    if not shrunk(mask, 1).getbbox():
        raise Unseen(_TOO_THIN)
    padded = ImageOps.expand(mask, _SEAM + 1)
    outline = _fitted(rings_of(shrunk(grown(padded, _SEAM), _SEAM)))
    if sum(len(contour.segments) for contour in outline) > _MOST_CORNERS:
        raise SetpressError(TOO_DETAILED)
    return Traced(Shape(outline, hatching(outline, _stripe_heights(outline))), tuple(warnings))


def _with_outlines_filled(ink: Ink, warnings: list[str]) -> Image.Image:
    """Someone who draws just the edge of a star means the whole star. A hole in a filled shape stays."""
    strokes = ImageChops.subtract(ink.whole, ink.fills)
    rings = rings_of(ImageChops.subtract(ink.figures, ink.fills))
    if not rings:
        return ink.whole
    # A stroke has an edge on either side.
    width = 2 * sum(map(area_of, rings)) / sum(map(_length_of, rings))
    figures = [ring for ring in rings if area_of(ring) > 0 and _is_thin(width, ring)]
    enclosed = _mask_of(figures, strokes.size)
    filled_shapes = _mask_of([ring for ring in rings_of(ink.fills) if area_of(ring) > 0], strokes.size)
    added = ImageChops.subtract(enclosed, filled_shapes)
    if _has_inner_strokes(ImageChops.darker(strokes, added), figures, width):
        warnings.append(_LOST_STROKES)
    return ImageChops.lighter(ink.whole, added)


def _is_thin(stroke: float, figure: Ring) -> bool:
    _centre, size = _bounds(figure)
    return stroke < _THICK_STROKE * (min(size.real, size.imag) - stroke)


def _has_inner_strokes(strokes: Image.Image, figures: list[Ring], width: float) -> bool:
    """Whether there is a dot's worth of ink besides the edges of the outermost figures."""
    inner = strokes.copy()
    draw = ImageDraw.Draw(inner)
    depth = _EDGE_DEPTH * width + _SEAM
    for ring in rings_of(_mask_of(figures, strokes.size)):
        corners = _as_pairs(simplified(ring))
        draw.line([*corners, *corners[:2]], 0, round(2 * depth))
        for corner in corners:
            draw.circle(corner, depth, 0)
    return inner.histogram()[FULL] > width**2 / 2


def _mask_of(rings: list[Ring], size: tuple[int, int]) -> Image.Image:
    """The whole of each ring, less a pixel all round: Pillow would also fill the pixels beyond its edge."""
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    for ring in rings:
        draw.polygon(_as_pairs(ring), FULL)
    return shrunk(mask, 1)


def _fitted(rings: list[Ring]) -> tuple[Contour, ...]:
    """As large as its place allows, and in proportion."""
    centre, size = _bounds([corner for ring in rings for corner in ring])
    unit = max(size.real / _WIDEST, size.imag / _TALLEST)  # a card unit, in pixels
    contours = []
    for ring in rings:
        area = area_of(ring) / unit**2
        corners = simplified(ring) if abs(area) >= _SMALLEST_AREA else []
        if len(corners) > 2:
            contour = polygon(*((corner - centre) / unit for corner in corners))
            contours.append(replace(contour, is_hole=area < 0))
    if not contours:
        raise Unseen(_TOO_THIN)
    return tuple(contours)


def _stripe_heights(outline: tuple[Contour, ...]) -> list[float]:
    """Evenly spaced between its top and its foot."""
    centre, size = _bounds([point for contour in outline for point in contour.flattened()])
    top = centre.imag - size.imag / 2
    gaps = max(1, round(size.imag / _STRIPE_PITCH))
    return [top + size.imag * index / gaps for index in range(1, gaps)]


def _bounds(points: list[Point]) -> tuple[Point, Point]:
    """The centre and the size of the box around them."""
    across = [point.real for point in points]
    down = [point.imag for point in points]
    least = complex(min(across), min(down))
    most = complex(max(across), max(down))
    return (least + most) / 2, most - least


def _length_of(ring: Ring) -> float:
    corners = simplified(ring)
    return sum(abs(b - a) for a, b in pairwise([*corners, corners[0]])) or len(ring)


def _as_pairs(ring: Ring) -> list[tuple[float, float]]:
    return [(corner.real, corner.imag) for corner in ring]
