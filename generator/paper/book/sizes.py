"""Paper sizes, and Amazon KDP's rules for a book. Lengths are in points."""

import re
from typing import NamedTuple

from generator.errors import SetpressError
from generator.phrases import listing, suggestion

INCH = 72
MM = INCH / 25.4

_TRIMS = {
    "5x8": (5.0 * INCH, 8.0 * INCH),
    "5.5x8.5": (5.5 * INCH, 8.5 * INCH),
    "6x9": (6.0 * INCH, 9.0 * INCH),
    "7x10": (7.0 * INCH, 10.0 * INCH),
    "8x10": (8.0 * INCH, 10.0 * INCH),
    "8.5x11": (8.5 * INCH, 11.0 * INCH),
}
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    **_TRIMS,
}
# The regions whose usual paper is Letter, according to CLDR.
_USING_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_UNITS_AND_SPACES = re.compile(r'\s|"|in(ch(es)?)?$')


class Stock(NamedTuple):
    """One of KDP's choices of paper and ink."""

    is_colour: bool
    spine_per_page: float
    fewest_pages: int
    most_pages: dict[str, int]  # by paper

    def takes(self, paper: str, pages: int) -> bool:
        return self.fewest_pages <= pages <= self.most_pages.get(paper, 0)


def _most_pages(usual: int, on_letter: int, on_a4: int | None) -> dict[str, int]:
    most = dict.fromkeys(_TRIMS, usual) | {"8.5x11": on_letter, "letter": on_letter}
    if on_a4:
        most["a4"] = on_a4
    return most


KDP = {
    "white": Stock(
        is_colour=False,
        spine_per_page=0.002252 * INCH,
        fewest_pages=24,
        most_pages=_most_pages(828, on_letter=590, on_a4=780),
    ),
    "cream": Stock(
        is_colour=False,
        spine_per_page=0.0025 * INCH,
        fewest_pages=24,
        most_pages=_most_pages(776, on_letter=550, on_a4=730),
    ),
    "standard-colour": Stock(
        is_colour=True,
        spine_per_page=0.002252 * INCH,
        fewest_pages=72,
        most_pages=_most_pages(600, on_letter=590, on_a4=None),
    ),
    "premium-colour": Stock(
        is_colour=True,
        spine_per_page=0.002347 * INCH,
        fewest_pages=24,
        most_pages=_most_pages(828, on_letter=590, on_a4=590),
    ),
}
MOST_LENIENT_STOCK = "white"
# The least inside margin, by the most pages that it serves.
KDP_GUTTERS = {150: 0.375 * INCH, 300: 0.5 * INCH, 500: 0.625 * INCH, 700: 0.75 * INCH, 828: 0.875 * INCH}


def paper_for(region: str | None) -> str:
    return "letter" if region in _USING_LETTER else "a4"


def paper_named(text: str | None, *, kdp: str | None = None) -> str:
    """With no `text`, the usual paper."""
    if not text:
        return "6x9" if kdp else "a4"
    name = _UNITS_AND_SPACES.sub("", text.lower()).replace("×", "x")
    if name not in PAPERS:
        raise SetpressError(f"There is no paper '{text}'. Use {listing(PAPERS, 'or')}.")
    if kdp and name not in KDP[kdp].most_pages:
        in_this_ink = f" in {kdp}" if name in KDP[MOST_LENIENT_STOCK].most_pages else ""
        raise SetpressError(
            f"KDP doesn't print{in_this_ink} on {name}. {suggestion('', KDP[kdp].most_pages)}"
        )
    return name
