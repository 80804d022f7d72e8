"""Everything that a site consists of."""

from bisect import bisect_left, bisect_right
from datetime import date
from functools import cached_property

from generator.site.gather import SiteContent
from generator.site.model import Site, days_of, latest_of, looks_of
from generator.site.targets import app, days, feeds, free, offline, pages, play, printables, series, sitemap
from generator.site.targets.target import Ready, Target

__all__ = ["Ready", "Target", "Targets"]


class Targets:
    """The days' folders and the sitemap grow with the site's age, so they are listed only on demand."""

    def __init__(self, content: SiteContent, site: Site, assets: dict[str, bytes]) -> None:
        self._content = content
        self._site = site
        self._today = content.today
        self._looks = looks_of(content)
        self._linked_until = date.max if site.previewing else content.today  # for an editor, every day is out
        self._built = {
            schedule.series.name: days_of(content, schedule, schedule.days) for schedule in content.schedules
        }
        self._published = {
            name: its_days[: bisect_right(its_days, content.today, key=lambda day: day.date)]
            for name, its_days in self._built.items()
        }
        self._loaded_by_pages = self._list_loaded_by_pages(assets)
        self._other_pages = self._list_other_pages()
        listed = [*self._loaded_by_pages, *self._other_pages]
        self._by_path = {path: target for target in listed for path in target.paths(site)}

    @cached_property
    def all(self) -> list[Target]:
        """In an order that puts a page after the days and assets that it links to."""
        folders = [
            days.folder(its_days, index, self._linked_until)
            for its_days in self._built.values()
            for index in range(len(its_days))
        ]
        return [*self._loaded_by_pages, *folders, *self._sitemaps, *self._other_pages]

    def making(self, path: str) -> Target | None:
        """The target that makes this file."""
        if path in self._by_path:
            return self._by_path[path]
        candidates = self._near(path) if "/" in path else self._sitemaps
        return next((each for each in candidates if path in each.paths(self._site)), None)

    def _near(self, path: str) -> list[Target]:
        """The day's folder in which this path lies, or else the next one if there is any."""
        name, _, _rest = path.partition("/")
        folder, _, _file = path.rpartition("/")
        its_days = self._built.get(name, [])
        index = bisect_left(its_days, f"{folder}/", key=lambda day: day.folder)
        return [days.folder(its_days, index, self._linked_until)] if index < len(its_days) else []

    def _list_loaded_by_pages(self, assets: dict[str, bytes]) -> list[Target]:
        targets: list[Target] = [Ready(path, data) for path, data in assets.items()]
        targets += map(days.deck_file, self._looks)
        for its_days in self._built.values():
            targets += days.coming(its_days, self._today)
        return targets

    @cached_property
    def _sitemaps(self) -> list[Target]:
        if not self._site.base_url:
            return []
        return sitemap.targets(self._site, self._content.pages, self._published)

    def _list_other_pages(self) -> list[Target]:
        site = self._site
        today = self._today
        latest = [latest_of(each, self._built[each.series.name], today) for each in self._content.schedules]
        targets: list[Target] = []
        for newest in latest:
            start = site.series[newest.series].start
            targets += series.targets(newest, self._built[newest.series], start, today)
        targets += app.targets(site)
        targets += free.targets(site)
        targets += printables.targets(site, self._built, today)
        targets += play.targets(site, self._looks)
        targets += [series.HomePage("index.html", latest), pages.NotFoundPage("404.html")]
        if site.base_url:
            targets += [series.LatestOembed(f"{name}/oembed.json", name) for name in site.series]
            targets += feeds.targets(site, self._published)
            targets += sitemap.robots(site)
        targets += pages.targets(self._content)
        targets.append(offline.worker(site, self._built, today))
        return targets
