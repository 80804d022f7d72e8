"""A booklet: the book of one section that a command line describes."""

import shlex
from dataclasses import fields
from datetime import date

from generator.art.shapes.shape_set import CLASSIC
from generator.content.settings import one_line
from generator.dealing.dealer import deal_many
from generator.dealing.levels import ALL, Levels, levels_key
from generator.errors import Option
from generator.paper.book.archive import Archive
from generator.paper.book.model import Book, Item, Section, Style, check_count
from generator.paper.book.samples import with_worked_puzzles
from generator.paper.fitting.sections import check_fits
from generator.puzzles import Request
from generator.theme.theme import Theme
from generator.version import VERSION
from generator.workers import Progress

Options = dict[str, object]  # the values of a command's options, with None for one that is left out


def fresh_booklet(
    request: Request, levels: Levels, seed: str, count: int, style: Style, theme: Theme, progress: Progress
) -> Book:
    check_count(count)
    check_fits(request, style)  # refuse before the wait, not after
    origin = theme.wording.say("booklet.seed", seed=one_line(seed))
    puzzles = progress(
        deal_many(request, levels or ALL, seed, count, watch=progress.searching), count, "Dealing"
    )
    items = [Item(puzzle) for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.difficulty or 0)]
    options: Options = {
        "seed": seed,
        "game": request.game.name,
        "dots": request.game.dots,
        "kind": request.kind.stored_name,
        "cards": request.cards,
        "sets": request.sets if request.kind.lists_every_set else None,
        "difficulty": levels_key(levels) if levels else None,
        "count": count,
        "shapes": None if theme.shapes is CLASSIC else theme.shapes.name,
    }
    title = theme.wording.say(request.kind.key("title"))
    return _booklet(title, items, options, style, theme, span="", origin=origin)


def archive_booklet(
    archive: Archive, days: list[date], style: Style, theme: Theme, shapes: str | None
) -> Book:
    """The booklet never prints the site's seed, from which a reader could deal its future puzzles."""
    say = theme.wording.say
    items = archive.items(days, theme.wording, shapes)
    span = items[0].date
    if len(items) > 1:
        span = say("booklet.span", first=items[0].date, last=items[-1].date)
    title = say("booklet.archive_title", site=archive.config.title, series=archive.series.title)
    options: Options = {"series": archive.series.name, "from": days[0], "to": days[-1], "shapes": shapes}
    return _booklet(title, items, options, style, theme, span=span, origin=span)


def _booklet(
    title: str, items: list[Item], options: Options, style: Style, theme: Theme, *, span: str, origin: str
) -> Book:
    say = theme.wording.say
    game = theme.sentences(items[0].puzzle.game).title
    reprint = say("booklet.reprint", version=VERSION, command=_command(options, style, theme))
    book = Book(
        title=title,
        sections=(Section("", tuple(items)),),
        style=style,
        subtitle=say("booklet.subtitle", len(items), game=game),
        span=span,
        origin=origin,
        colophon=() if style.kdp else (reprint,),  # a buyer has no use for the command
    )
    return with_worked_puzzles(book)


def _command(options: Options, style: Style, theme: Theme) -> str:
    """A command that makes the same booklet.

    Of the language and the style, it names only what isn't the default.
    """
    options = dict(options)
    if theme.data["language"] != "en":
        options["language"] = theme.data["language"]
    for field in fields(style):
        if getattr(style, field.name) != field.default:
            options[field.name] = getattr(style, field.name)
    words = ["setpress", "booklet"]
    for name, value in options.items():
        if value is None:
            continue
        words.append(str(Option(name)))
        if value is not True:
            words.append(str(value))
    return shlex.join(words)
