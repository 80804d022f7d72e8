"""Cards written in Markdown: inline, or in a `setpress` block that is a figure or a puzzle."""

import re
from dataclasses import dataclass, replace

from generator.errors import SetpressError, blaming
from generator.games import DEFAULT_GAME, EVERY_GAME, GAMES, Board, Game, Group
from generator.games.board import even_columns, letter
from generator.games.figure import Figure
from generator.phrases import closest, suggestion
from generator.reading.cards import read_card
from generator.reading.typed import Typed, read_board

MOST_COLUMNS = 32

_INLINE = re.compile(r"cards:(?:([a-z]+(?:-\d)?)\s+)?(\S.*)", re.DOTALL)
_FIELDS = ("sets", "title", "show", "columns", "mark", "letters")
_FIELD = re.compile(rf"\s*({'|'.join(_FIELDS)})\s*[:=]\s*(.*?)\s*", re.IGNORECASE)
_NO = ("no", "false", "off")


@dataclass(frozen=True)
class Block:
    typed: Typed
    title: str
    sets: int | None  # that it claims
    figure: Figure | None  # if it is one, and no puzzle


def read_inline(code: str) -> tuple[Game, Board] | None:
    """The cards of a code span such as `cards:quads 123 124`. With a space after the colon, it is code."""
    if not (match := _INLINE.fullmatch(code)):
        return None
    named = GAMES | {game.id: game for game in EVERY_GAME}
    game, text = (named[match[1]], match[2]) if match[1] in named else (DEFAULT_GAME, code.partition(":")[2])
    cells = [cell.split() for cell in text.lower().split(",") if cell.strip()]
    # A sentence may well name one card twice, as a board may not.
    try:
        return game, tuple(read_card(game, words) for words in _cards_in(cells, game))
    except SetpressError as error:
        raise SetpressError(f"in `{code}`, {error}") from None


def is_block(info: str) -> bool:
    """Whether a fence with these words after it is ours."""
    return info.strip("{.} ").lower() == "setpress"


def read_block(lines: list[str], source: object, fence_line: int) -> Block:
    fields = {match[1].lower(): match[2] for match in map(_FIELD.fullmatch, lines) if match}
    text = "\n".join("" if _FIELD.fullmatch(line) else line for line in lines)
    typed = read_board(text, DEFAULT_GAME, source, fence_line + 1)
    title = " ".join(filter(None, [fields.get("title"), *typed.titles]))
    with blaming(f"{source}, line {fence_line}"):
        sets, columns = (_number(fields, key) for key in ("sets", "columns"))
        if (show := fields.get("show", "puzzle").lower()) not in ("puzzle", "figure"):
            raise SetpressError(f"a block can't show '{show}'. {suggestion(show, ['puzzle', 'figure'])}")
        if show == "puzzle":
            if strays := fields.keys() & {"columns", "mark", "letters"}:
                raise SetpressError(f"'{min(strays)}' is for figures. Add 'show: figure', or remove it.")
            return Block(typed, title, sets, None)
        for key in re.findall(r"(?m)^\s*([a-z]{4,})\s*[:=]", text.lower()):
            if meant := closest(key, _FIELDS):
                raise SetpressError(f"a figure has no '{key}'. Did you mean '{meant}'?")
        figure = figure_of(
            typed, columns, fields.get("mark", ""), fields.get("letters", "").lower() not in _NO
        )
    return Block(typed, title, sets, replace(figure, title=title))


def figure_of(typed: Typed, columns: int | None, mark: str, has_letters: bool) -> Figure:
    count = len(typed.cards)
    if columns is not None and not 1 <= columns <= MOST_COLUMNS:
        raise SetpressError(f"A figure has 1 to {MOST_COLUMNS} columns, not {columns}. Choose again.")
    columns = min(columns or even_columns(count), count)
    return Figure(typed.game, typed.cards, columns, _positions(mark, count), has_letters)


def _cards_in(cells: list[list[str]], game: Game) -> list[list[str]]:
    """Codes stand alone, and the words of a card together."""
    is_code = re.compile(r"\d+" if game.deck.is_lists else r"\d{3,}").fullmatch
    return [
        card for cell in cells for card in ([[code] for code in cell] if all(map(is_code, cell)) else [cell])
    ]


def _positions(mark: str, count: int) -> Group:
    """`A C F` or `ACF`. Past Z a card has two letters, so they must then stand apart."""
    places = {letter(position): position for position in range(count)}
    names = re.findall(r"[^\W_]" if count <= 26 else r"[^\W_]+", mark.upper())
    if strays := [name for name in names if name not in places]:
        raise SetpressError(f"There is no card {strays[0]} to mark. Use A to {letter(count - 1)}.")
    return tuple(sorted({places[name] for name in names}))


def _number(fields: dict[str, str], key: str) -> int | None:
    if key not in fields:
        return None
    if not (number := re.fullmatch(r"([0-9]{1,4})\s*(#.*)?", fields[key])):
        raise SetpressError(f"'{key}' must be a number, not '{fields[key]}'. Write it in digits.")
    return int(number[1])
