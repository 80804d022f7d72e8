"""A target: some files that are made together, and the plain values that they are made from."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import Struct

from generator.site.model import Site
from generator.site.renderer import Renderer

OUR_OWN = "the site's own pages"


class Target(Struct, frozen=True, tag=True):
    """Its fields are all that it may use, besides the renderer: a build skips it while they stay the same."""

    is_slow: ClassVar[bool] = False  # enough to be worth a worker's turn by itself

    @property
    def source(self) -> str:
        """What to blame for a clash."""
        return OUR_OWN

    def paths(self, site: Site) -> Sequence[str]:
        raise NotImplementedError

    def contents(self, renderer: Renderer) -> Iterable[bytes]:
        """In the order of `paths`."""
        raise NotImplementedError


class File(Target, frozen=True):
    """A target that is one file."""

    path: str

    def paths(self, site: Site) -> Sequence[str]:
        return [self.path]

    def contents(self, renderer: Renderer) -> Iterable[bytes]:
        return [self.content(renderer)]

    def content(self, renderer: Renderer) -> bytes:
        raise NotImplementedError


class Ready(File, frozen=True):
    data: bytes

    def content(self, renderer: Renderer) -> bytes:
        return self.data


class Plain(File, frozen=True):
    """A template that needs nothing but the site."""

    template: str

    def content(self, renderer: Renderer) -> bytes:
        return renderer.page(self.path, self.template)
