"""Options that several commands share, and the values that they stand for."""

from __future__ import annotations

import os
from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from generator.errors import SetpressError

if TYPE_CHECKING:
    from generator.art.theme import Theme
    from generator.content.config import Config, Today

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


class _GameName(click.types.StringParamType):
    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        from generator.games import GAMES

        return "|".join(GAMES)


def parse_date(text: str) -> date:
    from generator.content.dates import read_date

    try:
        return read_date(text)
    except SetpressError as error:
        raise click.BadParameter(str(error)) from None


def day(*names: str, help: str) -> Callable[[F], F]:
    return click.option(*names, type=parse_date, metavar="YYYY-MM-DD", help=help)


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


config = click.option(
    "--config",
    "config_path",
    type=FILE,
    default="content/site.toml",
    show_default=True,
    help="The site's config.",
)
output = click.option(
    "-o", "--output", type=FOLDER, help="The site's folder.  [default: site/ beside content/]"
)
today = day("--date", "today", help="Stands for today.")
theme = click.option("--theme", metavar="NAME", help="A theme in themes/, or the path to one.")
base_url = click.option("--base-url", metavar="URL", help="The site's address, instead of the config's.")
mono = click.option("--mono", is_flag=True, help="Black and white, with a border in place of colour.")
game = _together(
    click.option("--game", type=_GameName(), default="set", show_default=True, help="The game."),
    click.option("--dots", type=int, help="Dots in a proset deck, 4 to 9.  [default: 6]"),
)
dealing = _together(
    game,
    click.option("--cards", type=int, help="Cards on the board.  [default: by game]"),
    click.option("--sets", type=int, help="Exactly how many sets it holds.  [default: by game]"),
    click.option("--difficulty", default="any", metavar="1-5|any", help="Only this level."),
    click.option("--seed", help="Any text. The same seed deals the same puzzles.  [default: random]"),
)


def today_in(site: Config, given: date | None = None) -> Today:
    return site.today(given, datetime.now(UTC))


def theme_named(name: str | None) -> Theme:
    from generator.art.theme import load_theme

    return load_theme(name or "default")


def seed_or_random(seed: str | None) -> str:
    return os.urandom(5).hex() if seed is None else seed


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
