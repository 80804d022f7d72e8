"""A QR code for print."""

import re

import segno

_MASK = 2  # any of the eight scans, and to try them all takes longer than typesetting the page
_DARK_RUN = re.compile(b"\x01+")


def qr_svg(url: str) -> bytes:
    """Of filled rectangles, where segno's own SVG has thin lines that KDP would refuse."""
    rows = segno.make_qr(url, error="l", mask=_MASK).matrix
    rectangles = []
    for y, row in enumerate(rows):
        for run in _DARK_RUN.finditer(row):
            length = run.end() - run.start()
            rectangles.append(f"M{run.start()} {y}h{length}v1h-{length}z")
    box = f"0 0 {len(rows)} {len(rows)}"
    path = "".join(rectangles)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><path d="{path}"/></svg>'.encode()
