"""The sitemap, in as many files as it needs."""

from urllib.parse import quote

from generator.content.pages import Page
from generator.web.model import Day, Site
from generator.web.renderer import Renderer
from generator.web.targets import play
from generator.web.targets.target import File, Target

_MOST = 50_000  # addresses in one file, by the protocol


class Sitemap(File, frozen=True):
    addresses: list[str]
    is_index: bool = False

    def content(self, renderer: Renderer) -> bytes:
        return renderer.page(self.path, "sitemap.xml", addresses=self.addresses, index=self.is_index)


def targets(site: Site, pages: list[Page], published: dict[str, list[Day]]) -> list[Target]:
    addresses = ["", *(f"{name}/" for name in site.series), *play.addresses(site)]
    addresses += [quote(page.folder) for page in pages]
    addresses += [day.folder for days in published.values() for day in days]
    if len(addresses) <= _MOST:
        return [Sitemap("sitemap.xml", addresses)]
    starts = enumerate(range(0, len(addresses), _MOST), 1)
    files = [Sitemap(f"sitemap-{number}.xml", addresses[start : start + _MOST]) for number, start in starts]
    return [*files, Sitemap("sitemap.xml", [file.path for file in files], is_index=True)]
