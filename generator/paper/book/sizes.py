"""Paper sizes, and Amazon KDP's rules for a book. Lengths are in points."""

import re
from typing import NamedTuple

from generator.errors import SetpressError
from generator.phrases import listing, suggestion

INCH = 72
MM = INCH / 25.4

_TRIMS = ("5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11")
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    **{name: (float(name.split("x")[0]) * INCH, float(name.split("x")[1]) * INCH) for name in _TRIMS},
}

_MOST_PAGES = dict.fromkeys(_TRIMS, 828) | {"8.5x11": 590, "letter": 590, "a4": 780}


class Stock(NamedTuple):
    """One of KDP's choices of paper and ink."""

    is_colour: bool
    leaf: float  # of spine, for each page
    fewest_pages: int
    most_pages: dict[str, int]  # by paper

    def takes(self, paper: str, pages: int) -> bool:
        return self.fewest_pages <= pages <= self.most_pages.get(paper, 0)


KDP = {
    "white": Stock(False, 0.002252 * INCH, 24, _MOST_PAGES),
    "cream": Stock(
        False, 0.0025 * INCH, 24, dict.fromkeys(_TRIMS, 776) | {"8.5x11": 550, "letter": 550, "a4": 730}
    ),
    "standard-colour": Stock(
        True, 0.002252 * INCH, 72, {p: min(n, 600) for p, n in _MOST_PAGES.items() if p != "a4"}
    ),
    "premium-colour": Stock(True, 0.002347 * INCH, 24, _MOST_PAGES | {"a4": 590}),
}
# The least inside margin, by the most pages that it serves.
KDP_GUTTERS = {150: 0.375 * INCH, 300: 0.5 * INCH, 500: 0.625 * INCH, 700: 0.75 * INCH, 828: 0.875 * INCH}


def paper_named(text: str | None, *, kdp: str | None = None) -> str:
    """With no `text`, the usual paper."""
    if not text:
        return "6x9" if kdp else "a4"
    name = re.sub(r'\s|"|in(ch(es)?)?$', "", text.lower()).replace("×", "x")
    if name not in PAPERS:
        raise SetpressError(f"There is no paper '{text}'. Use {listing(PAPERS, 'or')}.")
    if kdp and name not in (papers := KDP[kdp].most_pages):
        ink = f" in {kdp}" if name in _MOST_PAGES else ""
        raise SetpressError(f"KDP doesn't print{ink} on {name}. {suggestion('', papers)}")
    return name
