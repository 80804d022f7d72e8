"""The default colours, under simulated colour blindness and against the paper."""

from itertools import combinations
from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

import pytest

from generator.theme.theme import load_theme

COLOURS = load_theme().data["colours"]["cards"]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ],
    "tritanopia": [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.3039),
    ],
}
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]  # white is 1, 1, 1


def linear(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def through(matrix, rgb):
    return [min(1, max(0, sum(m * c for m, c in zip(row, rgb, strict=True)))) for row in matrix]


def lab(rgb):
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in through(TO_XYZ, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ciede2000(one, other):
    def saturation(chroma):
        return sqrt(chroma**7 / (chroma**7 + 25**7))

    stretch = 1.5 - saturation((hypot(*one[1:]) + hypot(*other[1:])) / 2) / 2
    (c1, h1), (c2, h2) = ((hypot(a * stretch, b), degrees(atan2(b, a * stretch))) for _, a, b in (one, other))
    turn = (h2 - h1 + 180) % 360 - 180
    hue, chroma, light = (h1 + turn / 2) % 360, (c1 + c2) / 2, (one[0] + other[0]) / 2 - 50
    waves = [(-0.17, hue - 30), (0.24, 2 * hue), (0.32, 3 * hue + 6), (-0.2, 4 * hue - 63)]
    dl = (other[0] - one[0]) / (1 + 0.015 * light**2 / sqrt(20 + light**2))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * sqrt(c1 * c2) * sin(radians(turn / 2))
    dh /= 1 + 0.015 * chroma * (1 + sum(weight * cos(radians(angle)) for weight, angle in waves))
    rotation = -2 * saturation(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(dl**2 + dc**2 + dh**2 + rotation * dc * dh)


def test_the_distance_formula_matches_sharmas_test_data():
    assert ciede2000((50, 2.6772, -79.7751), (50, 0, -82.7485)) == pytest.approx(2.0425, abs=1e-3)
    assert ciede2000((50, 2.5, 0), (73, 25, -18)) == pytest.approx(27.1492, abs=1e-3)


@pytest.mark.parametrize("vision", VISION)
def test_the_three_colours_stay_far_apart(vision):
    seen = [lab(through(VISION[vision], linear(colour))) for colour in COLOURS["shapes"]]
    assert min(ciede2000(*pair) for pair in combinations(seen, 2)) >= 30


@pytest.mark.parametrize("colour", COLOURS["shapes"] + COLOURS["dots"] + COLOURS["quads"])
def test_every_ink_stands_out_from_the_paper(colour):
    paper, ink = (through(TO_XYZ, linear(c))[1] + 0.05 for c in (COLOURS["paper"], colour))
    assert paper / ink >= 3
