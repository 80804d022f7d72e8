"""The PDFs that `book` and `booklet` write, and what those commands say of them."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.terminal import TerminalProgress, notice
from generator.language.locales import base_of
from generator.paper.book.model import Book
from generator.paper.fitting.plan import PAGES_ON_A_FOLDED_SHEET
from generator.paper.typesetting.printing import print_book
from generator.phrases import counted
from generator.theme.theme import Theme
from generator.workers import Workers
from generator.writing.overwriting import is_ours

_MOST_JOBS = 4  # each takes a few hundred megabytes


class BookFiles:
    """A book, typeset. Saving its `pages` and its `companions` is up to the caller."""

    def __init__(self, book: Book, theme: Theme, output: Path) -> None:
        workers = Workers(min(options.cores(), _MOST_JOBS), TerminalProgress())
        self.printed = print_book(book, theme, workers)
        self._book = book
        self._theme = theme
        self._output = output
        self._answers = output.with_name(f"{output.stem}-answers.pdf")
        self._cover = output.with_name(f"{output.stem}-cover.pdf")
        self._front = output.with_name(f"{output.stem}-front.png")
        self.pages = {output: self.printed.book}
        self.companions: dict[Path, bytes] = {}
        if self.printed.answers:
            self.companions[self._answers] = self.printed.answers
        if self.printed.cover:
            self.companions[self._cover] = self.printed.cover
        if self.printed.front:
            self.companions[self._front] = self.printed.front

    def announce(self, seed: str | None = None) -> None:
        """Once the files are written."""
        style = self._book.style
        printed = self.printed
        for message in printed.notices:
            notice(message)
        for file in (self._answers, self._cover, self._front):
            if file not in self.companions and is_ours(file):
                notice(f"{file} is left from an earlier run, and may not match these pages. Delete it.")
        if style.kdp and printed.notes > 1:
            notice(f"{printed.notes} pages for notes make up KDP's minimum. More puzzles would fill them.")
        language = base_of(self._theme.data["language"])
        if style.kdp and (self._theme.folders[-1] / "languages" / f"{language}.toml").exists():
            notice(
                f"setpress's wording in '{language}' was translated by an AI. KDP asks publishers to declare "
                "such translations, so say so when you set up the book there."
            )
        if style.fold:
            sheets = counted(printed.pages // PAGES_ON_A_FOLDED_SHEET, "sheet")
            notice(f"Print on both sides of {sheets}, flipping on the short edge. Then fold and staple.")
        message = f"Wrote {counted(len(self._book.items), 'puzzle')}"
        if seed is not None:
            message += f" from seed {seed!r}"
        message += f" on {counted(printed.pages, 'page')} to {self._output}"
        if printed.answers:
            message += f", with answers in {self._answers}"
        if printed.cover:
            message += f", with its cover in {self._cover}"
        if printed.front:
            message += f", and its front in {self._front}"
        click.echo(message)
        if printed.key_pages:
            click.echo(f"The answer key takes {counted(printed.key_pages, 'page')}.")
