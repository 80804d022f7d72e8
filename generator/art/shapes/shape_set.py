"""Three shapes with their names, and the classic three."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.art.geometry import Contour, ellipse, hatching, polygon
from generator.content.shapes import CLASSIC_SHAPES
from generator.language.wording import Phrase


class Shape(NamedTuple):
    """Centred on the origin."""

    outline: tuple[Contour, ...]
    stripes: tuple[Contour, ...]


class Traced(NamedTuple):
    """A shape that was taken from a drawing."""

    shape: Shape
    warnings: tuple[str, ...]  # about what it has lost


@dataclass(frozen=True, eq=False)
class ShapeSet:
    name: str
    shapes: tuple[Shape, ...]
    pitch: float  # from one shape on a card to the next
    line: float  # the width of an outline
    names: tuple[Phrase, ...] = ()  # unless they are the theme's `cards.shapes`


def _striped(outline: Contour, heights: tuple[float, ...]) -> Shape:
    return Shape((outline,), hatching([outline], heights))


_RECTANGLE = polygon(-13 - 28j, 13 - 28j, 13 + 28j, -13 + 28j)
_OVAL = ellipse(14.5, 29)
# Two triangles that meet in a point. Curved wings turn into a blot when they are small and black.
_BUTTERFLY = polygon(-15 - 28j, 15 - 28j, 0j, 15 + 28j, -15 + 28j, 0j)
_STRIPES = (-20, -12, -4, 4, 12, 20)  # their heights, which leave twice a stripe's width clear
_WING_STRIPES = (-20.6, -13.4, 13.4, 20.6)

CLASSIC = ShapeSet(
    CLASSIC_SHAPES,
    (_striped(_RECTANGLE, _STRIPES), _striped(_OVAL, _STRIPES), _striped(_BUTTERFLY, _WING_STRIPES)),
    pitch=39.5,
    line=3.8,
)
