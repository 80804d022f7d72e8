"""Each deck's face."""

from generator.art.faces.dots import Dots
from generator.art.faces.face import CUE, Face
from generator.art.faces.quads import Quads
from generator.art.faces.shapes import Shapes

__all__ = ["CUE", "FACES", "Face"]

FACES: dict[str, type[Face]] = {
    "shapes": Shapes,
    "dots": Dots,
    "quads": Quads,
}
