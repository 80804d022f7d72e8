"""The files of each day."""

from collections.abc import Iterator, Sequence
from datetime import date

import msgspec

from generator.games import Game, game_named
from generator.web.assets import day_script
from generator.web.model import Day, Site
from generator.web.renderer import Renderer, root_of
from generator.web.targets.target import File, Target

_FILES = ("index.html", "answers.html", "embed.html", "board.png", "puzzle.json")
_HOSTED = ("script", "iframe", "markdown", "email")


class Neighbour(msgspec.Struct, frozen=True):
    """The day before or after. One that isn't out yet gets no link."""

    date: date
    offset: int
    is_out: bool


class DayFolder(Target, frozen=True):
    day: Day
    previous: Neighbour | None
    next: Neighbour | None

    def paths(self, site: Site) -> Sequence[str]:
        folder = self.day.folder
        return [folder + name for name in ((*_FILES, "oembed.json") if site.base_url else _FILES)]

    def contents(self, renderer: Renderer) -> Iterator[bytes]:
        day, site, view = self.day, renderer.site, renderer.view(self.day)
        index, answers, embed, *_ = self.paths(site)
        puzzle, game = view.puzzle, view.puzzle.game
        article = renderer.article(day, view, root_of(index))
        yield renderer.page(
            index,
            "puzzle.html",
            game=game,
            view=view,
            article=article,
            script=day_script(game, puzzle.kind),
            previous=self.previous,
            next=self.next,
            snippets={
                form: renderer.hosted.snippet(form, view.series, view) for form in _HOSTED if site.base_url
            },
            snippet={"forms": _forms_path(game), "blanks": renderer.snippet.blanks(puzzle, view.title)},
        )
        yield renderer.page(answers, "answers.html", game=game, view=view, steps=renderer.views.steps(puzzle))
        yield renderer.page(embed, "embed.html", title=view.title, article=article)
        yield renderer.picture(puzzle)
        yield _json({"series": day.series, "date": day.date, **puzzle.as_json()})
        if site.base_url:
            yield _json(renderer.hosted.oembed(view.series, view, site.title))


class ComingDay(File, frozen=True):
    """What a page loads when the day turns."""

    day: Day

    def content(self, renderer: Renderer) -> bytes:
        article = renderer.article(self.day, renderer.view(self.day), "./", linked=True)
        return renderer.script_of({"html": str(article), "script": renderer.site.assets["daily.js"]})


class SnippetForms(File, frozen=True):
    """What a page loads to make its self-contained snippet."""

    game: str
    dots: int | None

    def content(self, renderer: Renderer) -> bytes:
        return renderer.script_of(renderer.snippet.forms(game_named(self.game, self.dots)))


def targets(days: list[Day], today: date) -> Iterator[Target]:
    def neighbour(day: Day, other: Day | None) -> Neighbour | None:
        return Neighbour(other.date, (other.date - day.date).days, other.date <= today) if other else None

    for previous, day, following in zip([None, *days], days, [*days[1:], None], strict=False):
        yield DayFolder(day, neighbour(day, previous), neighbour(day, following))
        if (day.date - today).days >= -1:  # a game begun before midnight goes on after it
            yield ComingDay(f"assets/days/{day.series}/{day.date}.js", day)


def snippet_targets(games: list[Game]) -> list[Target]:
    return [SnippetForms(_forms_path(game), game.name, game.dots) for game in games]


def _forms_path(game: Game) -> str:
    return f"assets/snippets/{game.id}.js"


def _json(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"
