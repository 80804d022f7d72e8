"""Running the theme's Typst files. Text goes in as JSON data, so it is never read as markup."""

import json
import re
import shutil
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from generator.art.geometry import WIDTH
from generator.art.svg import card_svg
from generator.art.theme import Theme
from generator.errors import SetpressError, listing, suggestion
from generator.games import Card, Game

_EDGE = 0.8  # points, whatever the card's size
_OURS = "assertion failed: "  # how a layout reports text that does not fit
_PROBE = b"#set text(font: sys.inputs.font)\n#sys.inputs.text"


class Typesetter:
    def __init__(self, theme: Theme, mono: bool) -> None:
        self._theme, self._mono = theme, mono
        self._pictures: dict[str, str] = {}
        self._font = theme.data["print"]["font"]
        folders = [folder / "fonts" for folder in theme.folders if (folder / "fonts").is_dir()]
        self._fonts = typst.Fonts(include_system_fonts=False, font_paths=folders)
        families = self._fonts.families()
        if self._font.lower() not in map(str.lower, families):
            raise SetpressError(
                f"{theme.folders[0] / 'theme.toml'}, print.font: there is no font '{self._font}' built "
                f"in or in the theme's fonts/ folder. {suggestion(self._font, families)}"
            )

    def picture(self, name: str, svg: str) -> str:
        """Keep a picture, and return the file name by which a layout can show it."""
        self._pictures[f"{name}.svg"] = svg
        return f"{name}.svg"

    def card(self, game: Game, card: Card, width: float | None) -> str:
        """A card's picture, with an edge to suit its printed `width`, or with none."""
        edge = round(_EDGE * WIDTH / width, 2) if width else 0
        name = f"{game.id}-{card}-{edge}"
        if f"{name}.svg" not in self._pictures:
            self.picture(name, card_svg(self._theme.face(game, self._mono), card, "", edge=edge))
        return f"{name}.svg"

    def pdf(self, layout: str, data: dict[str, Any]) -> bytes:
        text = json.dumps(
            {"font": self._font, "language": self._theme.data["language"], **data}, ensure_ascii=False
        )
        self._check_glyphs(text)
        files = self._theme.files("print")
        with TemporaryDirectory(prefix="setpress-") as name:
            folder = Path(name)
            for file, source in files.items():
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, folder / file)
            for file, content in (self._pictures | {"data.json": text}).items():
                (folder / file).write_text(content, "utf-8")
            try:
                return typst.compile(folder / layout, root=folder, font_paths=self._fonts, pdf_tags=False)
            except typst.TypstError as error:
                raise SetpressError(_located(error, files)) from None

    def _check_glyphs(self, text: str) -> None:
        """Typst prints a missing character as a blank box, except in PDF/A, which forbids that."""
        unusual = sorted(character for character in set(text) if not character.isascii())
        if unusual and not self._can_print(" x".join(unusual)):
            missing = list(islice((each for each in unusual if not self._can_print(each)), 5))
            names = listing(f"{each!r} (U+{ord(each):04X})" for each in missing)
            raise SetpressError(
                f"The fonts have no {names}. Leave such characters out, or put a font that "
                "has them in a theme's fonts/ folder and use --theme."
            )

    def _can_print(self, text: str) -> bool:
        inputs = {"font": self._font, "text": f"x{text}"}
        try:
            typst.compile(
                _PROBE, font_paths=self._fonts, sys_inputs=inputs, pdf_standards=["a-2b"], timestamp=0
            )
        except typst.TypstError as error:
            return "could not be displayed" not in error.message
        except UnicodeEncodeError:
            return False
        return True


def _located(error: typst.TypstError, files: dict[str, Path]) -> str:
    """Typst's message, with the theme's own file in place of our copy of it."""
    if error.message.startswith(_OURS):
        return error.message.removeprefix(_OURS)
    place = re.search(r"([^\s/\\]+\.typ):(\d+)", error.diagnostic)
    where = f"{files.get(place[1], place[1])}, line {place[2]}" if place else "The print layout"
    return f"{where}: {error.message}. Correct the layout."
