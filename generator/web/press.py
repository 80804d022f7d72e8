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

from generator.art.faces import face_of
from generator.art.layout import board_layout
from generator.art.png import Painter
from generator.art.theme import Theme
from generator.content.ledger import prove
from generator.games import Game
from generator.puzzles.puzzle import Puzzle
from generator.web.model import Day, Neighbour, Site
from generator.web.prose import to_html
from generator.web.templates import Templates


@dataclass
class Press:
    site: Site
    theme: Theme

    def page(self, path: str, template: str, context: dict[str, Any]) -> Iterator[bytes]:
        yield self._render(path, template, **context)

    def day(self, day: Day, previous: Neighbour | None, following: Neighbour | None) -> Iterator[bytes]:
        """The files of `DAY_FILES`, in that order."""
        puzzle = prove(day.entry)
        shared = {"day": day, "puzzle": puzzle}
        yield self._render(
            f"{day.folder}index.html", "puzzle.html", previous=previous, next=following, **shared
        )
        yield self._render(f"{day.folder}answers.html", "answers.html", **shared)
        yield self._picture(puzzle)
        yield msgspec.json.encode({"series": day.section.name, "date": day.date, **puzzle.as_json()}) + b"\n"

    @cached_property
    def templates(self) -> Templates:
        return Templates(
            self.theme,
            site=self.site,
            first_weekday=self.theme.first_weekday,
            prove=prove,
            to_html=lambda prose, root: to_html(prose, root, self.site.published),
        )

    @cached_property
    def _painter(self) -> Callable[[Game], Painter]:
        return cache(lambda game: Painter(face_of(game, self.theme)))

    def _picture(self, puzzle: Puzzle) -> bytes:
        return self._painter(puzzle.game).picture(board_layout(puzzle))

    def _render(self, path: str, template: str, **context: Any) -> bytes:
        root, address = "../" * path.count("/"), quote(path.removesuffix("index.html"))
        return self.templates.render(template, root=root, address=address, **context).encode()


DAY_FILES = ("index.html", "answers.html", "board.png", "puzzle.json")


def copied(source: Path | bytes, *_: object) -> Iterator[bytes]:
    yield source if isinstance(source, bytes) else source.read_bytes()
