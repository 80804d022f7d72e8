"""Cards as SVG."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from html import escape

from generator.art.faces import Face
from generator.art.geometry import EDGE, HEIGHT, LETTER_AT, LETTER_SIZE, WIDTH, Contour, Motif, card_outline
from generator.art.layout import Layout, card_height
from generator.games import Card


def path_data(contours: Iterable[Contour], decimals: int = 1) -> str:
    """Relative commands, so that a shape's repeats are the same text and compress well."""
    data = []
    for contour in contours:
        pen = _rounded(contour.start, decimals)
        data.append(f"M{_numbers([pen], decimals)}")
        for segment in contour.segments:
            points = [_rounded(point, decimals) for point in segment]
            command = "l" if len(points) == 1 else "c"
            data.append(command + _numbers([point - pen for point in points], decimals))
            pen = points[-1]
        if contour.closed:
            data.append("z")
    return "".join(data)


def page_blank(face: Face) -> str:
    """For our own pages, where the style sheet paints each class in the reader's palette."""
    return _page_motif(Motif((card_outline(face.notch, EDGE / 2),), "blank"))


def page_motifs(motifs: list[Motif]) -> str:
    return "".join(map(_page_motif, motifs))


def card_svg(
    face: Face, card: Card, title: str, width: int = WIDTH, edge: float = EDGE, is_marked: bool = False
) -> str:
    """A card as a file of its own. With no `edge`, only what is printed on it."""
    heading = f"<title>{escape(title)}</title>" if title else ""
    return _document(
        heading + card_drawing(face, card, edge, is_marked),
        view=(WIDTH, HEIGHT),
        size=(width, card_height(width)),
    )


def picture_svg(face: Face, layout: Layout, describe: Callable[[Card], str]) -> str:
    parts = [f'<rect width="100%" height="100%" fill="{face.ground}"/>']
    for place, (card, letter, left, top) in enumerate(layout.cards):
        title = f"{letter}: {describe(card)}" if letter else describe(card)
        parts.append(f'<g transform="translate({left} {top}) scale({layout.card_width / WIDTH:.4f})">')
        parts.append(f"<title>{escape(title)}</title>")
        parts.append(card_drawing(face, card, EDGE, is_marked=place in layout.marked))
        if letter:
            parts.append(
                f'<text x="{LETTER_AT.real:g}" y="{LETTER_AT.imag:g}" font-family="sans-serif" '
                f'font-size="{LETTER_SIZE}" font-weight="600" fill="{face.palette["ink"]}">{letter}</text>'
            )
        parts.append("</g>")
    return _document("".join(parts), view=layout.size, size=layout.size)


def _document(body: str, view: tuple[int, int], size: tuple[int, int]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {view[0]} {view[1]}" '
        f'width="{size[0]}" height="{size[1]}" role="img">{body}</svg>'
    )


@cache  # many cards share each motif
def _page_motif(motif: Motif) -> str:
    stroke = f' stroke-width="{motif.line}"' if motif.line else ""
    classes = motif.paint if motif.filled else f"{motif.paint} open"
    return f'<path class="{classes}"{stroke} d="{path_data(motif.contours)}"/>'


def card_drawing(face: Face, card: Card, edge: float, is_marked: bool) -> str:
    """With its colours written out, so that it needs no style sheet."""
    palette = face.palette
    paths = []
    if edge:
        blank = Motif((card_outline(face.notch, edge / 2),), "", line=edge)
        paths.append(_path(blank, inside=palette["paper"], line=palette["edge"]))
    motifs = [*face.motifs(card), face.mark()] if is_marked else face.motifs(card)
    for motif in motifs:
        if motif.paint in palette:
            paths.append(_path(motif, inside=palette[motif.paint], line=palette[motif.paint]))
    return f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'


@lru_cache(maxsize=1024)  # many cards share each motif
def _path(motif: Motif, inside: str, line: str) -> str:
    fill = inside if motif.filled else "none"
    stroke = f' stroke="{line}" stroke-width="{motif.line}"' if motif.line else ""
    return f'<path fill="{fill}"{stroke} d="{path_data(motif.contours)}"/>'


def _rounded(point: complex, decimals: int) -> complex:
    return complex(round(point.real, decimals), round(point.imag, decimals))


def _numbers(points: list[complex], decimals: int) -> str:
    """As short as SVG allows: a minus sign needs no space before it."""
    values = [value for point in points for value in (point.real, point.imag)]
    numbers = [f"{round(value, decimals) + 0.0:g}" for value in values]  # adding 0.0 turns -0 into 0
    return " ".join(numbers).replace(" -", "-")
