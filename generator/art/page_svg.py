"""Cards as SVG for our own pages, where the style sheet paints each class in the reader's palette."""

import re
from hashlib import sha256

from generator.art.faces import Face
from generator.art.geometry import EDGE, Contour, Motif, card_outline
from generator.art.svg import path_data

_REFERENCE = re.compile(r"#(sp-[0-9a-f]{6})")


class Outlines:
    """Draws cards that refer to their shapes, so that a page defines each shape once.

    A shape's id comes from its outline, and so is the same in every process and build.
    """

    def __init__(self) -> None:
        self._ids: dict[tuple[Contour, ...], str] = {}
        self._paths: dict[str, str] = {}  # by id

    def blank(self, face: Face) -> str:
        return self.drawing([Motif((card_outline(face.notch, EDGE / 2),), "blank")])

    def drawing(self, motifs: list[Motif]) -> str:
        return "".join(map(self._motif, motifs))

    def used_in(self, html: str) -> str:
        """The shapes that the `html` refers to, each as a path with its id."""
        used = [name for name in dict.fromkeys(_REFERENCE.findall(html)) if name in self._paths]
        return "".join(f'<path id="{name}" d="{self._paths[name]}"/>' for name in used)

    def defined_in(self, html: str, element: str) -> str:
        """The `html` with the shapes that it refers to, placed at the end of its last such `element`."""
        paths = self.used_in(html)
        if not paths:
            return html
        end = html.rfind(f"</{element}>")
        if end < 0:
            end = len(html)
        return f'{html[:end]}<svg display="none">{paths}</svg>\n{html[end:]}'

    def _motif(self, motif: Motif) -> str:
        classes = motif.paint if motif.filled else f"{motif.paint} open"
        paint = f'class="{classes}" stroke-width="{motif.line}"' if motif.line else f'class="{classes}"'
        name = self._id_of(motif.contours)
        if not motif.places:
            return f'<g {paint}><use href="#{name}"/></g>'
        copies = "".join(f'<use href="#{name}" x="{at.real:g}" y="{at.imag:g}"/>' for at in motif.places)
        return f"<g {paint}>{copies}</g>"

    def _id_of(self, contours: tuple[Contour, ...]) -> str:
        if contours not in self._ids:
            data = path_data(contours)
            name = f"sp-{sha256(data.encode()).hexdigest()[:6]}"
            self._ids[contours] = name
            self._paths[name] = data
        return self._ids[contours]
