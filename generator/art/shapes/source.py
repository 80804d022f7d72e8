"""A shape's SVG file, checked against the limits and made ready for the renderer."""

import re
from collections.abc import Callable, Iterator
from math import ceil
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from generator.errors import SetpressError

Strokes = Literal["all", "closed", "none"]

MOST_POINTS = 1000
TOO_DETAILED = (
    f"a shape is limited to {MOST_POINTS:,} points. Simplify the drawing: fine detail is lost on a card."
)

_MOST_ELEMENTS = 30_000  # counting a clone as often as it is drawn
NAMESPACE = "http://www.w3.org/2000/svg"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_PICTURES = ("image", "feImage")  # the only elements for which the renderer reads a file
_TEXTS = ("text", "flowRoot", "foreignObject")
_DRAWN_ONLY_WHERE_USED = (
    "defs",
    "symbol",
    "marker",
    "clipPath",
    "mask",
    "pattern",
    "filter",
    "font",
    "metadata",
)
_POINTS_OF_BASIC_SHAPES = {"rect": 4, "circle": 4, "ellipse": 4, "line": 2}
_NUMBERS_TO_A_POINT = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}

_NUMBER = re.compile(r"(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_COMMAND = re.compile(r"(?P<letter>[mlthvqsca])(?P<numbers>[^mlthvqsca]*)", re.IGNORECASE)
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_HIDDEN = re.compile(r"(^|;)\s*display\s*:\s*none")
_STROKE = re.compile(r"""stroke\s*[:=]\s*"?\s*(?!none)[^\s"]""")
# Figma writes a colour twice: plainly, and then in this way, which the renderer would take for black.
_WIDE_GAMUT = re.compile(r"[\w-]+:\s*color\(display-p3[^)]*\)")
# What a browser draws, and the renderer passes over.
_UNREAD = {
    "CSS variables": r"var\(--",
    "transform-box": r"transform-box\s*:\s*fill-box",
    "a clip written in CSS": r"clip-path\s*[:=]\s*\"?\s*(?:polygon|circle|ellipse|inset|path)\(",
    "a stroke that doesn't scale": r"non-scaling-stroke",
}

_FLAT = "* { filter: none !important }"  # since shadows and glows are no part of a silhouette
_HARD_EDGES = "* { shape-rendering: crispEdges !important }"
_OPEN = "setpress-open"  # the attribute that marks a line with two ends
_LEAVING_STROKES = {
    "all": "",
    "closed": f"[{_OPEN}] {{ stroke: none !important }}",
    "none": "* { stroke: none !important }",
}


class Source:
    def __init__(self, data: bytes) -> None:
        self._root = _parsed(data)
        self._by_id = {element.attrib["id"]: element for element in self._root.iter() if element.get("id")}
        try:
            self._check_limits()
            self._check_content()
            for parent in list(self._root.iter()):
                parent[:] = [child for child in parent if _name(child) not in _PICTURES]
            for element in filter(_is_open, self._root.iter()):
                element.set(_OPEN, "")
            for element in self._root.iterfind(".//*[@style]"):
                element.set("style", _WIDE_GAMUT.sub("", element.attrib["style"]))
            self._styles = SubElement(self._root, f"{{{NAMESPACE}}}style")
            svg = self.as_svg(is_smooth=True)
        except RecursionError:
            raise SetpressError(
                "its groups or clones are nested too deeply. Ungroup and unlink them."
            ) from None
        self.has_strokes = bool(_STROKE.search(svg))
        self.unread = [name for name, pattern in _UNREAD.items() if re.search(pattern, svg)]

    def as_svg(self, *, is_smooth: bool, strokes: Strokes = "all") -> str:
        self._styles.text = _FLAT + _LEAVING_STROKES[strokes]
        if not is_smooth:
            self._styles.text += _HARD_EDGES
        return ElementTree.tostring(self._root, "unicode")

    def _check_limits(self) -> None:
        elements = self._total(lambda _element: 1, self._root, {})
        if elements > _MOST_ELEMENTS or self._total(_points_of, self._root, {}) > MOST_POINTS:
            raise SetpressError(TOO_DETAILED)

    def _total(self, count: Callable[[Element], int], element: Element, known: dict[Element, int]) -> int:
        if element not in known:
            known[element] = count(element) + sum(
                self._total(count, part, known) for part in self._parts(element)
            )
        return known[element]

    def _check_content(self) -> None:
        """The look of text would depend on the machine's fonts."""
        waiting = [self._root]
        while waiting:
            element = waiting.pop()
            if _name(element) == "image":
                raise SetpressError(
                    "a shape can't hold a picture. Trace it as a path, and delete the picture."
                )
            if _name(element) in _TEXTS and "".join(element.itertext()).strip():
                raise SetpressError("a shape can't hold text. Convert the text to paths, or delete it.")
            waiting += self._parts(element)

    def _parts(self, element: Element) -> Iterator[Element]:
        """What is drawn when the element is: its children, and whatever it refers to."""
        if _name(element) == "filter":
            return
        yield from filter(_is_drawn, element)
        ids = [element.get(link, "").removeprefix("#") for link in _LINKS if _name(element) != "a"]
        ids += _REFERENCE.findall(" ".join(element.attrib.values()))
        yield from (self._by_id[id] for id in dict.fromkeys(ids) if id in self._by_id)


def _parsed(data: bytes) -> Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SetpressError(
            f"this is not an SVG file, or it is damaged ({error}). Save it again as SVG."
        ) from None
    if _name(root) != "svg":
        raise SetpressError("this is not an SVG file. Save it again as SVG.")
    if root.tag == "svg":  # as in a drawing that was copied out of a web page
        root.set("xmlns", NAMESPACE)
    return root


def _name(element: Element) -> str:
    """The element's tag. One that belongs to a drawing program keeps its namespace, in braces."""
    return element.tag.removeprefix(f"{{{NAMESPACE}}}")


def _is_drawn(element: Element) -> bool:
    name = _name(element)
    if name.startswith("{") or name in _DRAWN_ONLY_WHERE_USED:
        return False
    if "requiredExtensions" in element.attrib:  # Illustrator's own copy of the drawing
        return False
    return element.get("display") != "none" and not _HIDDEN.search(element.get("style", ""))


def _is_open(element: Element) -> bool:
    if _name(element) == "path":
        return not element.get("d", "").rstrip().lower().endswith("z")
    return _name(element) in ("line", "polyline")


def _points_of(element: Element) -> int:
    points = _POINTS_OF_BASIC_SHAPES.get(_name(element), 0)
    points += len(_NUMBER.findall(element.get("points", ""))) // 2
    for command in _COMMAND.finditer(element.get("d", "")):
        numbers = _NUMBER.findall(command["numbers"])
        points += ceil(len(numbers) / _NUMBERS_TO_A_POINT[command["letter"].lower()])
    return points
