"""Paper sizes, and Amazon KDP's rules for a book's interior. Lengths are in points."""

import re

from generator.errors import SetpressError, listing, suggestion

INCH = 72
MM = INCH / 25.4

_TRIMS = ("5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11")
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    **{name: (float(name.split("x")[0]) * INCH, float(name.split("x")[1]) * INCH) for name in _TRIMS},
}

KDP_FEWEST_PAGES = 24
KDP_MOST_PAGES = dict.fromkeys(_TRIMS, 828) | {"8.5x11": 590, "letter": 590, "a4": 780}
# The least inside margin, by the most pages that it serves.
KDP_GUTTERS = {150: 0.375 * INCH, 300: 0.5 * INCH, 500: 0.625 * INCH, 700: 0.75 * INCH, 828: 0.875 * INCH}


def paper_named(text: str, *, kdp: bool = False) -> str:
    name = re.sub(r'\s|"|in(ch(es)?)?$', "", text.lower()).replace("×", "x")
    if name not in PAPERS:
        raise SetpressError(f"There is no paper '{text}'. Use {listing(PAPERS, 'or')}.")
    if kdp and name not in KDP_MOST_PAGES:
        raise SetpressError(f"KDP doesn't print on {name}. {suggestion('', KDP_MOST_PAGES)}")
    return name
