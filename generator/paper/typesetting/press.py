"""Running Typst, in a folder that holds the theme's layouts and the pictures that they show."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple, cast

import typst
from PIL import Image

from generator.errors import SetpressError
from generator.paper.typesetting.pdfs import inked

_FINEST_PPI = 600
_COARSEST_PPI = 150
_SKETCH_PPI = 10  # for finding a page's size
_MOST_PIXELS = 30_000_000

_OUR_ASSERTION = "assertion failed: "  # how a layout reports text that does not fit
_PLACE = re.compile(r"(?P<file>[^\s/\\]+\.typ):(?P<line>\d+)")
_PROBE = b"#set text(font: sys.inputs.font)\n#sys.inputs.text"
_DOCUMENTS_REMEMBERED = 10  # by Typst's cache


class Job(NamedTuple):
    layout: str  # its file's name
    data: str  # as JSON


class Typeset(NamedTuple):
    pdf: bytes
    cut_titles: list[str]  # that were too long for their line


class Raster(NamedTuple):
    png: bytes
    ppi: int


@dataclass
class Press:
    folder: Path
    sources: dict[str, Path]  # where each layout in the folder was copied from
    font_folders: list[Path]
    ink: str

    def __reduce__(self) -> tuple[Any, ...]:
        """A job's data is a file in the folder, so each worker process needs a folder of its own."""
        return _in_own_folder, (self.folder, self.sources, self.font_folders, self.ink)

    @cached_property
    def fonts(self) -> typst.Fonts:
        return typst.Fonts(include_system_fonts=False, font_paths=self.font_folders)

    def __call__(self, job: Job) -> Typeset:
        """This is the task that workers are given."""
        with self._compiler(job) as compiler:
            return self._typeset(compiler)

    def svg(self, job: Job) -> bytes:
        """The layout must make one page."""
        with self._compiler(job) as compiler:
            return cast(bytes, compiler.compile(format="svg"))

    def png(self, job: Job) -> Raster:
        """The layout must make one page. A large one is drawn less finely, to bound the memory."""
        with self._compiler(job) as compiler:
            sketch = cast(bytes, compiler.compile(format="png", ppi=_SKETCH_PPI))
            width, height = Image.open(BytesIO(sketch)).size
            affordable = int(_SKETCH_PPI * sqrt(_MOST_PIXELS / (width * height)))
            if affordable < _COARSEST_PPI:
                raise SetpressError(
                    f"A PNG of {width / _SKETCH_PPI:.0f} by {height / _SKETCH_PPI:.0f} inches would be "
                    "too large. Choose a smaller --width, or --format pdf."
                )
            ppi = min(_FINEST_PPI, affordable)
            return Raster(cast(bytes, compiler.compile(format="png", ppi=ppi)), ppi)

    def png_at(self, job: Job, ppi: float) -> bytes:
        """The layout must make one page."""
        with self._compiler(job) as compiler:
            return cast(bytes, compiler.compile(format="png", ppi=ppi))

    def marked_pdf(self, job: Job) -> tuple[Typeset, list[Any]]:
        """With the values of the layout's metadata that are labelled `<mark>`."""
        with self._compiler(job) as compiler:
            return self._typeset(compiler), json.loads(compiler.query("<mark>", field="value"))

    def empty_cache(self) -> None:
        """Free the memory in which Typst remembers its work on the latest documents.

        The library has no call for that, but it forgets whatever its last few documents didn't use. So it is
        given that many empty ones. tests/paper/test_memory.py fails if this stops working.
        """
        for _ in range(_DOCUMENTS_REMEMBERED + 1):
            typst.compile(b" ", font_paths=self.fonts)

    def can_print(self, text: str, font: str) -> bool:
        """Typst prints a missing character as a blank box, except in PDF/A, which forbids that."""
        inputs = {"font": font, "text": f"x{text}"}  # after a letter, so that an accent has one to sit on
        try:
            typst.compile(
                _PROBE, font_paths=self.fonts, sys_inputs=inputs, pdf_standards=["a-2b"], timestamp=0
            )
        except typst.TypstError as error:
            return "could not be displayed" not in error.message
        except UnicodeEncodeError:
            return False
        return True

    @contextmanager
    def _compiler(self, job: Job) -> Iterator[typst.Compiler]:
        (self.folder / "data.json").write_text(job.data, "utf-8")
        try:
            yield typst.Compiler(self.folder / job.layout, root=self.folder, font_paths=self.fonts)
        except typst.TypstError as error:
            raise SetpressError(self._explained(error)) from None

    def _typeset(self, compiler: typst.Compiler) -> Typeset:
        pdf = inked(cast(bytes, compiler.compile(pdf_tags=False)), self.ink)
        return Typeset(pdf, json.loads(compiler.query("<cut>", field="value")))

    def _explained(self, error: typst.TypstError) -> str:
        """Typst's message, with the theme's own file in place of our copy of it."""
        if error.message.startswith(_OUR_ASSERTION):
            return error.message.removeprefix(_OUR_ASSERTION)
        place = _PLACE.search(error.diagnostic)
        where = "The print layout"
        if place:
            where = f"{self.sources.get(place['file'], place['file'])}, line {place['line']}"
        return (
            f"{where}: {error.message}. If your theme has layouts from an earlier release, delete them, or "
            "copy them afresh and make your changes again. Otherwise correct the layout."
        )


def _in_own_folder(folder: Path, sources: dict[str, Path], font_folders: list[Path], ink: str) -> Press:
    own = folder.with_name(str(os.getpid()))
    shutil.copytree(folder, own)
    return Press(own, sources, font_folders, ink)
