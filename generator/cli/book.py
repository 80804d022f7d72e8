"""The command that makes a whole book from its file."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import click

from generator.cli import options
from generator.cli.terminal import notice, progress
from generator.errors import SetpressError


@options.command("setpress book mybook/book.toml")
@click.argument("file", metavar="NAME.toml", type=options.FILE)
@options.theme
def book(file: Path, theme_name: str | None) -> None:
    """Make a whole book from one file.

    Writes the pages to NAME.pdf, and records the puzzles in NAME.jsonl. A book with a cover also gets
    NAME-front.png, and a book for KDP gets NAME-cover.pdf. 'setpress init --book' writes a sample.
    """
    if file.suffix.lower() != ".toml":
        raise click.UsageError(f"A book's file ends in .toml, unlike '{file}'.")
    try:
        _make(file, theme_name)
    except SetpressError as error:
        raise error.with_keys() from None


def _make(file: Path, theme_name: str | None) -> None:
    from generator.cli.pdf_files import BookFiles
    from generator.content.book_file import book_ledger_path, read_book_file
    from generator.files import replace_all
    from generator.ledger.book import book_locked
    from generator.paper.assembly import assemble
    from generator.phrases import listing

    book_file = read_book_file(file)
    book_file = replace(
        book_file, theme=theme_name or book_file.theme, shapes=options.shapes_given() or book_file.shapes
    )
    ledger = book_ledger_path(file)
    with book_locked(ledger):
        made = assemble(book_file, options.language_given(), datetime.now(UTC), notice, progress)
        pdfs = BookFiles(made.book, made.theme, file.with_suffix(".pdf"))
        backups = pdfs.backups() if made.filled.had_no_ledger else {}
        replace_all(backups | {ledger: made.filled.ledger} | pdfs.contents)
    pdfs.announce()
    for news in made.filled.news:
        notice(news)
    if backups:
        notice(
            f"{ledger} was missing or empty, so these may not be the puzzles that were printed before. "
            f"The earlier print is kept as {listing(backups)}."
        )
    click.echo(f"Keep {ledger}: it gives a reprint the same puzzles.")
