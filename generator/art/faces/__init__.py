"""Each game's card face."""

from generator.art.faces.dots import Dots
from generator.art.faces.face import CUE, Face
from generator.art.faces.shapes import Shapes
from generator.art.theme import Theme
from generator.games import Game

__all__ = ["CUE", "Face", "face_of"]

_FACES: dict[str, type[Face]] = {"set": Shapes, "junior": Shapes, "proset": Dots}


def face_of(game: Game, theme: Theme, mono: bool = False) -> Face:
    return _FACES[game.name](game, theme, mono)
