"""A logo or an icon as it is published: the drawing alone.

A drawing program leaves paths and names from its user's machine in a file, and an SVG may hold scripts.
"""

import re
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from generator.errors import SetpressError
from generator.theme.hidden_layers import remove_hidden_layers
from generator.theme.svg_checks import parse_svg

_SVG = "http://www.w3.org/2000/svg"
_HTML = "http://www.w3.org/1999/xhtml"
_DRAWN = {
    _SVG: re.compile(
        r"""
          svg | g | a | defs | symbol | use | switch | view | style | image | foreignObject
        | path | rect | circle | ellipse | line | polyline | polygon | text | tspan | textPath
        | linearGradient | radialGradient | stop | pattern | clipPath | mask | marker | filter | fe[A-Z]\w+
        | animate | animateMotion | animateTransform | mpath | set
        """,
        re.VERBOSE,
    ),
    _HTML: re.compile(r"body|div|p|span|br|b|i|u|em|strong|sub|sup|font|h[1-6]|style"),
}
_RESPELLED = {
    "{http://www.w3.org/1999/xlink}href": "href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
# Other programs' attributes, event handlers, and the source that a diagram editor stores.
_NOT_DRAWN = re.compile(r"\{.*|on.*|data-.*|aria-.*|content|title", re.IGNORECASE)
_INSIDE_THE_FILE = ("#", "data:image/")
_LEADS_OUTSIDE = re.compile(r"""url\( (?! \s*["']?\s* (?:\#|data:) ) [^)]* \)""", re.IGNORECASE | re.VERBOSE)
_COMMENT_OR_IMPORT = re.compile(
    r"""/\*.*?\*/ | @import \s* (?: url\([^)]*\) | "[^"]*" | '[^']*' ) [^;]* ;?""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)


def drawing_in(path: Path) -> bytes:
    """The content of an SVG or a PNG, without anything that doesn't show."""
    return _svg_drawing(path) if path.suffix == ".svg" else _png_drawing(path)


def _png_drawing(path: Path) -> bytes:
    file = BytesIO()
    try:
        with Image.open(path) as image:
            image.save(file, "png", save_all=True, optimize=True)
    except (OSError, Image.DecompressionBombError):
        raise SetpressError(f"{path} can't be read as a picture. Save it again.") from None
    return file.getvalue()


def _svg_drawing(path: Path) -> bytes:
    root = parse_svg(path)
    if _name_of(root) != (_SVG, "svg"):
        raise SetpressError(f"{path} is not an SVG drawing. Save it again.")
    try:
        drawing = _copy(root, outer_namespace="")
        remove_hidden_layers(drawing)
        return ElementTree.tostring(drawing, "unicode").encode()
    except RecursionError:
        raise SetpressError(f"{path} has groups that are nested too deeply. Ungroup them.") from None


def _copy(element: Element, outer_namespace: str) -> Element:
    namespace, name = _name_of(element)
    copy = Element("g" if name == "a" else name)
    if namespace != outer_namespace:
        copy.set("xmlns", namespace)
    for key, value in element.items():
        key = _RESPELLED.get(key, key)
        is_outside_link = key == "href" and not value.strip().startswith(_INSIDE_THE_FILE)
        if not is_outside_link and not _NOT_DRAWN.fullmatch(key):
            copy.set(key, _self_contained(value))
    copy.text = _self_contained(element.text or "") if name == "style" else element.text
    for child in element:
        if _is_drawn(child):
            copy.append(_copy(child, namespace))
        _add_text(copy, child.tail or "")
    return copy


def _name_of(element: Element) -> tuple[str, str]:
    """Its namespace, which is SVG's if the file names none, and its name there."""
    namespace, _, name = element.tag.rpartition("}")
    return namespace.removeprefix("{") or _SVG, name


def _is_drawn(element: Element) -> bool:
    namespace, name = _name_of(element)
    animates_a_link = element.get("attributeName", "").endswith("href")
    return namespace in _DRAWN and bool(_DRAWN[namespace].fullmatch(name)) and not animates_a_link


def _self_contained(styles: str) -> str:
    return _LEADS_OUTSIDE.sub("none", _COMMENT_OR_IMPORT.sub("", styles))


def _add_text(element: Element, text: str) -> None:
    """After all that the element holds so far."""
    if len(element):
        element[-1].tail = (element[-1].tail or "") + text
    else:
        element.text = (element.text or "") + text
