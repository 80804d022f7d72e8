"""Everything that a site consists of."""

from generator.ledger.gather import SiteContent
from generator.puzzles import Request
from generator.web.model import Site, days_of, latest_of
from generator.web.targets import app, days, feeds, offline, pages, play, series, sitemap
from generator.web.targets.target import Ready, Target

__all__ = ["Ready", "Target", "targets_of"]


def targets_of(
    content: SiteContent, site: Site, assets: dict[str, bytes], requests: list[Request]
) -> list[Target]:
    """In an order that puts a page after the days and assets that it links to."""
    today = content.today
    built = {
        schedule.series.name: days_of(content, schedule, schedule.days) for schedule in content.schedules
    }
    latest = [latest_of(name, its_days, today) for name, its_days in built.items()]
    published = {name: [day for day in its_days if day.date <= today] for name, its_days in built.items()}

    targets: list[Target] = [Ready(path, data) for path, data in assets.items()]
    targets += days.snippet_targets(list(dict.fromkeys(request.game for request in requests)))
    for newest in latest:
        targets += days.targets(built[newest.series], today)
        targets += series.targets(newest, built[newest.series], today)
    targets += app.targets(site)
    targets += play.targets(site)
    targets += [series.HomePage("index.html", latest), pages.NotFoundPage("404.html")]
    if site.base_url:
        targets += [series.LatestOembed(f"{name}/oembed.json", name) for name in site.series]
        targets += feeds.targets(site, published)
        targets += sitemap.targets(site, content.pages, published) + sitemap.robots(site)
    targets += pages.targets(content)
    targets += offline.targets(site, built, today)
    return targets
