"""A booklet: the book of one section that a command line describes."""

import shlex
from collections.abc import Mapping
from dataclasses import fields
from datetime import date

from generator.art.theme import Theme
from generator.content.settings import one_line
from generator.dealing.dealer import deal_many
from generator.dealing.levels import ALL, Levels, levels_key
from generator.paper.book.archive import Archive
from generator.paper.book.model import Book, Item, Section, Style, check_count
from generator.paper.fitting.sections import check_fits
from generator.puzzles import Request
from generator.version import VERSION
from generator.workers import Progress


def fresh_booklet(
    request: Request, levels: Levels, seed: str, count: int, style: Style, theme: Theme, progress: Progress
) -> Book:
    check_count(count)
    check_fits(request, style)  # refuse before the wait, not after
    origin = theme.wording.say("booklet.seed", seed=one_line(seed))
    puzzles = progress(deal_many(request, levels or ALL, seed, count), count, "Dealing")
    items = [Item(puzzle) for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.difficulty or 0)]
    game, kind = request.game, request.kind
    options = {
        "seed": seed,
        "game": game.name,
        "dots": game.dots,
        "kind": kind.stored_name,
        "cards": request.cards,
    }
    options["sets"] = request.sets if kind.lists_every_set else None
    options |= {"difficulty": levels_key(levels) if levels else None, "count": count}
    return _booklet(theme.wording.say(kind.key("title")), items, "", origin, options, style, theme)


def archive_booklet(archive: Archive, days: list[date], style: Style, theme: Theme) -> Book:
    """It never tells the site's seed, from which a reader could deal its future puzzles."""
    say = theme.wording.say
    series = archive.series
    items = archive.items(days, theme.wording)
    span = say("booklet.span", first=items[0].date, last=items[-1].date) if items[1:] else items[0].date
    title = say("booklet.archive_title", site=archive.config.title, series=series.title)
    return _booklet(
        title, items, span, span, {"series": series.name, "from": days[0], "to": days[-1]}, style, theme
    )


def _booklet(
    title: str,
    items: list[Item],
    span: str,
    origin: str,
    options: Mapping[str, object],
    style: Style,
    theme: Theme,
) -> Book:
    say, game = theme.wording.say, theme.sentences(items[0].puzzle.game).title
    options = {**options, "language": None if (tag := theme.data["language"]) == "en" else tag}
    # A buyer has no use for the command.
    colophon = (
        () if style.kdp else (say("booklet.reprint", version=VERSION, command=_command(options, style)),)
    )
    subtitle = say("booklet.subtitle", len(items), game=game)
    return Book(
        title, (Section("", tuple(items)),), style, subtitle, span=span, origin=origin, colophon=colophon
    )


def _command(options: Mapping[str, object], style: Style) -> str:
    changed = {
        each.name: value for each in fields(style) if (value := getattr(style, each.name)) != each.default
    }
    words = ["setpress", "booklet"]
    for name, value in {**options, **changed}.items():
        if value is not None:
            words += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
    return shlex.join(words)
