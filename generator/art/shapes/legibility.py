"""Whether three shapes can be told apart, and their fills too, on a phone."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from generator.art.coverage import FULL, coverage
from generator.art.faces.face import STRIPE
from generator.art.geometry import CENTRE, WIDTH, Motif
from generator.art.shapes.shape_set import Shape, ShapeSet

_PHONE_CARD = 112  # pixels across
# The share of their joint area that two solid shapes may both cover. A circle and its square have 0.79.
_MOST_OVERLAP = 0.86
_SOLID_TWINS = 0.95
_OPEN_TWINS = 0.7
# In square card units. Stripes must add this much ink to an open shape, and leave as much paper.
_LEAST_STRIPES = 70


def are_twins(one: Shape, other: Shape, line: float) -> bool:
    """Whether nobody could tell them apart, either solid or open."""
    return (
        _overlap(one, other, line, filled=True) > _SOLID_TWINS
        and _overlap(one, other, line, filled=False) > _OPEN_TWINS
    )


def legibility_warnings(shapes: ShapeSet, files: Sequence[Path]) -> Iterator[str]:
    by_file = dict(zip(files, shapes.shapes, strict=True))
    for one, other in combinations(by_file, 2):
        if _overlap(by_file[one], by_file[other], shapes.line, filled=True) > _MOST_OVERLAP:
            yield (
                f"{one} and {other} are too alike at a phone's size. Give one another outline or other "
                "proportions."
            )
    for file, shape in by_file.items():
        unfilled = _outline(shape, shapes.line, filled=False)
        striped = ImageChops.lighter(unfilled, _stripes(shape))
        ink_added = _area(striped) - _area(unfilled)
        paper_left = _area(_outline(shape, shapes.line, filled=True)) - _area(striped)
        if min(ink_added, paper_left) < _LEAST_STRIPES:
            yield (
                f"{file} is too thin to show its stripes, so its open, striped and solid cards look alike. "
                "Draw it fatter, and no wider than it is tall."
            )


def _overlap(one: Shape, other: Shape, line: float, *, filled: bool) -> float:
    """The share of their joint ink that both have."""
    covers = [_outline(shape, line, filled=filled) for shape in (one, other)]
    return _area(ImageChops.darker(*covers)) / _area(ImageChops.lighter(*covers))


def _outline(shape: Shape, line: float, *, filled: bool) -> Image.Image:
    return coverage(Motif(shape.outline, "", filled, line, places=(CENTRE,)), _PHONE_CARD)


def _stripes(shape: Shape) -> Image.Image:
    return coverage(Motif(shape.stripes, "", filled=False, line=STRIPE, places=(CENTRE,)), _PHONE_CARD)


def _area(cover: Image.Image) -> float:
    """In square card units."""
    (total,) = ImageStat.Stat(cover).sum
    return total / FULL * (WIDTH / _PHONE_CARD) ** 2
