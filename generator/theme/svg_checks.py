"""Whether a publisher's SVG file can be shown as a picture, by a browser or in print."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from xml.etree import ElementTree

from generator.errors import SetpressError
from generator.theme.hidden_layers import remove_hidden_layers

_SVG = "{http://www.w3.org/2000/svg}"
_HTML = "http://www.w3.org/1999/xhtml"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_NEW_IN_CSS = re.compile(r"(?<![\w-])(?P<name>var|calc|light-dark|color-mix|color|hwb|(?:ok)?l(?:ab|ch))\(")
_FIRST_FAMILY = re.compile(
    r"""
    (?<![\w-]) font (?: -family \s*: | \s*: [^;}]*? \d (?:px|pt|r?em|%) (?: \s*/\s*\S+ )? \s )
    (?P<family> [^,;}!]+ )
    """,
    re.VERBOSE,
)


def parse_svg(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SetpressError(f"{path} is damaged ({error}). Save it again.") from None


def check_svg(path: Path) -> None:
    for image in parse_svg(path).iter(f"{_SVG}image"):
        for address in filter(None, map(image.get, _LINKS)):
            if not address.startswith("data:"):
                raise SetpressError(f"{path} links to {address}, which won't be loaded. Embed that picture.")


def check_printable(path: Path, fonts: Collection[str] | None = None) -> None:
    """Refuse what print would draw otherwise than a browser does.

    With the families of `fonts`, text in any other is refused too. Print would put another font in its place.
    """
    check_svg(path)
    root = parse_svg(path)
    remove_hidden_layers(root)
    styles = "\n".join(_styles_in(root))
    fault = None
    if any(_is_web_content(element) for element in root.iterfind(".//{*}foreignObject")):
        fault = "text or HTML in a foreignObject"
    elif function := _NEW_IN_CSS.search(styles):
        fault = f"CSS with {function['name']}()"
    elif fonts is not None and any(_has_words(text) for text in root.iterfind(".//{*}text")):
        missing = _missing_font(styles, fonts)
        if missing:
            fault = f"text in {missing}, a font that isn't in the theme's fonts/"
    if fault:
        raise SetpressError(
            f"{path} can't be printed as a browser shows it. It has {fault}. Save it as a PNG."
        )


def _styles_in(root: ElementTree.Element) -> Iterator[str]:
    """As CSS, whether they are in a style sheet or an attribute."""
    for element in root.iter():
        if element.tag.removeprefix(_SVG) == "style":
            yield element.text or ""
        for name, value in element.items():
            if name not in _LINKS:
                yield f"{name}: {value};"


def _is_web_content(foreign: ElementTree.Element) -> bool:
    """Illustrator keeps its own data in one, which needs an extension that no browser has."""
    needs = foreign.get("requiredExtensions", _HTML)
    return needs == _HTML and (len(foreign) > 0 or _has_words(foreign))


def _has_words(element: ElementTree.Element) -> bool:
    return bool("".join(element.itertext()).strip())


def _missing_font(styles: str, fonts: Collection[str]) -> str | None:
    known = {font.casefold() for font in fonts}
    asked = [found["family"].strip("\"' ") for found in _FIRST_FAMILY.finditer(styles)]
    if not asked:
        return "the browser's default"
    return next((family for family in asked if family.casefold() not in known), None)
