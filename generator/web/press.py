"""Turning the site's values into the bytes of its files.

What a method makes depends only on its arguments, the `Site` and the theme. That is what lets a build
skip a part whose arguments haven't changed.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from markupsafe import Markup

from generator.art.faces import face_of
from generator.art.layout import BOARD_SIZE, board_layout
from generator.art.png import Painter
from generator.art.theme import Theme
from generator.games import Game
from generator.puzzles.puzzle import Puzzle
from generator.web.decks import whole_decks
from generator.web.model import Day, Neighbour, Prose, Site
from generator.web.prose import to_html
from generator.web.snippets import FRAME_SIZE, Snippets
from generator.web.templates import Templates


@dataclass
class Press:
    site: Site
    theme: Theme

    def page(self, path: str, template: str, context: dict[str, Any]) -> Iterator[bytes]:
        yield self._render(path, template, **context)

    def day(self, day: Day, previous: Neighbour | None, following: Neighbour | None) -> Iterator[bytes]:
        """The files of `day_files`, in that order."""
        puzzle = self.templates.prove(day.entry)
        shared = {"day": day, "puzzle": puzzle}
        yield self._render(
            f"{day.folder}index.html", "puzzle.html", previous=previous, next=following, **shared
        )
        yield self._render(f"{day.folder}answers.html", "answers.html", **shared)
        yield self._render(f"{day.folder}embed.html", "embed.html", **shared)
        yield self._picture(puzzle)
        yield _json({"series": day.section.name, "date": day.date, **puzzle.as_json()})
        if self.site.base_url:
            yield _json(self._oembed(day, self.site.base_url))

    def picture(self, day: Day) -> Iterator[bytes]:
        yield self._picture(self.templates.prove(day.entry))

    @cached_property
    def templates(self) -> Templates:
        return Templates(
            self.theme,
            site=self.site,
            first_weekday=self.theme.first_weekday,
            whole_decks=cache(lambda: whole_decks(self.theme)),
            to_html=self.html,
        )

    def html(self, prose: Prose, root: str) -> Markup:
        return to_html(prose, root, self.site.published, self._snippets)

    @cached_property
    def _snippets(self) -> Snippets:
        return Snippets(self.templates)

    def _oembed(self, day: Day, base_url: str) -> dict[str, object]:
        """WordPress shows the quoted link until the frame reports its height."""
        url, title = base_url + day.folder, self._snippets.title(day)
        link = Markup('<blockquote><a href="{}">{}</a></blockquote>').format(url, title)
        return {
            "version": "1.0",
            "type": "rich",
            "title": title,
            "provider_name": self.site.title,
            "provider_url": base_url,
            "html": str(link) + self._snippets.hosted("iframe", base_url, day.section, day),
            "width": FRAME_SIZE[0],
            "height": FRAME_SIZE[1],
            "thumbnail_url": f"{url}board.png",
            "thumbnail_width": BOARD_SIZE[0],
            "thumbnail_height": BOARD_SIZE[1],
        }

    @cached_property
    def _painter(self) -> Callable[[Game], Painter]:
        return cache(lambda game: Painter(face_of(game, self.theme)))

    def _picture(self, puzzle: Puzzle) -> bytes:
        return self._painter(puzzle.game).picture(board_layout(puzzle))

    def _render(self, path: str, template: str, **context: Any) -> bytes:
        root, address = "../" * path.count("/"), quote(path.removesuffix("index.html"))
        return self.templates.render(
            template, root=root, address=address, snippets=self._snippets, **context
        ).encode()


def day_files(site: Site) -> tuple[str, ...]:
    always = "index.html", "answers.html", "embed.html", "board.png", "puzzle.json"
    return (*always, "oembed.json") if site.base_url else always


def _json(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def copied(source: Path | bytes, *_: object) -> Iterator[bytes]:
    yield source if isinstance(source, bytes) else source.read_bytes()
