"""The commands that need no site: dealing, solving and drawing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import options
from generator.cli.terminal import notice, progress
from generator.errors import counted

if TYPE_CHECKING:
    from generator.art.faces import Face
    from generator.art.layout import Layout
    from generator.games import Group
    from generator.puzzles.puzzle import Puzzle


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
    from generator.games import game_named
    from generator.puzzles.dealer import deal_many
    from generator.puzzles.difficulty import read_level
    from generator.puzzles.request import request_for

    if image and count > 1:
        raise click.UsageError("--image draws one board. Leave out --count.")
    if as_json and form:
        raise click.UsageError("Choose --json or --as, not both.")
    request, seed = request_for(game_named(game, dots), cards, sets), options.seed_or_random(seed)
    face = None if as_json and not (image or theme) else options.face_for(request.game, theme, mono)
    # Deal them all first: a request that can't be met prints nothing.
    puzzles = list(progress(deal_many(request, read_level(difficulty), seed, count), count, "Dealing"))
    if face and image:
        from generator.art.layout import board_layout

        _draw(face, board_layout(puzzles[0]), image)
    if face and not as_json:
        click.echo("\n\n".join(map(_writer(form, face, seed), puzzles)))
    else:
        _print_json([puzzle.as_json() for puzzle in puzzles])


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@options.game
@click.option("--json", "as_json", is_flag=True, help="Print the puzzle as JSON.")
@click.option("--image", type=options.FILE, callback=_picture_file, help="Draw the answers, as .png or .svg.")
@options.mono
@options.theme
def solve(
    file: str, game: str, dots: int | None, as_json: bool, image: Path | None, mono: bool, theme: str | None
) -> None:
    """Find all sets on a typed board.

    Reads FILE or standard input. Cards are codes (2122), or words (two red striped ovals).
    """
    from generator.art.layout import answers_layout
    from generator.files import decode
    from generator.games import game_named
    from generator.puzzles import solver
    from generator.puzzles.typed import MAX_BYTES, check_size, read_board

    source, rules = "standard input" if file == "-" else file, game_named(game, dots)
    with click.open_file(file, "rb") as stream:
        if stream.isatty():
            notice("Type the cards, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
        data = stream.read(MAX_BYTES + 1)
    check_size(len(data), source)
    typed = read_board(decode(data, source), rules, source)
    for title in typed.titles:
        notice(f"Took '{title}' as a title.")
    puzzle, unions = solver.solve(typed.game, typed.cards)
    face = options.face_for(typed.game, theme, mono)
    if image and puzzle.sets:
        _draw(face, answers_layout(puzzle), image)
    elif image:
        notice(f"There are no sets to draw, so {image} was not written.")
    if as_json:
        _print_json([puzzle.as_json() | ({"unions": unions} if unions else {})])
    else:
        click.echo("\n".join(_answer_lines(face, puzzle, unions)))


@click.command()
@click.option("-o", "--output", type=options.FOLDER, required=True, help="The folder to write to.")
@options.game
@click.option("--format", "kind", type=click.Choice(["png", "svg"], False), default="png", show_default=True)
@click.option("--width", type=click.IntRange(28, 2800), default=420, show_default=True, help="In pixels.")
@options.mono
@options.theme
def cards(
    output: Path, game: str, dots: int | None, kind: str, width: int, mono: bool, theme: str | None
) -> None:
    """Draw every card, named by its code."""
    from generator.art.png import Painter
    from generator.art.svg import card_svg
    from generator.files import replace
    from generator.games import game_named

    face = options.face_for(game_named(game, dots), theme, mono)
    deck, painter = face.game.deck, Painter(face)
    for card in progress(deck, len(deck), "Drawing"):
        data = painter.card(card, width) if kind == "png" else card_svg(face, card, width).encode()
        replace(output / f"{card}.{kind}", data)
    click.echo(f"Drew {counted(len(deck), 'card')} in {output}")


def _draw(face: Face, layout: Layout, path: Path) -> None:
    from generator.art.pictures import picture
    from generator.files import replace

    replace(path, picture(face, layout, path.suffix[1:].lower()))


def _print_json(puzzles: list[dict[str, object]]) -> None:
    import json

    click.echo("\n".join(map(json.dumps, puzzles)))


def _writer(form: str | None, face: Face, seed: str) -> Callable[[Puzzle], str]:
    if form == "html":
        from generator.web.snippets import Snippets
        from generator.web.templates import Templates

        return Snippets(Templates(face.theme), face.mono).html
    return lambda puzzle: "\n".join(_block_lines(puzzle) if form else _board_lines(face, puzzle, seed))


def _block_lines(puzzle: Puzzle) -> list[str]:
    """Cards and not a seed, so that no later release changes the puzzle."""
    return ["```setpress", f"game: {puzzle.game}", f"sets: {len(puzzle.sets)}", " ".join(puzzle.cards), "```"]


def _board_lines(face: Face, puzzle: Puzzle, seed: str) -> Iterator[str]:
    """Laid out so that `solve` reads it back."""
    from generator.puzzles.puzzle import letter

    say = face.words.say
    task, level = say("puzzle.task", len(puzzle.sets)), say("puzzle.difficulty", puzzle.difficulty)
    yield f"# {task} {level}. Seed {seed!r}."
    yield f"# game: {puzzle.game}"
    width = max(map(len, puzzle.cards))
    for position, card in enumerate(puzzle.cards):
        yield f"{letter(position)}: {card:{width}}  # {face.describe(card)}"


def _answer_lines(face: Face, puzzle: Puzzle, unions: list[Group]) -> Iterator[str]:
    from generator.puzzles.puzzle import letter, letters

    yield f"{counted(len(puzzle.sets), 'set')} among {counted(len(puzzle.cards), 'card')}."
    for number, group in enumerate(puzzle.sets, 1):
        yield f"\nSet {number}: {letters(group)}"
        for position, card in zip(group, puzzle.cards_of(group), strict=True):
            yield f"  {letter(position)}: {card}, {face.describe(card)}"
        yield f"  Why: {face.explain(puzzle.cards_of(group))}"
    if unions:
        yield "\nAlso even, but only as a union of smaller sets:"
        yield from (f"  {letters(group)}" for group in unions)
