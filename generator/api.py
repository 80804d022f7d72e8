"""The public functions. They take and give puzzles in the same form as the commands' JSON."""

import json
import logging
import secrets
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from generator.art.faces import face_of
from generator.art.layout import answers_layout, board_layout
from generator.art.pictures import picture
from generator.art.theme import load_theme
from generator.content.config import load_config
from generator.errors import SetpressError
from generator.games import game_named
from generator.puzzles import solver
from generator.puzzles.dealer import deal_many
from generator.puzzles.difficulty import read_level
from generator.puzzles.request import request_for
from generator.puzzles.typed import read_board
from generator.puzzles.verifier import WrongPuzzle
from generator.web.build import Builder
from generator.workers import Workers

__all__ = ["SetpressError", "build", "deal", "draw", "solve"]


def deal(
    game: str = "set",
    *,
    dots: int | None = None,
    cards: int | None = None,
    sets: int | None = None,
    difficulty: int | str = "any",
    seed: str | int | None = None,
    count: int = 1,
) -> list[dict[str, Any]]:
    """`count` different, verified puzzles. The same seed gives the same ones as `setpress deal`."""
    request = request_for(game_named(game, dots), cards, sets)
    seed = secrets.token_hex(8) if seed is None else str(seed)
    return [puzzle.as_json() for puzzle in deal_many(request, read_level(str(difficulty)), seed, count)]


def solve(
    board: str | Iterable[str] | Mapping[str, Any], game: str = "set", *, dots: int | None = None
) -> dict[str, Any]:
    """Every set on a board, given as typed text, a list of cards or a puzzle."""
    fields = board if isinstance(board, Mapping) else {"cards": list(board)}
    text = board if isinstance(board, str) else json.dumps(dict(fields))
    typed = read_board(text, game_named(game, dots), "The board")
    return solver.solve(typed.game, typed.cards)[0].as_json()


def draw(
    puzzle: Mapping[str, Any],
    format: str = "png",
    *,
    answers: bool = False,
    mono: bool = False,
    theme: str = "default",
) -> bytes:
    """A picture of the board, or of its answers. A wrong list of sets is refused."""
    typed = read_board(json.dumps(dict(puzzle)), game_named("set"), "The puzzle")
    proven = solver.solve(typed.game, typed.cards)[0]
    if "sets" in puzzle and sorted(map(tuple, map(sorted, puzzle["sets"]))) != list(proven.sets):
        raise WrongPuzzle("The puzzle's sets are not the ones on its board. Take them from solve().")
    layout = answers_layout(proven) if answers else board_layout(proven)
    return picture(face_of(proven.game, load_theme(theme), mono), layout, format)


def build(
    config: str | Path = "content/site.toml",
    output: str | Path | None = None,
    *,
    today: date | None = None,
    base_url: str | None = None,
    jobs: int = 1,
) -> Path:
    """Deal what is missing, write the site and return its folder. Notices go to the `setpress` logger."""
    site = load_config(Path(config), base_url)
    folder = site.root / "site" if output is None else Path(output)
    day = today or site.day_at(datetime.now(UTC))
    report = logging.getLogger("setpress").warning
    Builder(site, load_theme(site.theme, site.root), day, Workers(jobs), report).build(folder)
    return folder
