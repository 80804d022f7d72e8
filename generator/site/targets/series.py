"""The pages that follow a series from day to day, and the home page that gathers them."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby

from generator.games import Game
from generator.markup.day import Day, Look
from generator.site.calendar import Month, calendar_view, months_of, recent
from generator.site.model import Latest
from generator.site.renderer import Renderer, root_of
from generator.site.targets.target import File, Target

_FOLLOWING = ("script", "iframe", "markdown")  # the snippets that follow the day


class HomePage(File, frozen=True):
    latest: list[Latest]

    def content(self, renderer: Renderer) -> bytes:
        """It leads with the first running series that has a puzzle, and shows the others as tiles."""
        running = [each for each in self.latest if not each.is_finished]
        started = [each for each in running if each.day]
        lead = next(iter(started or running), None)
        day = lead.day if lead else None
        return renderer.page(
            self.path,
            "home.html",
            look=day.look if day else None,
            day=day,
            article=renderer.latest(lead, root="", heading="h2") if lead else "",
            tiles=[_tile(each, renderer) for each in running if each is not lead],
            finished=[renderer.site.series[each.series] for each in self.latest if each.is_finished],
            lead=lead.series if lead else None,
            pictured=renderer.view(day) if day else None,
        )


def _tile(latest: Latest, renderer: Renderer) -> dict[str, object]:
    series = renderer.site.series[latest.series]
    task = renderer.view(latest.day).task if latest.day else renderer.theme.wording.say("site.starts")
    return {"series": series, "latest": latest, "task": task}


def _look_of(latest: Latest, renderer: Renderer) -> Look:
    series = renderer.site.series[latest.series]
    return latest.day.look if latest.day else Look(series.game, series.shapes)


def _ways_to_differ(game: Game) -> int:
    """The number of attributes that vary, or 0 for a game whose sets are told apart by their size."""
    if game.rule.size is None:
        return 0
    return sum(len(values) > 1 for values in game.deck.values)


class SeriesPage(File, frozen=True):
    latest: Latest
    months: list[Month]
    years: list[int]
    levels: str  # a digit for each day from the series' start, for readers' records that lack the level

    def content(self, renderer: Renderer) -> bytes:
        latest = self.latest
        series = renderer.site.series[latest.series]
        hosted_forms = _FOLLOWING if renderer.site.base_url else ()
        return renderer.page(
            self.path,
            "series.html",
            look=_look_of(latest, renderer),
            day=latest.day,
            series=series,
            latest=latest,
            article=renderer.latest(latest, root_of(self.path)),
            calendar=calendar_view(self.months, renderer.theme),
            years=self.years,
            pictured=renderer.view(latest.day) if latest.day else None,
            snippets={form: renderer.hosted.snippet(form, series, None) for form in hosted_forms},
            feed=f"{series.name}/feed.xml",
            levels=self.levels,
            level_names=renderer.theme.wording.levels,
            ways=_ways_to_differ(series.game),
        )


class YearPage(File, frozen=True):
    series: str
    months: list[Month]
    years: list[int]

    def content(self, renderer: Renderer) -> bytes:
        series = renderer.site.series[self.series]
        return renderer.page(
            self.path,
            "year.html",
            look=Look(series.game, series.shapes),
            series=series,
            calendar=calendar_view(self.months, renderer.theme),
            year=self.months[0].first.year,
            years=self.years,
        )


class LatestFrame(File, frozen=True):
    latest: Latest

    def content(self, renderer: Renderer) -> bytes:
        title = renderer.site.series[self.latest.series].title
        article = renderer.latest(self.latest, root_of(self.path))
        return renderer.page(self.path, "embed.html", title=title, article=article)


class LatestOembed(File, frozen=True):
    series: str

    def content(self, renderer: Renderer) -> bytes:
        site = renderer.site
        return renderer.hosted.oembed(site.series[self.series], None, site.title)


class LatestPicture(File, frozen=True):
    day: Day

    def content(self, renderer: Renderer) -> bytes:
        return renderer.picture(renderer.view(self.day))


def targets(latest: Latest, days: list[Day], start: date, today: date) -> Iterator[Target]:
    name = latest.series
    months = months_of([day.date for day in days], today)
    years = sorted({month.first.year for month in months if month.out}, reverse=True)
    for year, group in groupby(months, lambda month: month.first.year):
        if year in years:
            yield YearPage(f"{name}/archive-{year}.html", name, list(group), years)
    if latest.day:
        yield LatestPicture(f"{name}/latest.png", latest.day)
    yield LatestFrame(f"{name}/embed.html", latest)
    levels = _level_digits([day for day in days if day.date <= today], start)
    yield SeriesPage(f"{name}/index.html", latest, recent(months), years, levels)


def _level_digits(days: list[Day], start: date) -> str:
    """Each day's level from the `start` on. A day off has a 0."""
    if not days:
        return ""
    length = (days[-1].date - start).days + 1
    digits = ["0"] * length
    for day in days:
        digits[(day.date - start).days] = str(day.entry.difficulty)
    return "".join(digits)
