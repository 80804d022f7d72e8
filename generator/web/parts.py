"""The list of everything that a site consists of, and what each part is made from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from hashlib import file_digest, sha256
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

from generator.content.config import RESERVED
from generator.content.document import Document
from generator.content.edition import Edition, Run
from generator.errors import SetpressError
from generator.files import web_name
from generator.games import GAMES
from generator.web.archive import months_of, recent
from generator.web.feeds import feed_of
from generator.web.model import Day, Front, Link, Neighbour, Prose, Section, Site, section_of
from generator.web.press import Press, copied, day_files

_OWN = "the site's own pages"
_MODES = ("solitaire", "together")
_SITEMAP_URLS = 50_000  # the most that the protocol allows in one file


@dataclass(frozen=True, slots=True)
class Part:
    """Files that are made together: `make(press, *inputs)` yields their contents."""

    paths: tuple[str, ...]
    make: Callable[..., Iterable[bytes]]
    inputs: tuple[Any, ...]
    source: str = _OWN  # what to blame in an error


def site_of(edition: Edition, assets: dict[str, str]) -> Site:
    config = edition.config
    pages = {page.document.path: f"{page.folder}index.html" for page in edition.pages}
    return Site(
        title=config.title,
        id=config.id,
        base_url=config.base_url,
        timezone=config.timezone,
        play=config.play,
        sections=list(map(section_of, config.series)),
        pages=[
            Link(page.title, quote(f"{page.folder}index.html"), page.document.is_draft)
            for page in edition.pages
            if page.folder.count("/") == 1 or page.document.is_draft
        ],
        assets=assets,
        published={_source(edition, file): path for file, path in (pages | edition.attachments).items()},
    )


def parts_of(edition: Edition, site: Site, assets: dict[str, bytes]) -> list[Part]:
    """Every part, ordered so that a page comes after the days and assets that it links to."""
    parts = [
        Part((path,), partial(copied, data), (sha256(data).hexdigest(),)) for path, data in assets.items()
    ]
    fronts: list[Front] = []
    published: list[Day] = []
    for run, section in zip(edition.runs, site.sections, strict=True):
        days = [_day(edition, run, section, when) for when in run.days]
        out = [day for day in days if day.date <= edition.today]
        fronts.append(_front(run, section, out, edition.today))
        parts += _day_parts(run, days, edition.today, day_files(site))
        # What a page loads when the day turns. Pages cached before this build may still ask for today's.
        coming = (day for day in days if day.date >= edition.today)
        parts += [_page(f"assets/days/{section.name}/{day.date}.js", "coming.js", day=day) for day in coming]
        parts += _series_parts(run, fronts[-1], edition.today)
        if site.base_url:
            parts.append(_feed(site, section, out, run.series.start))
        published += out
    rules = {name: f"play/rules/{name}/" for name in GAMES}
    games = GAMES | {section.game.name: section.game for section in reversed(site.sections)}
    parts += [_page(f"{folder}index.html", "rules.html", game=games[name]) for name, folder in rules.items()]
    if site.play:
        parts += [_page(f"play/{mode}/index.html", "arena.html", mode=mode) for mode in _MODES]
        parts += [_page("play/index.html", "play.html"), _page("play/offline.js", "offline.js")]
    parts += [_page("index.html", "home.html", fronts=fronts), _page("404.html", "404.html")]
    if site.base_url:
        parts.append(_feed(site, None, published, min(run.series.start for run in edition.runs)))
        tops = ["", *(f"{section.name}/" for section in site.sections), *rules.values()]
        tops += [f"play/{mode}/" for mode in _MODES if site.play]
        parts += _sitemaps(
            [*tops, *(quote(page.folder) for page in edition.pages), *(day.folder for day in published)]
        )
    parts += _publisher_parts(edition)
    _check_clashes(parts)
    return parts


def _day(edition: Edition, run: Run, section: Section, when: date) -> Day:
    entry, note = run.ledger.entries[when], run.notes.get(when)
    if note is None:
        return Day(section, entry, None, "")
    prose = prose_of(edition, note, f"{section.name}/{when}/") if note.body.strip() or note.is_draft else None
    return Day(section, entry, prose, note.text("title"))


def _page(path: str, template: str, source: str = _OWN, **context: Any) -> Part:
    return Part((path,), Press.page, (path, template, context), source)


def _front(run: Run, section: Section, out: list[Day], today: date) -> Front:
    since = out[-1].date if out else today
    coming = [(when - since).days for when in run.days[len(out) :]]
    return Front(section, out[-1] if out else None, since, coming, finished=since < today and not coming)


def _day_parts(run: Run, days: list[Day], today: date, names: tuple[str, ...]) -> Iterator[Part]:
    neighbours = [None, *(Neighbour(day.date, day.date <= today) for day in days), None]
    for day, previous, following in zip(days, neighbours, neighbours[2:], strict=False):
        folder = day.folder
        paths = tuple(folder + name for name in names)
        yield Part(paths, Press.day, (day, previous, following), run.ledger.where(day.date))


def _series_parts(run: Run, front: Front, today: date) -> Iterator[Part]:
    section, months = front.section, months_of(run.days, today)
    years = sorted({month.first.year for month in months if month.out}, reverse=True)
    for year, group in groupby(months, lambda month: month.first.year):
        if year in years:
            path = f"{section.name}/archive-{year}.html"
            yield _page(path, "year.html", section=section, year=year, years=years, months=list(group))
    if front.day:
        yield Part((f"{section.name}/latest.png",), Press.picture, (front.day,))
    yield _page(f"{section.name}/embed.html", "embed.html", front=front)
    yield _page(f"{section.name}/index.html", "series.html", front=front, years=years, months=recent(months))


def _feed(site: Site, section: Section | None, published: list[Day], start: date) -> Part:
    path = f"{section.name}/feed.xml" if section else "feed.xml"
    return _page(path, "feed.xml", section=section, feed=feed_of(site, section, published, start))


def _sitemaps(addresses: list[str]) -> list[Part]:
    if len(addresses) <= _SITEMAP_URLS:
        return [_page("sitemap.xml", "sitemap.xml", addresses=addresses, index=False)]
    starts = enumerate(range(0, len(addresses), _SITEMAP_URLS), 1)
    files = {f"sitemap-{number}.xml": addresses[start : start + _SITEMAP_URLS] for number, start in starts}
    return [
        *(_page(path, "sitemap.xml", addresses=some, index=False) for path, some in files.items()),
        _page("sitemap.xml", "sitemap.xml", addresses=list(files), index=True),
    ]


def _publisher_parts(edition: Edition) -> Iterator[Part]:
    owners = dict.fromkeys(RESERVED, _OWN) | {s.name: f"series '{s.name}'" for s in edition.config.series}
    for page in edition.pages:
        document, top = page.document, page.folder.partition("/")[0].lower()
        if top in owners:
            raise SetpressError(
                f"{document.path} and {owners[top]} would both be published at {top}/. Rename the page."
            )
        yield _page(
            f"{page.folder}index.html",
            "page.html",
            str(document.path),
            title=page.title,
            description=document.text("description"),
            has_heading=page.has_heading,
            prose=prose_of(edition, document, page.folder),
        )
    for file, path in edition.attachments.items():
        with file.open("rb") as content:
            yield Part(
                (path,), partial(copied, file), (file_digest(content, "sha256").hexdigest(),), str(file)
            )


def prose_of(edition: Edition, document: Document, folder: str) -> Prose:
    return Prose(
        _source(edition, document.path), document.body_line, document.body, folder, document.is_draft
    )


def _source(edition: Edition, file: Path) -> str:
    return web_name(file.relative_to(edition.config.content))


def _check_clashes(parts: list[Part]) -> None:
    """Letter case is ignored, as it is by some of the file systems that a site will be copied to."""
    owners: dict[str, Part] = {}
    for part in parts:
        for path in part.paths:
            if (owner := owners.setdefault(path.casefold(), part)) is not part:
                raise SetpressError(
                    f"{part.source} and {owner.source} would both be published at {path}. Rename one."
                )
    for folder in {path.rpartition("/")[0] for path in owners}:
        while folder:
            if folder in owners:
                raise SetpressError(
                    f"{owners[folder].source} would be published over the folder {folder}/. Rename it."
                )
            folder = folder.rpartition("/")[0]
