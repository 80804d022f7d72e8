"""Cards as SVG."""

from collections.abc import Callable, Iterable
from functools import cache
from html import escape

from generator.art.faces import Face
from generator.art.geometry import EDGE, HEIGHT, WIDTH, Contour, Motif, card_outline
from generator.art.layout import Layout, card_height

_ROOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" width="{}" height="{}" role="img">'


def path_data(contours: Iterable[Contour], decimals: int = 1) -> str:
    """Relative commands, so that a shape's repeats are the same text and compress well."""
    data = []
    for contour in contours:
        pen = _rounded(contour.start, decimals)
        data.append(f"M{_numbers([pen], decimals)}")
        for segment in contour.segments:
            points = [_rounded(point, decimals) for point in segment]
            data.append("lc"[len(points) > 1] + _numbers([point - pen for point in points], decimals))
            pen = points[-1]
        data.append("z" * contour.closed)
    return "".join(data)


def page_blank(face: Face) -> str:
    """For our own pages, where the style sheet paints each class in the reader's palette."""
    return _page_motif(Motif((card_outline(face.notch, EDGE / 2),), "blank"))


def page_motifs(motifs: list[Motif]) -> str:
    return "".join(map(_page_motif, motifs))


@cache  # many cards share each motif
def _page_motif(motif: Motif) -> str:
    stroke = f' stroke-width="{motif.line}"' if motif.line else ""
    classes = motif.paint if motif.filled else f"{motif.paint} open"
    return f'<path class="{classes}"{stroke} d="{path_data(motif.contours)}"/>'


def card_svg(
    face: Face, card: str, title: str, width: int = WIDTH, edge: float = EDGE, is_marked: bool = False
) -> str:
    """A card as a file of its own. With no `edge`, only what is printed on it."""
    root = _ROOT.format(WIDTH, HEIGHT, width, card_height(width))
    return f"{root}{title and f'<title>{escape(title)}</title>'}{_painted(face, card, edge, is_marked)}</svg>"


def picture_svg(face: Face, layout: Layout, describe: Callable[[str], str]) -> str:
    ground = face.ground
    parts = [_ROOT.format(*layout.size, *layout.size), f'<rect width="100%" height="100%" fill="{ground}"/>']
    for place, (card, letter, left, top) in enumerate(layout.cards):
        title = f"{letter}: {describe(card)}" if letter else describe(card)
        parts.append(
            f'<g transform="translate({left} {top}) scale({layout.card_width / WIDTH:.4f})">'
            f"<title>{escape(title)}</title>{_painted(face, card, EDGE, place in layout.marked)}"
        )
        if letter:
            parts.append(
                f'<text x="6" y="16" font-family="sans-serif" font-size="13" font-weight="600" '
                f'fill="{face.palette["ink"]}">{letter}</text>'
            )
        parts.append("</g>")
    return "".join([*parts, "</svg>"])


def _painted(face: Face, card: str, edge: float, is_marked: bool) -> str:
    motifs = [*face.motifs(card), *([face.mark()] if is_marked else [])]
    palette = face.palette
    blank = Motif((card_outline(face.notch, edge / 2),), "", True, edge)
    paths = [_path(blank, palette["paper"], palette["edge"])] if edge else []
    paths += [_path(f, palette[f.paint], palette[f.paint]) for f in motifs if f.paint in palette]
    return f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'


def _path(motif: Motif, inside: str, line: str) -> str:
    stroke = f' stroke="{line}" stroke-width="{motif.line}"' if motif.line else ""
    return f'<path fill="{inside if motif.filled else "none"}"{stroke} d="{path_data(motif.contours)}"/>'


def _rounded(point: complex, decimals: int) -> complex:
    return complex(round(point.real, decimals), round(point.imag, decimals))


def _numbers(points: list[complex], decimals: int) -> str:
    numbers = (f"{round(value, decimals) + 0.0:g}" for point in points for value in (point.real, point.imag))
    return " ".join(numbers).replace(" -", "-")
