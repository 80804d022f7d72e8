"""The public functions. They take and give puzzles in the same form as the commands' JSON."""

import json
import logging
import secrets
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from generator.arguments import as_day, as_integer, as_path, as_text, expect, optional
from generator.art.layout import answers_layout, board_layout
from generator.art.pictures import picture
from generator.art.theme import load_theme
from generator.content.config import load_config
from generator.dealing import solver
from generator.dealing.dealer import deal_many, request_for
from generator.dealing.levels import read_levels
from generator.errors import SetpressError, explaining
from generator.games import DEFAULT_GAME, Game, game_named
from generator.puzzles import DEFAULT_KIND, Kind, Puzzle, WrongPuzzle, kind_named
from generator.puzzles.complete import completions
from generator.reading.typed import read_board
from generator.web.build import Builder
from generator.workers import Workers

__all__ = ["SetpressError", "build", "deal", "draw", "solve"]


def deal(
    game: str = "set",
    *,
    dots: int | None = None,
    kind: str = "find",
    cards: int | None = None,
    sets: int | None = None,
    difficulty: int | str = "any",
    seed: str | int | None = None,
    count: int = 1,
) -> list[dict[str, Any]]:
    """`count` different, verified puzzles. The same seed gives the same ones as `setpress deal`."""
    cards, sets = optional(as_integer, "cards", cards), optional(as_integer, "sets", sets)
    request, levels = request_for(_kind(kind), _game(game, dots), cards, sets), read_levels(str(difficulty))
    seed = secrets.token_hex(8) if seed is None else str(seed)
    return [puzzle.as_json() for puzzle in deal_many(request, levels, seed, as_integer("count", count))]


def solve(
    board: str | Iterable[str] | Mapping[str, Any],
    game: str = "set",
    *,
    dots: int | None = None,
    kind: str | None = None,
) -> dict[str, Any]:
    """The answers to a board, given as typed text, a list of cards or a puzzle."""
    is_board = isinstance(board, Iterable) and not isinstance(board, bytes | bytearray)
    expect(is_board, "board", board, "typed text, a list of cards or a puzzle")
    if not isinstance(board, str):
        board = _json(board if isinstance(board, Mapping) else {"cards": list(board)}, "board")
    typed, asked = read_board(board, _game(game, dots), "The board"), None if kind is None else _kind(kind)
    if missing := completions(typed.game, typed.cards):
        return solver.solve(DEFAULT_KIND, typed.game, typed.cards)[0].as_json() | {"completions": missing}
    return solver.solve(asked or typed.kind or DEFAULT_KIND, typed.game, typed.cards)[0].as_json()


def draw(
    puzzle: Mapping[str, Any],
    format: str = "png",
    *,
    answers: bool = False,
    mono: bool = False,
    theme: str = "default",
) -> bytes:
    """A picture of the board, or of its answers. A wrong list of sets is refused."""
    expect(isinstance(puzzle, Mapping), "puzzle", puzzle, "one puzzle, such as an item of deal()'s list")
    typed = read_board(_json(puzzle, "puzzle"), DEFAULT_GAME, "The puzzle")
    proven = solver.solve(typed.kind or DEFAULT_KIND, typed.game, typed.cards)[0]
    if "sets" in puzzle and not _lists_the_sets(puzzle["sets"], proven):
        raise WrongPuzzle("The puzzle's sets are not the ones on its board. Take them from solve().")
    layout = answers_layout(proven) if answers else board_layout(proven)
    with explaining():
        look = load_theme(theme if isinstance(theme, str) else str(as_path("theme", theme)))
    return picture(look, proven.game, layout, as_text("format", format), mono=bool(mono))


def build(
    config: str | Path = "content/site.toml",
    output: str | Path | None = None,
    *,
    today: date | None = None,
    base_url: str | None = None,
    jobs: int = 1,
    force: bool = False,
) -> Path:
    """Deal what is missing, write the site and return its folder. Notices go to the `setpress` logger."""
    path, folder = as_path("config", config), optional(as_path, "output", output)
    today, base_url = optional(as_day, "today", today), optional(as_text, "base_url", base_url)
    workers, report = Workers(as_integer("jobs", jobs)), logging.getLogger("setpress").warning
    expect(isinstance(force, bool), "force", force, "True or False")
    with explaining():
        site = load_config(path, base_url)
        theme, folder = load_theme(site.theme, site.root, site.language), folder or site.output
        Builder(site, theme, site.today(today, datetime.now(UTC)), workers, report).build(folder, force=force)
    return folder


def _game(name: str, dots: int | None) -> Game:
    return game_named(as_text("game", name), optional(as_integer, "dots", dots))


def _json(puzzle: Mapping[str, Any], name: str) -> str:
    try:
        return json.dumps(dict(puzzle))
    except (TypeError, ValueError, RecursionError) as error:
        raise SetpressError(f"{name} must hold only what JSON can: {error}.") from None


def _kind(name: str) -> Kind:
    return kind_named(as_text("kind", name))


def _lists_the_sets(claim: Any, puzzle: Puzzle) -> bool:
    try:
        return sorted(map(tuple, map(sorted, claim))) == list(puzzle.sets)
    except TypeError:
        return False
