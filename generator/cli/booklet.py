"""The command that makes a booklet."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

import click
from click.core import ParameterSource

from generator.cli import options
from generator.cli.pdf_files import BookFiles
from generator.cli.terminal import TerminalProgress, notice
from generator.content.config import load_config
from generator.content.settings import one_line
from generator.errors import Option
from generator.games import game_named
from generator.paper.book.archive import Archive
from generator.paper.book.model import Book, Style
from generator.paper.book.sizes import KDP, MOST_LENIENT_STOCK, paper_named
from generator.paper.booklet import archive_booklet, fresh_booklet
from generator.paper.lesson import lesson_book
from generator.phrases import listing
from generator.theme.theme import Theme
from generator.writing.overwriting import save

_LESSON_OPTIONS = {
    "output",
    "lesson",
    "game",
    "dots",
    "seed",
    "title",
    "author",
    "paper",
    "answers",
    "mono",
    "worksheet",
    "theme_name",
}
_LESSON_PAPERS = ("a4", "letter", "8.5x11")


class _ArchiveOptions(NamedTuple):
    series: str | None
    first: date | None
    last: date | None
    config_path: Path


class _StyleOptions(NamedTuple):
    paper: str | None
    per_page: int | None
    answers: str
    key: str | None
    hints: bool
    mono: bool
    large_print: bool
    worksheet: bool
    hide_level: bool
    fold: bool
    kdp: bool

    def style(self) -> Style:
        stock = MOST_LENIENT_STOCK if self.kdp else None
        return Style(
            paper=paper_named(self.paper, kdp=stock),
            per_page=self.per_page,
            answers=self.answers,
            key=self.key,
            hints=self.hints,
            mono=self.mono,
            large_print=self.large_print,
            worksheet=self.worksheet,
            hide_level=self.hide_level,
            fold=self.fold,
            kdp=stock,
        )


@options.command("setpress booklet -o class.pdf --count 12 --mono --worksheet")
@options.pdf
@options.dealing
@click.option("--count", type=int, default=20, show_default=True, help="How many puzzles to deal.")
@click.option("--lesson", is_flag=True, help="Sheets of exercises that teach the game, with their key apart.")
@click.option("--series", metavar="NAME", help="Print this series' puzzles instead of fresh ones.")
@options.day("--from", "first", help="The series' first day to print.  [default: the start]")
@options.day("--to", "last", help="The series' last day to print.  [default: the newest published]")
@options.config
@options.gathered("archive", _ArchiveOptions)
@click.option("--title", help="A title for the cover.")
@click.option("--author", default="", help="A name for the cover.")
@click.option("--paper", metavar="SIZE", help=f"{options.PAPERS}  [default: a4; 6x9 with --kdp]")
@click.option(
    "--per-page",
    type=click.Choice([1, 2, 4, 6]),
    help="Puzzles to a page.  [default: 2 if they fit well, else 1]",
)
@click.option(
    "--answers",
    type=options.one_of("back", "separate", "none"),
    default="back",
    show_default=True,
    help="Where the answers go.",
)
@click.option(
    "--key",
    type=options.one_of("cards", "letters", "reasons", "method"),
    help="How the answers are given.  [default: cards; letters in large print]",
)
@click.option("--hints", is_flag=True, help="Add a hint for each puzzle, apart from the answers.")
@options.mono
@click.option("--large-print", is_flag=True, help="Text of 16 pt or more, and large cards.")
@click.option("--worksheet", is_flag=True, help="Loose sheets, each with the rule and a line for a name.")
@click.option("--hide-level", is_flag=True, help="Leave out each puzzle's level.")
@click.option("--fold", is_flag=True, help="Two pages to a side of the paper, to fold and staple.")
@click.option("--kdp", is_flag=True, help="Follow Amazon KDP's rules for a book's pages.")
@options.gathered("looks", _StyleOptions)
@options.theme
def booklet(
    output: Path,
    dealing: options.Dealing,
    count: int,
    lesson: bool,
    archive: _ArchiveOptions,
    title: str | None,
    author: str,
    looks: _StyleOptions,
    theme_name: str | None,
) -> None:
    """Make a PDF booklet of puzzles.

    The puzzles are fresh, unless --series takes them from your site.
    """
    _check_usage(archive, looks)
    style = looks.style()
    seed = None
    if lesson:
        style = _lesson_style(style)
        theme = options.theme_named(theme_name)
        seed = dealing.seed_or_random()
        book = lesson_book(game_named(dealing.game, dealing.dots), seed, style, theme)
    elif archive.series:
        book, theme = _from_archive(archive.series, archive, style, theme_name)
    else:
        theme = options.theme_named(theme_name)
        seed = dealing.seed_or_random()
        book = fresh_booklet(
            dealing.request(), dealing.levels(), seed, count, style, theme, TerminalProgress()
        )
    book = replace(book, title=one_line(title or book.title), author=one_line(author))
    pdfs = BookFiles(book, theme, output)
    inputs = [archive.config_path, *theme.inputs()]
    save(named=pdfs.pages, unnamed=pdfs.companions, inputs=inputs, report=notice)
    pdfs.announce(seed)
    if style.kdp:
        click.echo(_inks_at_kdp(style, pdfs.printed.pages))


def _lesson_style(asked: Style) -> Style:
    """In black alone, so that it photocopies well."""
    context = click.get_current_context()
    given = {
        name for name in context.params if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    }
    strays = given - _LESSON_OPTIONS
    if strays:
        raise click.UsageError(
            f"A lesson has its own sheets, so --lesson can't go with {Option(min(strays))}."
        )
    if asked.paper not in _LESSON_PAPERS:
        raise click.UsageError(f"A lesson needs large paper. Choose {listing(_LESSON_PAPERS, 'or')}.")
    answers = asked.answers if "answers" in given else "separate"
    return Style(paper=asked.paper, per_page=2, answers=answers, mono=True, worksheet=True, hide_level=True)


def _check_usage(archive: _ArchiveOptions, looks: _StyleOptions) -> None:
    context = click.get_current_context()
    for name in (*options.Dealing._fields, "count"):
        if archive.series and context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(
                f"--{name} is for fresh puzzles, and --series prints recorded ones. Choose one."
            )
    if (archive.first or archive.last) and not archive.series:
        raise click.UsageError("--from and --to need --series.")
    if looks.fold and looks.kdp:
        raise click.UsageError("KDP binds single pages, so --kdp can't go with --fold.")


def _from_archive(
    series: str, given: _ArchiveOptions, style: Style, theme_name: str | None
) -> tuple[Book, Theme]:
    """The booklet, and the site's theme."""
    config = load_config(given.config_path)
    theme = options.theme_of(config, theme_name)
    archive = Archive(config, config.series_named(series), options.today_in(config).date)
    days = archive.days(given.first, given.last)
    book = archive_booklet(archive, days, style, theme, options.shapes_given())
    archive.warn_of_spoilers(days, notice)
    return book, theme


def _inks_at_kdp(style: Style, pages: int) -> str:
    names = [
        name
        for name, stock in KDP.items()
        if stock.takes(style.paper, pages) and (style.mono or stock.is_colour)
    ]
    message = f"At KDP this qualifies for {listing(names, 'or') if names else 'no ink'}."
    if not style.mono:
        message += " Black ink, on white or cream, needs --mono."
    return message
