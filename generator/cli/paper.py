"""The commands that make PDFs."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import click
from click.core import ParameterSource

from generator.cli import options
from generator.cli.terminal import notice, progress
from generator.errors import counted

_FRESH_ONLY = ("game", "dots", "kind", "cards", "sets", "difficulty", "seed", "count")

_output = click.option("-o", "--output", type=options.FILE, required=True, help="The PDF to write.")
_PAPERS = "a4, a5, letter, 5x8, 5.5x8.5, 6x9, 7x10, 8x10 or 8.5x11."


@click.command()
@_output
@options.dealing
@click.option("--count", type=int, default=20, show_default=True, help="How many fresh puzzles.")
@click.option("--series", metavar="NAME", help="Print this series' puzzles instead of fresh ones.")
@options.day("--from", "first", help="Its first day.  [default: the start]")
@options.day("--to", "last", help="Its last day.  [default: the newest published]")
@options.config
@click.option("--title", help="For the cover.")
@click.option("--author", default="", help="For the cover.")
@click.option("--paper", metavar="SIZE", help=f"{_PAPERS}  [default: a4; 6x9 with --kdp]")
@click.option(
    "--per-page", type=click.Choice([1, 2, 4, 6]), help="Puzzles to a page.  [default: 2 or 1, by room]"
)
@click.option(
    "--answers", type=click.Choice(["back", "separate", "none"], False), default="back", show_default=True
)
@options.mono
@click.option("--large-print", is_flag=True, help="Text of 16 pt or more, and large cards.")
@click.option("--worksheet", is_flag=True, help="Bare sheets with a line for a name.")
@click.option("--fold", is_flag=True, help="Two pages to a side of the paper, to fold and staple.")
@click.option("--kdp", is_flag=True, help="An interior for Amazon KDP.")
@options.theme
def booklet(
    output: Path,
    game: str,
    dots: int | None,
    kind: str | None,
    cards: int | None,
    sets: int | None,
    difficulty: str,
    seed: str | None,
    count: int,
    series: str | None,
    first: date | None,
    last: date | None,
    config_path: Path,
    title: str | None,
    author: str,
    paper: str | None,
    per_page: int | None,
    answers: str,
    mono: bool,
    large_print: bool,
    worksheet: bool,
    fold: bool,
    kdp: bool,
    theme: str | None,
) -> None:
    """Make a PDF of fresh puzzles, or of a series' archive."""
    from generator.art.theme import load_theme
    from generator.content.config import load_config
    from generator.dealing.levels import read_levels
    from generator.files import replace_all
    from generator.paper import sources
    from generator.paper.booklet import Booklet
    from generator.paper.measure import Style
    from generator.paper.sizes import paper_named

    _check_usage(series, dated=bool(first or last), fold=fold, kdp=kdp)
    size = paper_named(paper or ("6x9" if kdp else "a4"), kdp=kdp)
    style = Style(size, per_page, answers, mono, large_print, worksheet, fold, kdp)
    if series:
        config = load_config(config_path)
        look, today = load_theme(theme or config.theme, config.root), options.today_in(config).date
        items, cover = sources.archive(config, config.series_named(series), first, last, today, look.wording)
        if last and last > today:
            notice(f"The puzzles after {today} aren't published yet, and this booklet gives them away.")
    else:
        look, request = (
            load_theme(theme or "default"),
            options.request(game, dots, kind, cards, sets),
        )
        seed = options.seed_or_random(seed)
        items, cover = sources.fresh(
            request, read_levels(difficulty), seed, count, style, look.wording, progress
        )
    book = Booklet(items, replace(cover, title=title or cover.title, author=author), style, look)
    paths = [output, output.with_stem(f"{output.stem}-answers")]
    replace_all(dict(zip(paths, book.pdfs(), strict=False)))
    pages = book.plan.volumes[0]
    if kdp and (spare := sum(leaf.layout == "notes" for leaf in pages)) > 1:
        notice(f"{spare} pages for notes make up KDP's minimum. More puzzles would fill them.")
    if fold:
        sheets = counted(len(pages) // 4, "sheet")
        notice(f"Print on both sides of {sheets}, flipping on the short edge. Then fold and staple.")
    source = f" from seed {seed!r}" if seed else ""
    beside = f", with answers in {paths[1]}" if answers == "separate" else ""
    click.echo(
        f"Wrote {counted(len(items), 'puzzle')}{source} on {counted(len(pages), 'page')} to {output}{beside}"
    )


@click.command()
@_output
@options.game
@click.option("--paper", default="a4", show_default=True, metavar="SIZE", help=_PAPERS)
@options.mono
@click.option(
    "--cut-file", type=options.FILE, help="Also write a sheet's outlines as SVG, for a laser cutter."
)
@options.theme
def deck(
    output: Path,
    game: str,
    dots: int | None,
    paper: str,
    mono: bool,
    cut_file: Path | None,
    theme: str | None,
) -> None:
    """Make a PDF of a whole deck, to cut out."""
    from generator.files import replace_all
    from generator.games import game_named
    from generator.paper import deck
    from generator.paper.sizes import paper_named

    if cut_file and (cut_file.suffix.lower() != ".svg" or cut_file == output):
        raise click.UsageError("--cut-file needs a name of its own that ends in .svg.")
    look, its_game, sheet = (
        options.theme_named(theme),
        game_named(game, dots),
        deck.sheet_for(paper_named(paper)),
    )
    files = {output: deck.deck_pdf(look, its_game, sheet, mono=mono)}
    replace_all(files | ({cut_file: deck.cut_file(look.face(its_game), sheet)} if cut_file else {}))
    click.echo(f"Wrote {counted(len(its_game.deck.cards), 'card')} to {output}. Print it at actual size.")


def _check_usage(series: str | None, *, dated: bool, fold: bool, kdp: bool) -> None:
    source_of = click.get_current_context().get_parameter_source
    given = [name for name in _FRESH_ONLY if source_of(name) is not ParameterSource.DEFAULT]
    if series and given:
        raise click.UsageError(
            f"--{given[0]} is for fresh puzzles, and --series prints recorded ones. Choose one."
        )
    if dated and not series:
        raise click.UsageError("--from and --to need --series.")
    if fold and kdp:
        raise click.UsageError("KDP binds single pages, so --kdp can't go with --fold.")
