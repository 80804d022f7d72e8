"""Measures of colours, which are written like `#d42a00`."""

import colorsys
import math

READABLE = 4.5  # WCAG's least contrast for text

# From linear sRGB to X, Y and Z, each scaled so that white has 1.
_TO_X = (0.4339, 0.3762, 0.1899)
_TO_Y = (0.2126, 0.7152, 0.0722)
_TO_Z = (0.0177, 0.1095, 0.8728)
# In degrees. People disagree about the hues between these.
_HUES = {
    "red": range(-25, 20),
    "amber": range(28, 60),
    "green": range(75, 176),
    "blue": range(195, 260),
    "purple": range(270, 320),
}
_FAINTEST_HUE = 0.2  # the least gap between a colour's strongest and weakest channel


def contrast(one: str, other: str) -> float:
    """As WCAG 2 defines it."""
    darker, lighter = sorted([_weighted(one, _TO_Y), _weighted(other, _TO_Y)])
    return (lighter + 0.05) / (darker + 0.05)


def distance(one: str, other: str) -> float:
    """In CIELAB, where black is 100 from white, and 2 can just be seen side by side."""
    return math.dist(_lab(one), _lab(other))


def mixed(colour: str, ground: str, share: float) -> str:
    """As if the `colour` were laid on the `ground` with so much opacity."""
    pairs = zip(_channels(colour), _channels(ground), strict=True)
    return "#" + bytes(round(255 * (under + (over - under) * share)) for over, under in pairs).hex()


def hue_of(colour: str) -> str | None:
    """The English name that anybody would give it, if there is one."""
    channels = _channels(colour)
    if max(channels) - min(channels) < _FAINTEST_HUE:
        return None
    turn, _lightness, _saturation = colorsys.rgb_to_hls(*channels)
    degrees = round(360 * turn)
    return next((name for name, hues in _HUES.items() if degrees in hues or degrees - 360 in hues), None)


def _lab(colour: str) -> tuple[float, float, float]:
    x, y, z = (_perceived(_weighted(colour, weights)) for weights in (_TO_X, _TO_Y, _TO_Z))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _perceived(share: float) -> float:
    return math.cbrt(share) if share > 0.008856 else 7.787 * share + 16 / 116


def _weighted(colour: str, weights: tuple[float, ...]) -> float:
    return sum(weight * _linear(channel) for weight, channel in zip(weights, _channels(colour), strict=True))


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)
