"""Cards as SVG for our own pages, where the style sheet paints each class in the reader's palette."""

import re
from hashlib import sha256

from generator.art.faces import Face
from generator.art.geometry import EDGE, Contour, Motif, card_outline
from generator.art.svg import path_data

_ID_DIGITS = 8
_REFERENCE = re.compile(rf"#(sp-[0-9a-f]{{{_ID_DIGITS}}})")


class Outlines:
    """Draws cards that refer to their shapes, so that a page defines each shape once.

    A shape's id comes from its outline, and so is the same in every process and build.
    """

    def __init__(self) -> None:
        self._ids: dict[tuple[Contour, ...], str] = {}
        self._elements: dict[str, str] = {}  # by id

    def blank(self, face: Face) -> str:
        return self.drawing([Motif((card_outline(face.notch, EDGE / 2),), "blank")])

    def drawing(self, motifs: list[Motif]) -> str:
        return "".join(map(self._motif, motifs))

    def shared(self, motifs: list[Motif]) -> str:
        """A reference to the whole drawing, for a page that repeats it."""
        drawing = self.drawing(motifs)
        name = _id_for(drawing)
        # A copy is styled apart from the card that it lies on, so it needs the card's class for itself.
        self._elements[name] = f'<g id="{name}" class="face">{drawing}</g>'
        return f'<use href="#{name}"/>'

    def used_in(self, html: str) -> str:
        """The elements that the `html` refers to, and those that they refer to in turn."""
        names = dict.fromkeys(_REFERENCE.findall(html))
        elements = "".join(self._elements.get(name, "") for name in names)
        inner = [name for name in dict.fromkeys(_REFERENCE.findall(elements)) if name not in names]
        return elements + "".join(self._elements[name] for name in inner)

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
            return f'<use {paint} href="#{name}"/>'
        copies = "".join(f'<use href="#{name}" x="{at.real:g}" y="{at.imag:g}"/>' for at in motif.places)
        return f"<g {paint}>{copies}</g>"

    def _id_of(self, contours: tuple[Contour, ...]) -> str:
        if contours not in self._ids:
            data = path_data(contours)
            name = _id_for(data)
            self._ids[contours] = name
            self._elements[name] = f'<path id="{name}" d="{data}"/>'
        return self._ids[contours]


def _id_for(content: str) -> str:
    return f"sp-{sha256(content.encode()).hexdigest()[:_ID_DIGITS]}"
