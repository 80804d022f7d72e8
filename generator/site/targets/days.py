"""The files of each day."""

import datetime as dt
import zlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from datetime import date

import msgspec

from generator.games import game_named
from generator.markup.day import Day, Look
from generator.site.assets import SCRIPTS
from generator.site.model import Site, in_play
from generator.site.renderer import Renderer, root_of
from generator.site.targets.target import File, Target

_FILES = ("index.html", "answers.html", "embed.html", "board.png", "puzzle.json", "snippet.js")
_HOSTED = ("script", "iframe", "markdown", "email")


class Neighbour(msgspec.Struct, frozen=True):
    """The day before or after. One that isn't out yet gets no link."""

    date: dt.date
    offset: int
    is_out: bool


class DayFolder(Target, frozen=True):
    day: Day
    previous: Neighbour | None
    next: Neighbour | None

    def paths(self, site: Site) -> Sequence[str]:
        names = (*_FILES, "oembed.json") if site.base_url else _FILES
        folder = self.day.folder
        return [folder + name for name in names]

    def contents(self, renderer: Renderer) -> Iterator[bytes]:
        day = self.day
        site = renderer.site
        view = renderer.view(day)
        puzzle = view.puzzle
        index, answers, embed, *_ = self.paths(site)
        hosted_forms = _HOSTED if site.base_url else ()
        article = renderer.article(day, view, root_of(index))
        yield renderer.page(
            index,
            "puzzle.html",
            look=view.look,
            day=day,
            view=view,
            article=article,
            previous=self.previous,
            next=self.next,
            snippets={form: renderer.hosted.snippet(form, view.series, view) for form in hosted_forms},
        )
        yield renderer.page(
            answers,
            "answers.html",
            look=view.look,
            view=view,
            board=renderer.views.overview(view),
            steps=renderer.views.steps(view),
            passages=renderer.views.method(puzzle, view.look),
        )
        yield renderer.page(embed, "embed.html", title=view.title, article=article)
        yield renderer.picture(view)
        shown = {"series": day.series, "date": day.date, **puzzle.as_json(), **day.entry.timing}
        if self.previous is None and day.number > 1:  # so that `recover` numbers the days as they are here
            shown["number"] = day.number
        yield msgspec.json.encode(shown) + b"\n"
        yield renderer.script_of(_packed(renderer.snippet.with_shapes(day.shapes).html(puzzle, view.title)))
        if site.base_url:
            yield renderer.hosted.oembed(view.series, view, site.title)


class ComingDay(File, frozen=True):
    """What a page loads when the day turns."""

    day: Day

    def content(self, renderer: Renderer) -> bytes:
        article = renderer.article(self.day, renderer.view(self.day), "./", linked=True)
        html = renderer.views.outlines.defined_in(str(article), "article")
        return renderer.script_of({"html": html, "scripts": [renderer.site.assets[name] for name in SCRIPTS]})


class DeckFile(File, frozen=True):
    """What a day's page loads to draw cards that aren't on its board."""

    game: str
    dots: int | None
    shapes: str

    def content(self, renderer: Renderer) -> bytes:
        deck = renderer.views.cards(Look(game_named(self.game, self.dots), self.shapes)).deck
        return renderer.script_of({"deck": deck, "shapes": renderer.views.outlines.used_in(str(deck))})


def deck_file(look: Look) -> DeckFile:
    return DeckFile(f"assets/decks/{look.id}.js", look.game.name, look.game.dots, look.shapes)


def folder(days: list[Day], index: int, today: date) -> DayFolder:
    """The folder of the day at this index among a series' days."""
    day = days[index]
    previous = _neighbour(day, days[index - 1], today) if index > 0 else None
    following = _neighbour(day, days[index + 1], today) if index + 1 < len(days) else None
    return DayFolder(day, previous, following)


def coming(days: list[Day], today: date) -> list[Target]:
    return [ComingDay(f"assets/days/{day.series}/{day.date}.js", day) for day in in_play(days, today)]


def _packed(text: str) -> str:
    """In a sixth of the room. scripts/embed/offer.ts unpacks it."""
    return b64encode(zlib.compress(text.encode())).decode()


def _neighbour(day: Day, other: Day, today: date) -> Neighbour:
    return Neighbour(other.date, offset=(other.date - day.date).days, is_out=other.date <= today)
