"""A shape's SVG file, cut down to what is drawn. What can't become a silhouette is refused here."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from svgelements import Length, Viewbox

from generator.errors import SetpressError

MOST_POINTS = 1000
TOO_DETAILED = (
    f"a shape is limited to {MOST_POINTS:,} points. Simplify the drawing: fine detail is lost on a card."
)

# The most elements and coordinates in a file. This is far beyond the limit on points, but quicker to count.
_HEAVIEST = 30 * MOST_POINTS
_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_NEVER_DRAWN = ("metadata", "script", "title", "desc", "marker", "filter", "font")
_TEXTS = ("text", "flowRoot", "foreignObject")
_NUMBER = re.compile(r"\d*\.\d+|\d+")
_MARKER = re.compile(r"marker[a-z-]*\s*:\s*url")
_HIDDEN = re.compile(r"(^|;)\s*display\s*:\s*none")


def drawn_part(data: bytes) -> bytes:
    """The file again, with nothing but its geometry and styles."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SetpressError(
            f"this is not an SVG file, or it is damaged ({error}). Save it again as SVG."
        ) from None
    if _name(root) != "svg":
        raise SetpressError("this is not an SVG file. Save it again as SVG.")
    try:
        _prune(root)
        by_id = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
        _check_content(root, by_id)
        if _weight(root, by_id, {}) > _HEAVIEST:
            raise SetpressError(TOO_DETAILED)
        for element in root.iter():
            for symbol in _used_by(element, by_id):
                _fit_symbol(element, symbol)
        return bytes(ElementTree.tostring(root))
    except RecursionError:
        raise SetpressError("its groups or clones are nested too deeply. Ungroup and unlink them.") from None


def _name(element: Element) -> str:
    """The element's tag. One that belongs to a drawing program keeps its namespace, in braces."""
    return element.tag.removeprefix(_SVG)


def _prune(parent: Element) -> None:
    kept = []
    for child in parent:
        if _is_drawn(child):
            _prune(child)
            kept.append(_as_definition(child) if _name(child) == "symbol" else child)
    parent[:] = kept


def _is_drawn(element: Element) -> bool:
    name = _name(element)
    if name.startswith("{") or name in _NEVER_DRAWN:
        return False
    if "requiredExtensions" in element.attrib:  # Illustrator's own copy of the drawing
        return False
    return element.get("display") != "none" and not _HIDDEN.search(element.get("style", ""))


def _as_definition(symbol: Element) -> Element:
    """A symbol shows only where it is used, but svgelements would also draw it where it stands."""
    definitions = Element(f"{_SVG}defs")
    definitions.append(symbol)
    return definitions


def _fit_symbol(use: Element, symbol: Element) -> None:
    """svgelements ignores a symbol's own viewBox, so this gives its scale to the element that uses it."""
    if _name(symbol) != "symbol" or "viewBox" not in symbol.attrib:
        return
    try:
        view = Viewbox(symbol.attrib["viewBox"])
        x, y = (Length(use.attrib.pop(key, "0")).value() for key in ("x", "y"))
        width = Length(use.get("width", view.width)).value()
        height = Length(use.get("height", view.height)).value()
        fit = Viewbox.viewbox_transform(x, y, width, height, view.x, view.y, view.width, view.height, None)
    except (ArithmeticError, TypeError, ValueError):
        raise SetpressError("the size of a symbol can't be read. Unlink or expand the symbols.") from None
    use.set("transform", f"{use.get('transform', '')} {fit}")


def _check_content(root: Element, by_id: dict[str, Element]) -> None:
    for element in root.iter():
        name = _name(element)
        if name == "image":
            raise SetpressError("a shape can't hold a picture. Trace it as a path, and delete the picture.")
        if name in _TEXTS and "".join(element.itertext()).strip():
            raise SetpressError("a shape can't hold text. Convert the text to paths, or delete it.")
        if name == "mask" or (name == "clipPath" and not _is_frame(element, by_id)):
            raise SetpressError(
                "a shape can't have a mask or a clipping path. Flatten the drawing into plain paths. In "
                "Figma, a stroke makes a mask unless its position is Center."
            )
        if _MARKER.search(" ".join(f"{key}:{value}" for key, value in element.attrib.items())):
            raise SetpressError(
                "a shape can't have arrowheads or other markers. Convert the stroke to a path."
            )


def _is_frame(clip: Element, by_id: dict[str, Element]) -> bool:
    """Drawing programs clip everything to the rectangle of their frame or artboard."""
    parts = [part for child in clip for part in (child, *_used_by(child, by_id)) if _name(part) != "use"]
    return all(_name(part) == "rect" for part in parts)


def _used_by(element: Element, by_id: dict[str, Element]) -> Iterator[Element]:
    if _name(element) == "use":
        for link in _LINKS:
            target = element.get(link, "")[1:]
            if target in by_id:
                yield by_id[target]


def _weight(element: Element, by_id: dict[str, Element], known: dict[Element, int]) -> int:
    """Its elements and coordinates, counting a clone as often as it is drawn."""
    if element not in known:
        coordinates = _NUMBER.findall(element.get("d", "") + element.get("points", ""))
        parts = [*element, *_used_by(element, by_id)]
        known[element] = 1 + len(coordinates) + sum(_weight(part, by_id, known) for part in parts)
    return known[element]
