"""The command that makes a whole book from its file."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import click

from generator.cli import options
from generator.cli.pdf_files import BookFiles
from generator.cli.terminal import TerminalProgress, notice
from generator.content.book_file import book_ledger_path, read_book_file
from generator.errors import SetpressError
from generator.ledger.book import book_locked
from generator.paper.assembly import assemble
from generator.writing.overwriting import save


@options.command("setpress book mybook/book.toml")
@click.argument("file", metavar="NAME.toml", type=options.FILE)
@click.option(
    "--force", is_flag=True, help="Deal new puzzles in the place of those that the ledger has lost."
)
@options.theme
def book(file: Path, force: bool, theme_name: str | None) -> None:
    """Make a whole book from one file.

    Writes the pages to NAME.pdf, and records the puzzles in NAME.jsonl. A book with a cover also gets
    NAME-front.png, and a book for KDP gets NAME-cover.pdf. 'setpress init --book' writes a sample.
    """
    if file.suffix.lower() != ".toml":
        raise click.UsageError(f"A book's file ends in .toml, unlike '{file}'.")
    try:
        _make(file, theme_name, force)
    except SetpressError as error:
        raise error.with_keys() from None


def _make(file: Path, theme_name: str | None, force: bool) -> None:
    book_file = read_book_file(file)
    book_file = replace(
        book_file, theme=theme_name or book_file.theme, shapes=options.shapes_given() or book_file.shapes
    )
    ledger = book_ledger_path(file)
    with book_locked(ledger):
        made = assemble(
            book_file, options.language_given(), datetime.now(UTC), notice, TerminalProgress(), force=force
        )
        pdfs = BookFiles(made.book, made.theme, file.with_suffix(".pdf"))
        save(
            records={ledger: made.filled.ledger},
            unnamed=pdfs.pages | pdfs.companions,
            inputs=[*book_file.inputs, *made.book.pictures, *made.theme.inputs()],
            report=notice,
            keeps_earlier=made.filled.may_differ,
        )
    pdfs.announce()
    for news in made.filled.news:
        notice(news)
    click.echo(f"Keep {ledger}: it gives a reprint the same puzzles.")
