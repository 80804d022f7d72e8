"""Whether a publisher's SVG file can be shown as a picture, by a browser or in print."""

from pathlib import Path
from xml.etree import ElementTree

from generator.errors import SetpressError

_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")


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
