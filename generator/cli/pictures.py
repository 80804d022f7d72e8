"""The commands that draw cards."""

from pathlib import Path

import click

from generator.art.layout import figure_layout
from generator.art.png import Painter
from generator.art.svg import card_svg
from generator.cli import options
from generator.cli.terminal import TerminalProgress, notice
from generator.games import game_named
from generator.games.figure import Figure
from generator.phrases import counted
from generator.reading.figures import Arrangement, figure_of
from generator.theme.theme import Theme
from generator.writing.overwriting import save


@options.command("echo 1311 2222 3133 | setpress draw -o line.png --layout map")
@options.board_file
@click.option(
    "-o",
    "--output",
    type=options.OutputFile(".png", ".svg", ".pdf", ".html"),
    required=True,
    help="A .png, .svg, .pdf or .html file.",
)
@options.game
@click.option(
    "--layout",
    type=options.one_of("grid", "map"),
    default="grid",
    show_default=True,
    help="A map puts each card at its place in the whole deck.",
)
@click.option("--columns", type=int, help="Cards in a row.  [default: an even grid]")
@click.option("--mark", metavar="CARDS", default="", help="Cards to pick out, such as ACF or '1111 2122'.")
@click.option("--letters/--no-letters", default=None, help="Letter the cards.  [default: except on a map]")
@click.option("--title", metavar="TEXT", help="A caption.")
@options.mono
@options.theme
def draw(
    file: str,
    output: Path,
    game: str,
    dots: int | None,
    layout: str,
    columns: int | None,
    mark: str,
    letters: bool | None,
    title: str | None,
    mono: bool,
    theme_name: str | None,
) -> None:
    """Draw a figure of the cards that you type.

    Reads FILE or standard input, as 'setpress solve' does. Type ? for a card to be guessed, and _ for an
    empty place.
    """
    typed = options.typed_board(file, game, dots, is_figure=True)
    figure = figure_of(typed, Arrangement(layout, columns, mark, letters, title))
    theme = options.theme_named(theme_name)
    data = _drawn(figure, theme, options.format_of(output), mono)
    save(named={output: data}, inputs=[Path(file), *theme.inputs()], report=notice)
    click.echo(f"Drew {counted(len(figure.cards), 'card')} in {output}")


@options.command("setpress cards -o pictures --format svg")
@click.option("-o", "--output", type=options.FOLDER, required=True, help="The folder to write to.")
@options.game
@click.option(
    "--format",
    type=options.one_of("png", "svg"),
    default="png",
    show_default=True,
    help="The pictures' format.",
)
@click.option(
    "--width",
    type=click.IntRange(28, 2800),
    default=420,
    show_default=True,
    help="A card's width, in pixels.",
)
@options.mono
@options.theme
def cards(
    output: Path, game: str, dots: int | None, format: str, width: int, mono: bool, theme_name: str | None
) -> None:
    """Draw every card of a deck.

    Each goes in a file of its own, named by the card's code.
    """
    theme = options.theme_named(theme_name)
    its_game = game_named(game, dots)
    deck = its_game.deck.cards
    face = theme.face(its_game, mono)
    sentences = theme.sentences(its_game, mono)
    painter = Painter(face)
    files = {}
    for card in TerminalProgress()(deck, len(deck), "Drawing"):
        if format == "png":
            data = painter.card(card, width)
        else:
            data = card_svg(face, card, sentences.describe(card), width).encode()
        files[output / f"{card}.{format}"] = data
    save(unnamed=files, inputs=theme.inputs(), report=notice)
    click.echo(f"Drew {counted(len(deck), 'card')} in {output}")


def _drawn(figure: Figure, theme: Theme, format: str, mono: bool) -> bytes:
    """Typst and the templates are slow to import, so only the formats that need them do."""
    if format == "pdf":
        from generator.paper.typesetting.figure import figure_pdf

        return figure_pdf(figure, theme, mono=mono)
    if format == "png" and figure.title:
        from generator.paper.typesetting.figure import captioned_png

        return captioned_png(figure, theme, mono=mono)
    if format == "html":
        from generator.embeds.snippet import Snippet
        from generator.markup.templating import Templates

        return f"{Snippet(Templates(theme), mono).figure(figure)}\n".encode()
    return theme.picture(figure.game, figure_layout(figure), format, mono=mono)
