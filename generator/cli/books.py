"""The commands that make books and booklets."""

from __future__ import annotations

import re
from dataclasses import fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from generator.cli import options
from generator.cli.terminal import notice, progress
from generator.errors import SetpressError
from generator.phrases import counted, listing

if TYPE_CHECKING:
    from generator.art.theme import Theme
    from generator.paper.book.model import Book, Style
    from generator.paper.typesetting.printing import Printed

_FRESH_ONLY = ("game", "dots", "kind", "cards", "sets", "difficulty", "seed", "count")
_OPTION = r"(?<= )--(paper|per-page|large-print|fold|worksheet|config|theme)\b"
_MOST_JOBS = 4  # each takes a few hundred megabytes


@click.command()
@click.argument("file", metavar="NAME.toml", type=options.FILE)
@options.language
def book(file: Path) -> None:
    """Make a whole book from one file.

    Writes NAME.pdf, the book's ledger NAME.jsonl and, for KDP, NAME-cover.pdf.
    """
    from generator.content.book_file import book_ledger_path, read_book_file
    from generator.ledger.book import book_locked
    from generator.paper.assembly import assemble

    if file.suffix.lower() != ".toml":
        raise click.UsageError(f"A book's file ends in .toml, unlike '{file}'.")
    book_file = read_book_file(file)
    ledger = book_ledger_path(file)
    output = file.with_suffix(".pdf")
    try:
        with book_locked(ledger):
            made = assemble(book_file, options.language_given(), datetime.now(UTC), notice, progress)
            backups = _backups(output) if made.filled.had_no_ledger else {}
            _write(made.book, made.theme, output, "", backups | {ledger: made.filled.ledger})
    except SetpressError as error:  # here, options are keys
        keys = re.sub(_OPTION, lambda option: option[1].replace("-", "_"), str(error))
        raise SetpressError(keys) from None
    for news in made.filled.news:
        notice(news)
    if backups:
        notice(
            f"{ledger} was missing or empty, so these may not be the puzzles that were printed before. "
            f"The earlier print is kept as {listing(backups)}."
        )
    click.echo(f"Keep {ledger}: it gives a reprint the same puzzles.")


@click.command()
@options.pdf
@options.dealing
@click.option("--count", type=int, default=20, show_default=True, help="How many fresh puzzles.")
@click.option("--series", metavar="NAME", help="Print this series' puzzles instead of fresh ones.")
@options.day("--from", "first", help="Its first day.  [default: the start]")
@options.day("--to", "last", help="Its last day.  [default: the newest published]")
@options.config
@click.option("--title", help="For the cover.")
@click.option("--author", default="", help="For the cover.")
@click.option("--paper", metavar="SIZE", help=f"{options.PAPERS}  [default: a4; 6x9 with --kdp]")
@click.option(
    "--per-page", type=click.Choice([1, 2, 4, 6]), help="Puzzles to a page.  [default: 2 or 1, by room]"
)
@click.option(
    "--answers", type=click.Choice(["back", "separate", "none"], False), default="back", show_default=True
)
@click.option(
    "--key",
    type=click.Choice(["cards", "letters", "reasons"], False),
    default="cards",
    show_default=True,
    help="How the answers are given.",
)
@click.option("--hints", is_flag=True, help="Add a hint for each puzzle, apart from the answers.")
@options.mono
@click.option("--large-print", is_flag=True, help="Text of 16 pt or more, and large cards.")
@click.option("--worksheet", is_flag=True, help="Loose sheets, each with the rule and a line for a name.")
@click.option("--hide-level", is_flag=True, help="Leave out each puzzle's level.")
@click.option("--fold", is_flag=True, help="Two pages to a side of the paper, to fold and staple.")
@click.option("--kdp", is_flag=True, help="An interior for Amazon KDP.")
@options.theme
def booklet(output: Path, title: str | None, author: str, **given: Any) -> None:
    """Make a PDF of fresh puzzles, or of a series' archive."""
    from generator.content.settings import one_line
    from generator.paper.book.sizes import KDP

    _check_usage(given)
    style = _style(given)
    made, theme, source = (_archive if given["series"] else _fresh)(given, style)
    made = replace(made, title=one_line(title or made.title), author=one_line(author))
    printed = _write(made, theme, output, source, {})
    if style.kdp:
        inks = [
            name
            for name, ink in KDP.items()
            if ink.takes(style.paper, printed.pages) and (style.mono or ink.is_colour)
        ]
        fix = "" if style.mono else " Black ink, on white or cream, needs --mono."
        click.echo(f"At KDP this qualifies for {listing(inks, 'or') if inks else 'no ink'}.{fix}")


def _backups(output: Path) -> dict[Path, bytes]:
    """Copies of a book's PDFs, under names that no earlier copy has."""
    from generator.files import unused_name

    backups = {}
    for ending in ("", "-answers", "-cover"):
        pdf = output.with_stem(output.stem + ending)
        if pdf.is_file():
            backups[unused_name(pdf.with_stem(f"{pdf.stem}-backup"))] = pdf.read_bytes()
    return backups


def _style(given: dict[str, Any]) -> Style:
    from generator.paper.book.model import Style
    from generator.paper.book.sizes import paper_named

    kdp = "white" if given["kdp"] else None  # which has the widest limits
    paper = paper_named(given["paper"], kdp=kdp)
    chosen = {each.name: given[each.name] for each in fields(Style) if each.name in given}
    return replace(Style(**chosen), paper=paper, kdp=kdp)


def _fresh(given: dict[str, Any], style: Style) -> tuple[Book, Theme, str]:
    from generator.dealing.levels import read_levels
    from generator.paper.booklet import fresh_booklet

    theme, seed = options.theme_named(given["theme"]), options.seed_or_random(given["seed"])
    request = options.request(*(given[name] for name in ("game", "dots", "kind", "cards", "sets")))
    made = fresh_booklet(
        request, read_levels(given["difficulty"]), seed, given["count"], style, theme, progress
    )
    return made, theme, f" from seed {seed!r}"


def _archive(given: dict[str, Any], style: Style) -> tuple[Book, Theme, str]:
    from generator.content.config import load_config
    from generator.paper.book.archive import Archive
    from generator.paper.booklet import archive_booklet

    config = load_config(given["config_path"])
    theme = options.theme_of(config, given["theme"])
    archive = Archive(config, config.series_named(given["series"]), options.today_in(config).date)
    days = archive.days(given["first"], given["last"])
    made = archive_booklet(archive, days, style, theme)
    archive.warn_of_spoilers(days, notice)
    return made, theme, ""


def _write(made: Book, theme: Theme, output: Path, source: str, ledger: dict[Path, bytes]) -> Printed:
    """Only a book, which has a ledger, gets a cover."""
    from generator.files import replace_all
    from generator.paper.typesetting.printing import print_book
    from generator.workers import Workers

    style, workers = made.style, Workers(min(options.cores(), _MOST_JOBS), progress)
    printed = print_book(made, theme, workers, with_cover=bool(style.kdp and ledger))
    answers, cover = (output.with_stem(f"{output.stem}-{part}") for part in ("answers", "cover"))
    files = dict(zip([output, answers], printed.volumes, strict=False)) | (
        {cover: printed.cover} if printed.cover else {}
    )
    replace_all(ledger | files)
    for stale in (path for path in (answers, cover) if path not in files and path.exists()):
        notice(f"{stale} is left from an earlier run, and may not match these pages. Delete it.")
    if style.kdp and printed.notes > 1:
        notice(f"{printed.notes} pages for notes make up KDP's minimum. More puzzles would fill them.")
    if style.fold:
        sheets = counted(printed.pages // 4, "sheet")
        notice(f"Print on both sides of {sheets}, flipping on the short edge. Then fold and staple.")
    beside = "".join(
        f", with {what} in {path}"
        for what, path in [("answers", answers), ("its cover", cover)]
        if path in files
    )
    puzzles, pages = counted(len(made.items), "puzzle"), counted(printed.pages, "page")
    click.echo(f"Wrote {puzzles}{source} on {pages} to {output}{beside}")
    return printed


def _check_usage(given: dict[str, Any]) -> None:
    source_of = click.get_current_context().get_parameter_source
    fresh = [name for name in _FRESH_ONLY if source_of(name) is not ParameterSource.DEFAULT]
    if given["series"] and fresh:
        raise click.UsageError(
            f"--{fresh[0]} is for fresh puzzles, and --series prints recorded ones. Choose one."
        )
    if (given["first"] or given["last"]) and not given["series"]:
        raise click.UsageError("--from and --to need --series.")
    if given["fold"] and given["kdp"]:
        raise click.UsageError("KDP binds single pages, so --kdp can't go with --fold.")
