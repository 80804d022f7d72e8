"""The sitemap, in as many files as it needs, and the robots.txt that points to it."""

import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from generator.content.pages import Page
from generator.markup.day import Day
from generator.site.model import Site
from generator.site.renderer import Renderer
from generator.site.targets import play, printables
from generator.site.targets.target import File, Target

_ROBOTS = "robots.txt"
_OUR_ROBOTS = re.compile(rb"Sitemap: \S+\n")
_MOST = 50_000  # addresses in one file, by the protocol


class Sitemap(File, frozen=True):
    addresses: list[str]
    is_index: bool = False

    def content(self, renderer: Renderer) -> bytes:
        return renderer.page(self.path, "sitemap.xml", addresses=self.addresses, index=self.is_index)


class Robots(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        return f"Sitemap: {renderer.site.base_url}sitemap.xml\n".encode()


def robots(site: Site) -> list[Target]:
    """Crawlers look for it only at the top of a domain. The publisher's own takes its place."""
    is_at_top = urlsplit(site.base_url or "").path == "/"
    has_own = _ROBOTS in (path.lower() for path in site.published.values())
    return [Robots(_ROBOTS)] if is_at_top and not has_own else []


def without_robots(targets: list[Target], folder: Path) -> list[Target]:
    """Where the output folder has a robots.txt that says more than ours, that one stays."""
    file = folder / _ROBOTS
    if not file.is_file() or _OUR_ROBOTS.fullmatch(file.read_bytes()):
        return targets
    return [target for target in targets if not isinstance(target, Robots)]


def targets(site: Site, pages: list[Page], published: dict[str, list[Day]]) -> list[Target]:
    addresses = ["", *(f"{name}/" for name in site.series), *play.addresses(site)]
    if site.print:
        addresses.append(printables.FOLDER)
    addresses += [quote(page.folder) for page in pages]
    addresses += [day.folder for days in published.values() for day in days]
    if len(addresses) <= _MOST:
        return [Sitemap("sitemap.xml", addresses)]
    starts = enumerate(range(0, len(addresses), _MOST), 1)
    files = [Sitemap(f"sitemap-{number}.xml", addresses[start : start + _MOST]) for number, start in starts]
    return [*files, Sitemap("sitemap.xml", [file.path for file in files], is_index=True)]
