"""Each deck's face."""

from generator.art.faces.dots import Dots
from generator.art.faces.face import CUE, Face
from generator.art.faces.quads import Quads
from generator.art.faces.shapes import Shapes
from generator.games import Game

__all__ = ["CUE", "FACES", "Face", "takes_shapes"]

FACES: dict[str, type[Face]] = {
    "shapes": Shapes,
    "dots": Dots,
    "quads": Quads,
}


def takes_shapes(game: Game) -> bool:
    return FACES[game.deck.name].takes_shapes
