"""A screen's colour as amounts of the four printing inks, without a press's own profile."""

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
_STEPS = [step / 10 for step in range(11)]


def lightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def cmyk(colour: Colour) -> Colour:
    """A grey is black ink alone, and a colour has at most two others, which keeps fine lines in register.

    Subtracting each part from one would be simpler, but prints the green cards as blue.
    """
    if max(colour) - min(colour) < _NEUTRAL:
        return 0, 0, 0, 1 - lightness(colour)
    mixes = (mix for mix in product(_STEPS, _STEPS, _STEPS, _STEPS[:5]) if 0 in mix[:3])
    return min(mixes, key=lambda mix: dist(_printed(mix), colour) + 0.2 * mix[3])


def _printed(mix: Colour) -> Colour:
    """Neugebauer's model: each overprint counts for the share of the paper that it covers."""
    *inks, black = mix
    shares = [prod(ink if on else 1 - ink for ink, on in zip(inks, ons, strict=True)) for ons in _OVERPRINTS]
    return tuple(
        (1 - black) * sum(share * part for share, part in zip(shares, parts, strict=True)) / 255
        for parts in zip(*_OVERPRINTS.values(), strict=True)
    )
