"""What may keep readers from seeing a theme's logo."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops

from generator.errors import SetpressError, blaming
from generator.theme.logos import drawing_in
from generator.theme.svg_checks import check_svg
from generator.theme.theme import DARK_LOGOS, LOGOS, Theme

_LOWEST = 80  # pixels: twice its height on a page, for fine screens
_SAMPLE = (400, 100)  # pixels, in which a logo is looked at
_FAINTEST = 24  # of 255: the least difference from the page, in any channel, that can be made out
_ONLY_FOR_BROWSERS = (b"<foreignObject", b"var(", b"prefers-color-scheme")


def logo_oversights(theme: Theme) -> Iterator[str]:
    static = theme.files("static")
    for scheme, names in (("light", LOGOS), ("dark", DARK_LOGOS)):
        for name in names:
            if name in static:
                yield from _faults(static[name], scheme, theme.data["colours"][scheme]["page"])


def misplaced_logos(theme: Theme, content: Path) -> Iterator[str]:
    """Files that are named as logos, while the site has none. `content` is the site's content folder."""
    if theme.logo:
        return
    site = content.parent
    folders = [site, content, site / "static", content / "static", site / "themes"]
    files = [file for folder in folders for file in folder.glob("*.*")]
    files += theme.folders[0].rglob("*.*")
    for file in sorted(set(filter(_is_named_as_a_logo, files))):
        yield (
            f"{file} isn't shown as the site's logo. To show it, save it as static/logo.svg or logo.png "
            "in the site's theme."
        )


def _is_named_as_a_logo(file: Path) -> bool:
    return file.name.lower().startswith("logo")


def _faults(file: Path, scheme: str, page: str) -> Iterator[str]:
    try:
        if file.suffix == ".svg":
            check_svg(file)
        picture = _picture_of(file)
    except SetpressError as error:
        yield str(error)
        return
    if picture is None:
        return
    if picture.height < _LOWEST:
        yield f"{file} is {picture.height} pixels tall, and will blur. Make it {_LOWEST} or more."
    if not _shows_on(page, picture):
        yield f"{file} can't be seen on the {scheme} page, whose colour is {page}. Give it more contrast."


def _picture_of(file: Path) -> Image.Image | None:
    """None if only a browser could tell what it looks like."""
    drawing = drawing_in(file)
    if file.suffix != ".svg":
        return Image.open(BytesIO(drawing)).convert("RGBA")
    if any(mark in drawing for mark in _ONLY_FOR_BROWSERS):
        return None

    from generator.art.svg_rendering import rendered  # slow to import

    with blaming(str(file)):
        return rendered(drawing.decode(), _SAMPLE).picture


def _shows_on(page: str, picture: Image.Image) -> bool:
    blank = Image.new("RGBA", picture.size, page)
    difference = ImageChops.difference(blank, Image.alpha_composite(blank, picture))
    return max(difference.tobytes()) >= _FAINTEST
