"""Giving the theme's Typst layouts their data and pictures.

Text goes in as JSON, so it is never read as markup.
"""

import json
import shutil
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from copy import copy
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.art.geometry import WIDTH
from generator.art.svg import card_svg
from generator.errors import Option, SetpressError
from generator.games import Card, Game
from generator.language.locales import region_of
from generator.paper.book.model import Data
from generator.paper.typesetting.press import Job, Press, Raster, Typeset
from generator.phrases import listing, suggestion
from generator.theme.theme import Theme
from generator.workers import Workers

_CARD_EDGE = 0.8  # points, whatever the card's size
_WORTH_WORKERS = 8  # the fewest jobs for which worker processes are worth starting
_CHARACTERS_NAMED = 5  # of those that no font has


@contextmanager
def typesetting(theme: Theme, mono: bool, ink: str | None = None) -> Iterator["Typesetter"]:
    """`ink` is as `pdfs.inked` takes it. By default it suits the palette."""
    with TemporaryDirectory(prefix="setpress-") as name:
        folder = Path(name, "main")  # workers put their copies beside it
        layouts = theme.files("print")
        for file, source in layouts.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / file)
        font_folders = [each / "fonts" for each in theme.folders if (each / "fonts").is_dir()]
        usual_ink = "grey" if mono else "rgb"
        yield Typesetter(theme, mono, Press(folder, layouts, font_folders, ink or usual_ink))


class Typesetter:
    def __init__(self, theme: Theme, mono: bool, press: Press) -> None:
        self.theme = theme
        self._mono = mono
        self._press = press
        self._pictures: set[str] = set()  # the names of those in the folder
        self._printable: set[str] = set()  # characters that have been checked
        self.notices: set[str] = set()  # what the publisher should know of the result
        self._font = self._checked_font("font")
        # A theme that has its own font and no display font uses its own font on covers too.
        has_one_font = theme.own.get("print", {}).keys() == {"font"}
        self._display_font = self._font if has_one_font else self._checked_font("display_font")

    def with_shapes(self, name: str) -> "Typesetter":
        """A typesetter for other shapes, which shares this one's folder. An empty name keeps the shapes."""
        other = copy(self)
        other.theme = self.theme.with_shapes(name)
        return other

    def in_palette(self, *, mono: bool) -> "Typesetter":
        """A typesetter that shares this one's folder and ink."""
        other = copy(self)
        other._mono = mono
        return other

    def picture(self, name: str, content: bytes) -> str:
        """Keep a picture, and return the file name by which a layout can show it."""
        if name not in self._pictures:
            self._pictures.add(name)
            (self._press.folder / name).write_bytes(content)
        return name

    def card(self, game: Game, card: Card, width: float | None) -> str:
        """A card's picture, with an edge to suit its printed `width`, or with none."""
        edge = round(_CARD_EDGE * WIDTH / width, 2) if width else 0
        name = f"{game.id}-{self.theme.shapes.name}-{card}-{edge}-{self._mono}.svg"
        if name not in self._pictures:
            self.picture(name, card_svg(self.theme.face(game, self._mono), card, "", edge=edge).encode())
        return name

    def job(self, layout: str, data: Data) -> Job:
        """Refuses data with a character that the fonts lack."""
        whole = {
            "font": self._font,
            "display_font": self._display_font,
            "language": self.theme.data["language"],
            "region": region_of(self.theme.data["language"]),
            "direction": self.theme.data["direction"],
            **data,
        }
        text = json.dumps(whole, ensure_ascii=False)
        self._check_characters(text)
        return Job(layout, text)

    @property
    def font_families(self) -> list[str]:
        return self._press.fonts.families()

    def can_print(self, text: str) -> bool:
        return self._press.can_print(text, self._font)

    def file(self, layout: str, data: Data, format: str = "pdf") -> bytes:
        """As `svg`, the layout must make one page."""
        job = self.job(layout, data)
        if format == "pdf":
            return self._noted(self._press(job))
        return self._press.svg(job)

    def png(self, layout: str, data: Data) -> Raster:
        return self._press.png(self.job(layout, data))

    def png_at(self, layout: str, data: Data, ppi: float) -> bytes:
        return self._press.png_at(self.job(layout, data), ppi)

    def marked_pdf(self, layout: str, data: Data) -> tuple[bytes, list[Any]]:
        typeset, marks = self._press.marked_pdf(self.job(layout, data))
        return self._noted(typeset), marks

    def forget(self) -> None:
        """Empty Typst's cache. Running text fills much of it, and none of that is used again."""
        self._press.empty_cache()

    def pdfs(self, jobs: Sequence[Job], workers: Workers) -> Generator[bytes, None, None]:
        processes = workers.jobs if len(jobs) >= _WORTH_WORKERS else 1
        # Typst has started threads by now, so a fork could hang.
        workers = replace(workers, jobs=processes, chunk=1, may_fork=False)
        with closing(workers.map(self._press, jobs, "Typesetting")) as results:
            yield from map(self._noted, results)

    def _noted(self, typeset: Typeset) -> bytes:
        for title in typeset.cut_titles:
            self.notices.add(f"'{title}' is cut short where it must fit one line. Give it a shorter title.")
        return typeset.pdf

    def _checked_font(self, key: str) -> str:
        font: str = self.theme.data["print"][key]
        families = self._press.fonts.families()
        if font.lower() not in map(str.lower, families):
            raise SetpressError(
                f"{self.theme.folders[0] / 'theme.toml'}, print.{key}: there is no font '{font}' built "
                f"in or in the theme's fonts/ folder. {suggestion(font, families)}"
            )
        return font

    def _check_characters(self, text: str) -> None:
        unchecked = sorted(character for character in set(text) - self._printable if not character.isascii())
        if unchecked and not self._press.can_print(" x".join(unchecked), self._font):
            missing = (each for each in unchecked if not self._press.can_print(each, self._font))
            names = listing(f"{each!r} (U+{ord(each):04X})" for each in islice(missing, _CHARACTERS_NAMED))
            raise SetpressError(
                f"The fonts have no {names}. Leave such characters out, or put a font that has them in a "
                "theme's fonts/ folder and use ",
                Option("theme"),
                ".",
            )
        self._printable.update(unchecked)
