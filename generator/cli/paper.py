"""The commands that make loose things to print: a column for a newspaper, or a deck."""

from datetime import date
from pathlib import Path

import click

from generator.cli import options
from generator.cli.terminal import TerminalProgress, notice
from generator.content.config import load_config
from generator.errors import SetpressError
from generator.games import game_named
from generator.ledger.series import locked
from generator.paper.book.archive import Archive
from generator.paper.book.sizes import paper_named
from generator.paper.export import export_days
from generator.paper.typesetting.column import ColumnStyle, read_height, read_width
from generator.paper.typesetting.deck import cut_outlines, deck_pdf, sheet_for
from generator.phrases import counted
from generator.writing.overwriting import save


@options.command("setpress export classic -o desk --width 85mm --ink cmyk")
@click.argument("name", metavar="SERIES")
@click.option("-o", "--output", type=options.FOLDER, required=True, help="The folder to write to.")
@options.day("--from", "first", help="The first day.  [default: the latest puzzle's]")
@options.day("--to", "last", help="The last day.  [default: the same as --from]")
@click.option(
    "--width", default="85mm", show_default=True, help="The column's width, such as 120mm or 3.3in."
)
@click.option("--height", help="The exact height of each puzzle, such as 130mm.  [default: as it needs]")
@click.option(
    "--key",
    type=options.one_of("cards", "letters"),
    default="cards",
    show_default=True,
    help="How a solution is given.",
)
@click.option(
    "--format",
    type=options.one_of("pdf", "svg", "png"),
    default="pdf",
    show_default=True,
    help="The files' format.",
)
@click.option(
    "--ink",
    type=options.one_of("rgb", "cmyk", "black"),
    default="rgb",
    show_default=True,
    help="The inks to print in.",
)
@click.option("--qr", is_flag=True, help="Add the day's address, with its QR code.")
@click.option("--blanks", is_flag=True, help="Add a line for each answer.")
@options.config
@options.today
@options.theme
def export(
    name: str,
    output: Path,
    first: date | None,
    last: date | None,
    width: str,
    height: str | None,
    key: str,
    format: str,
    ink: str,
    qr: bool,
    blanks: bool,
    config_path: Path,
    today: date | None,
    theme_name: str | None,
) -> None:
    """Write a series' puzzles for a newspaper.

    Each day gets two files, as wide as the column: one has its puzzle, and the other its solution.
    """
    if ink == "cmyk" and format != "pdf":
        raise click.UsageError(f"{format.upper()} has no CMYK. Use --format pdf, or another --ink.")
    slot = None if height is None else read_height(height)
    style = ColumnStyle(read_width(width), format, ink, has_qr=qr, has_blanks=blanks, height=slot, key=key)
    config = load_config(config_path)
    if qr and not config.base_url:
        raise SetpressError(f"{config_path} has no base_url, and --qr needs the site's address. Add it.")
    series = config.series_named(name)
    today = options.today_in(config, today).date
    with locked(config):
        archive = Archive(config, series, today)
        first = first or min(archive.current_day(), last or today)
        days = archive.days(first, last or first)
        theme = options.theme_of(config, theme_name)
        export_days(archive, days, output, style, theme, options.shapes_given(), notice, TerminalProgress())
    click.echo(f"Wrote {counted(len(days), 'puzzle')}, each with its solution, to {output}")


@options.command("setpress deck -o deck.pdf --game proset")
@options.pdf
@options.game
@click.option("--paper", default="a4", show_default=True, metavar="SIZE", help=options.PAPERS)
@options.mono
@click.option(
    "--cut-file",
    type=options.OutputFile(".svg"),
    help="Also write a sheet's outlines as SVG, for a laser cutter.",
)
@options.theme
def deck(
    output: Path,
    game: str,
    dots: int | None,
    paper: str,
    mono: bool,
    cut_file: Path | None,
    theme_name: str | None,
) -> None:
    """Make a PDF of a whole deck, to cut out."""
    theme = options.theme_named(theme_name)
    its_game = game_named(game, dots)
    sheet = sheet_for(paper_named(paper))
    files = {output: deck_pdf(theme, its_game, sheet, mono=mono)}
    if cut_file:
        files[cut_file] = cut_outlines(theme.face(its_game), sheet)
    save(named=files, inputs=theme.inputs(), report=notice)
    click.echo(f"Wrote {counted(len(its_game.deck.cards), 'card')} to {output}. Print it at actual size.")
