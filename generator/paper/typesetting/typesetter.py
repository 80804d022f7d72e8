"""Running the theme's Typst files. Text goes in as JSON data, so it is never read as markup."""

import json
import os
import re
import shutil
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import typst

from generator.art.geometry import WIDTH
from generator.art.svg import card_svg
from generator.art.theme import Theme
from generator.errors import SetpressError
from generator.games import Card, Game
from generator.paper.book.model import Data
from generator.paper.typesetting.pdfs import inked
from generator.phrases import listing, suggestion
from generator.workers import Workers

PNG_PPI = 600

_EDGE = 0.8  # points, whatever the card's size
_OURS = "assertion failed: "  # how a layout reports text that does not fit
_PROBE = b"#set text(font: sys.inputs.font)\n#sys.inputs.text"
_REMEMBERED = 11  # Typst caches its work on so many documents, and running text is worth forgetting
_WORTH_WORKERS = 8  # documents


@dataclass
class _Press:
    """Compiles in a folder that holds the layouts and pictures. A worker process makes itself a copy."""

    folder: Path
    files: dict[str, Path]
    font_folders: list[Path]
    ink: str

    def __reduce__(self) -> tuple[Any, ...]:
        return _copied, (self.folder, self.files, self.font_folders, self.ink)

    @cached_property
    def fonts(self) -> typst.Fonts:
        return typst.Fonts(include_system_fonts=False, font_paths=self.font_folders)

    @contextmanager
    def compiler(self, layout: str, text: str) -> Iterator[typst.Compiler]:
        (self.folder / "data.json").write_text(text, "utf-8")
        try:
            yield typst.Compiler(self.folder / layout, root=self.folder, font_paths=self.fonts)
        except typst.TypstError as error:
            raise SetpressError(_located(error, self.files)) from None

    def pdf(self, compiler: typst.Compiler) -> bytes:
        return inked(cast(bytes, compiler.compile(pdf_tags=False)), self.ink)

    def __call__(self, job: tuple[str, str]) -> bytes:
        with self.compiler(*job) as compiler:
            return self.pdf(compiler)


def _copied(folder: Path, *rest: Any) -> _Press:
    return _Press(shutil.copytree(folder, folder.with_name(str(os.getpid()))), *rest)


@contextmanager
def typesetting(theme: Theme, mono: bool, ink: str | None = None) -> Iterator["Typesetter"]:
    with TemporaryDirectory(prefix="setpress-") as name:
        folder, files = Path(name, "main"), theme.files("print")
        for file, source in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / file)
        fonts = [each / "fonts" for each in theme.folders if (each / "fonts").is_dir()]
        yield Typesetter(theme, mono, _Press(folder, files, fonts, ink or ("grey" if mono else "rgb")))


class Typesetter:
    def __init__(self, theme: Theme, mono: bool, press: _Press) -> None:
        self.theme, self._mono, self._press = theme, mono, press
        self._pictures: set[str] = set()
        self._printable: set[str] = set()
        self._font = theme.data["print"]["font"]
        families = press.fonts.families()
        if self._font.lower() not in map(str.lower, families):
            raise SetpressError(
                f"{theme.folders[0] / 'theme.toml'}, print.font: there is no font '{self._font}' built "
                f"in or in the theme's fonts/ folder. {suggestion(self._font, families)}"
            )

    def picture(self, name: str, content: bytes) -> str:
        """Keep a picture, and return the file name by which a layout can show it."""
        if name not in self._pictures:
            self._pictures.add(name)
            (self._press.folder / name).write_bytes(content)
        return name

    def card(self, game: Game, card: Card, width: float | None) -> str:
        """A card's picture, with an edge to suit its printed `width`, or with none."""
        edge = round(_EDGE * WIDTH / width, 2) if width else 0
        if (name := f"{game.id}-{card}-{edge}.svg") not in self._pictures:
            self.picture(name, card_svg(self.theme.face(game, self._mono), card, "", edge=edge).encode())
        return name

    def text_of(self, data: Data) -> str:
        """The data as a layout reads it, once the fonts are known to have its characters."""
        text = json.dumps(
            {"font": self._font, "language": self.theme.data["language"], **data}, ensure_ascii=False
        )
        self._check_glyphs(text)
        return text

    def file(self, layout: str, data: Data, format: str = "pdf") -> bytes:
        """As `svg` or `png`, the layout must make one page."""
        with self._press.compiler(layout, self.text_of(data)) as compiler:
            if format == "pdf":
                return self._press.pdf(compiler)
            return cast(bytes, compiler.compile(format="png" if format == "png" else "svg", ppi=PNG_PPI))

    def marked_pdf(self, layout: str, data: Data) -> tuple[bytes, list[Any]]:
        """With the values of the layout's metadata that are labelled `<mark>`."""
        with self._press.compiler(layout, self.text_of(data)) as compiler:
            result = self._press.pdf(compiler), json.loads(compiler.query("<mark>", field="value"))
        for _ in range(_REMEMBERED):
            typst.compile(b" ", font_paths=self._press.fonts)
        return result

    def pdfs(self, jobs: Sequence[tuple[str, str]], workers: Workers) -> Generator[bytes, None, None]:
        """For each layout and its text."""
        count = workers.jobs if len(jobs) >= _WORTH_WORKERS else 1
        return replace(workers, jobs=count, chunk=1, may_fork=False).map(self._press, jobs, "Typesetting")

    def _check_glyphs(self, text: str) -> None:
        """Typst prints a missing character as a blank box, except in PDF/A, which forbids that."""
        unusual = sorted(character for character in set(text) - self._printable if not character.isascii())
        if unusual and not self._can_print(" x".join(unusual)):
            missing = list(islice((each for each in unusual if not self._can_print(each)), 5))
            names = listing(f"{each!r} (U+{ord(each):04X})" for each in missing)
            raise SetpressError(
                f"The fonts have no {names}. Leave such characters out, or put a font that "
                "has them in a theme's fonts/ folder and use --theme."
            )
        self._printable.update(unusual)

    def _can_print(self, text: str) -> bool:
        inputs = {"font": self._font, "text": f"x{text}"}
        try:
            typst.compile(
                _PROBE, font_paths=self._press.fonts, sys_inputs=inputs, pdf_standards=["a-2b"], timestamp=0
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
