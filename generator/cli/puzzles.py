"""The commands that need no site: dealing, solving and drawing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import options
from generator.cli.terminal import notice, progress
from generator.errors import counted

if TYPE_CHECKING:
    from generator.art.layout import Layout
    from generator.art.theme import Theme
    from generator.games.figure import Figure
    from generator.puzzles import Puzzle
    from generator.reading.typed import Typed


def _picture_file(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".png", ".svg"):
        raise click.BadParameter(f"the name must end in .png or .svg, unlike '{path}'.")
    return path


@click.command()
@options.dealing
@click.option("--count", type=int, default=1, show_default=True, help="How many puzzles, all different.")
@click.option("--json", "as_json", is_flag=True, help="One puzzle a line, with its answers.")
@click.option(
    "--as", "form", type=click.Choice(["html", "block"], False), help="Print it ready to paste in a blog."
)
@click.option("--image", type=options.FILE, callback=_picture_file, help="Draw the board, as .png or .svg.")
@options.mono
@options.theme
def deal(
    game: str,
    dots: int | None,
    kind: str | None,
    cards: int | None,
    sets: int | None,
    difficulty: str,
    seed: str | None,
    count: int,
    as_json: bool,
    form: str | None,
    image: Path | None,
    mono: bool,
    theme: str | None,
) -> None:
    """Print fresh puzzles.

    The answers are left out, except from JSON: pipe a puzzle to 'setpress solve' for them.
    """
    from generator.dealing.dealer import deal_many
    from generator.dealing.levels import read_levels

    if image and count > 1:
        raise click.UsageError("--image draws one board. Leave out --count.")
    if as_json and form:
        raise click.UsageError("Choose --json or --as, not both.")
    request, seed = (
        options.request(game, dots, kind, cards, sets),
        options.seed_or_random(seed),
    )
    look = None if as_json and not (image or theme) else options.theme_named(theme)
    # Deal them all first: a request that can't be met prints nothing.
    puzzles = list(progress(deal_many(request, read_levels(difficulty), seed, count), count, "Dealing"))
    if look and image:
        from generator.art.layout import board_layout

        _draw(look, puzzles[0], board_layout(puzzles[0]), image, mono)
    if look and not as_json:
        click.echo("\n\n".join(_written(look, puzzles, form, seed, mono)))
    else:
        _print_json([puzzle.as_json() for puzzle in puzzles])


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@options.game
@options.kind
@click.option("--json", "as_json", is_flag=True, help="Print the puzzle as JSON.")
@click.option("--image", type=options.FILE, callback=_picture_file, help="Draw the answers, as .png or .svg.")
@options.mono
@options.theme
def solve(
    file: str,
    game: str,
    dots: int | None,
    kind: str | None,
    as_json: bool,
    image: Path | None,
    mono: bool,
    theme: str | None,
) -> None:
    """Find all sets on a typed board, or the card that would complete one.

    Reads FILE or standard input. Cards are codes (2122), or words (two red striped ovals).
    """
    from generator.art.layout import answers_layout
    from generator.cli.listings import answer_lines
    from generator.dealing import solver
    from generator.puzzles import DEFAULT_KIND, kind_named

    typed = _typed(file, game, dots)
    completions = solver.completions(typed.game, typed.cards)
    asked = (typed.kind or DEFAULT_KIND) if kind is None else kind_named(kind)
    puzzle, unions = solver.solve(DEFAULT_KIND if completions else asked, typed.game, typed.cards)
    look = options.theme_named(theme)
    if image and puzzle.sets:
        _draw(look, puzzle, answers_layout(puzzle), image, mono)
    elif image:
        notice(f"There are no sets to draw, so {image} was not written.")
    if as_json:
        extras = {"unions": unions if puzzle.kind.lists_every_set else [], "completions": completions}
        _print_json([puzzle.as_json() | {key: value for key, value in extras.items() if value}])
    else:
        click.echo("\n".join(answer_lines(look, puzzle, unions, completions, mono=mono)))


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@click.option("-o", "--output", type=options.FILE, required=True, help="A .png, .svg, .pdf or .html file.")
@options.game
@click.option("--columns", type=int, help="Cards in a row.  [default: an even grid]")
@click.option("--mark", metavar="LETTERS", default="", help="Cards to pick out, such as ACF.")
@click.option("--no-letters", is_flag=True, help="Leave out the cards' letters.")
@options.mono
@options.theme
def draw(
    file: str,
    output: Path,
    game: str,
    dots: int | None,
    columns: int | None,
    mark: str,
    no_letters: bool,
    mono: bool,
    theme: str | None,
) -> None:
    """Draw any typed board, with or without sets.

    Reads FILE or standard input, as 'setpress solve' does.
    """
    from generator.files import replace
    from generator.reading.figures import figure_of

    if (format := output.suffix[1:].lower()) not in ("png", "svg", "pdf", "html"):
        raise click.UsageError(f"The output's name must end in .png, .svg, .pdf or .html, unlike '{output}'.")
    figure = figure_of(_typed(file, game, dots), columns, mark, not no_letters)
    replace(output, _drawn(figure, options.theme_named(theme), format, mono))
    click.echo(f"Drew {counted(len(figure.cards), 'card')} in {output}")


@click.command()
@click.option("-o", "--output", type=options.FOLDER, required=True, help="The folder to write to.")
@options.game
@click.option("--format", type=click.Choice(["png", "svg"], False), default="png", show_default=True)
@click.option("--width", type=click.IntRange(28, 2800), default=420, show_default=True, help="In pixels.")
@options.mono
@options.theme
def cards(
    output: Path, game: str, dots: int | None, format: str, width: int, mono: bool, theme: str | None
) -> None:
    """Draw every card, named by its code."""
    from generator.art.png import Painter
    from generator.art.svg import card_svg
    from generator.files import replace
    from generator.games import game_named

    look, its_game = options.theme_named(theme), game_named(game, dots)
    deck, face, describe = (
        its_game.deck.cards,
        look.face(its_game, mono),
        look.sentences(its_game, mono).describe,
    )
    painter = Painter(face)
    for card in progress(deck, len(deck), "Drawing"):
        data = (
            painter.card(card, width)
            if format == "png"
            else card_svg(face, card, describe(card), width).encode()
        )
        replace(output / f"{card}.{format}", data)
    click.echo(f"Drew {counted(len(deck), 'card')} in {output}")


def _typed(file: str, game: str, dots: int | None) -> Typed:
    from generator.files import decode
    from generator.games import game_named
    from generator.reading.typed import MAX_BYTES, check_size, read_board

    source, assumed = "standard input" if file == "-" else file, game_named(game, dots)
    with click.open_file(file, "rb") as stream:
        if stream.isatty():
            notice("Type the cards, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
        data = stream.read(MAX_BYTES + 1)
    check_size(len(data), source)
    typed = read_board(decode(data, source), assumed, source)
    for title in typed.titles:
        notice(f"Took '{title}' as a title.")
    return typed


def _drawn(figure: Figure, theme: Theme, format: str, mono: bool) -> bytes:
    if format == "pdf":
        from generator.paper.drawing import figure_pdf

        return figure_pdf(figure, theme, mono=mono)
    if format == "html":
        from generator.web.embeds.snippet import Snippet
        from generator.web.templates import Templates

        return f"{Snippet(Templates(theme), mono).figure(figure)}\n".encode()
    from generator.art.layout import figure_layout
    from generator.art.pictures import picture

    return picture(theme, figure.game, figure_layout(figure), format, mono=mono)


def _draw(theme: Theme, puzzle: Puzzle, layout: Layout, path: Path, mono: bool) -> None:
    from generator.art.pictures import picture
    from generator.files import replace

    replace(path, picture(theme, puzzle.game, layout, path.suffix[1:].lower(), mono=mono))


def _print_json(puzzles: list[dict[str, object]]) -> None:
    import json

    click.echo("\n".join(map(json.dumps, puzzles)))


def _written(theme: Theme, puzzles: list[Puzzle], form: str | None, seed: str, mono: bool) -> list[str]:
    from generator.cli.listings import block_lines, board_lines

    if form == "html":
        from generator.web.embeds.snippet import Snippet
        from generator.web.templates import Templates

        return list(map(Snippet(Templates(theme), mono).html, puzzles))
    return [
        "\n".join(
            block_lines(each)
            if form
            else board_lines(theme, each, theme.wording.say("solve.seed", seed=repr(seed)), mono=mono)
        )
        for each in puzzles
    ]
