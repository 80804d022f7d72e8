"""A screen's colour as amounts of the four printing inks, without a press's own profile."""

from functools import cache
from itertools import product
from math import dist, prod

Colour = tuple[float, ...]  # each part from 0 to 1

# How each overprint of solid cyan, magenta and yellow usually looks on white paper, in sRGB.
_OVERPRINTS = {
    (0, 0, 0): (255, 255, 255),
    (1, 0, 0): (0, 174, 239),
    (0, 1, 0): (236, 0, 140),
    (0, 0, 1): (255, 242, 0),
    (1, 1, 0): (46, 49, 146),
    (1, 0, 1): (0, 166, 81),
    (0, 1, 1): (237, 28, 36),
    (1, 1, 1): (54, 54, 57),
}
_NEUTRAL = 0.1  # the spread of red, green and blue within which a colour is a grey
_AMOUNTS = [step / 10 for step in range(11)]  # of an ink, that are tried
_AMOUNTS_OF_BLACK = _AMOUNTS[:5]
_COST_OF_BLACK = 0.2  # added to a mix's distance from the colour, because black dulls it


def lightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def cmyk(colour: Colour) -> Colour:
    """A grey is black ink alone, and a colour has at most two others, which keeps fine lines in register.

    Subtracting each part from one would be simpler, but prints the green cards as blue.
    """
    if max(colour) - min(colour) < _NEUTRAL:
        return 0, 0, 0, 1 - lightness(colour)
    mixes = [
        (cyan, magenta, yellow, black)
        for cyan, magenta, yellow, black in product(_AMOUNTS, _AMOUNTS, _AMOUNTS, _AMOUNTS_OF_BLACK)
        if 0 in (cyan, magenta, yellow)
    ]
    return min(mixes, key=lambda mix: dist(_printed(mix), colour) + _COST_OF_BLACK * mix[-1])


@cache
def _printed(mix: Colour) -> Colour:
    """Neugebauer's model: each overprint counts for the share of the paper that it covers."""
    *inks, black = mix
    seen = [0.0, 0.0, 0.0]
    for present, look in _OVERPRINTS.items():
        share = prod(ink if is_there else 1 - ink for ink, is_there in zip(inks, present, strict=True))
        for channel, value in enumerate(look):
            seen[channel] += share * value
    return tuple((1 - black) * value / 255 for value in seen)
