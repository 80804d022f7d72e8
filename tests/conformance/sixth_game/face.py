"""The face of a token: the shapes of Quads, in inks of its own."""

from generator.art.faces.quads import Quads


class Tokens(Quads):
    paint = "token"
