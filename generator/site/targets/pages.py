"""The publisher's own pages, and the files beside them."""

import os
from collections.abc import Iterator
from hashlib import file_digest
from urllib.parse import urlsplit

from generator.content.config import RESERVED
from generator.errors import SetpressError
from generator.markup.prose.body import Prose, prose_of
from generator.site.gather import SiteContent
from generator.site.renderer import Renderer, root_of
from generator.site.targets.target import OUR_OWN, File, Target


class TextPage(File, frozen=True):
    title: str
    description: str
    has_heading: bool
    prose: Prose

    @property
    def source(self) -> str:
        return self.prose.source

    def content(self, renderer: Renderer) -> bytes:
        return renderer.page(
            self.path, "page.html", page=self, body=renderer.html(self.prose, root_of(self.path))
        )


class NotFoundPage(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        top = urlsplit(renderer.site.base_url or "/").path
        return renderer.page(self.path, "404.html", root=top)


class Attachment(File, frozen=True):
    file: bytes  # within the content folder, as the system names it
    digest: bytes

    @property
    def source(self) -> str:
        return os.fsdecode(self.file)

    def content(self, renderer: Renderer) -> bytes:
        return (renderer.content / self.source).read_bytes()


def targets(content: SiteContent) -> Iterator[Target]:
    config = content.config
    owners = dict.fromkeys(RESERVED, OUR_OWN) | {each.name: f"series '{each.name}'" for each in config.series}
    for page in content.pages:
        document = page.document
        top = page.folder.partition("/")[0].lower()
        if top in owners:
            raise SetpressError(
                f"{document.path} and {owners[top]} would both be published at {top}/. Rename the page."
            )
        prose = prose_of(config, document, page.folder)
        yield TextPage(
            f"{page.folder}index.html", page.title, document.text("description"), page.has_heading, prose
        )
    for file, path in content.attachments.items():
        with file.open("rb") as data:
            digest = file_digest(data, "sha256").digest()
        yield Attachment(path, os.fsencode(file.relative_to(config.content)), digest)
