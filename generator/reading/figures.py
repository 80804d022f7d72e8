"""Arranging a typed board as a figure."""

import re
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from generator.errors import SetpressError
from generator.games import Card, Game
from generator.games.board import even_columns, letter
from generator.games.figure import GAP, STAND_INS, UNKNOWN, Figure, Place, map_of
from generator.reading.cards import read_card
from generator.reading.typed import Typed

MOST_COLUMNS = 32
MOST_PLACES = 1024
LAYOUTS = ("grid", "map")

_MARK = re.compile(r"\d+|[^\W\d_]+|\?")  # a code, a run of letters, or the card to be guessed
_RANGE = re.compile(r"(?<![-–])\b([A-Z])[-–]([A-Z])\b(?![-–])")  # A-C, but not A-C-F


class Arrangement(NamedTuple):
    """What the author asks of a figure, in a block's lines or in the options of `draw`."""

    layout: str = "grid"
    columns: int | None = None
    mark: str = ""
    letters: bool | None = None  # by default a grid has them, and a map doesn't
    title: str | None = None


def figure_of(typed: Typed, asked: Arrangement) -> Figure:
    figure = _map(typed, asked) if asked.layout == "map" else _grid(typed, asked)
    return replace(figure, title=" ".join((asked.title or "").split()))


def _map(typed: Typed, asked: Arrangement) -> Figure:
    if asked.columns is not None:
        raise SetpressError("A map has its own number of columns. Leave the columns out.")
    if _has_stand_ins(typed):
        raise SetpressError("A map puts each card in its own place, so it can't have ? or _. Remove them.")
    return map_of(typed.game, _places(typed.game, list(typed.cards), asked.mark, bool(asked.letters)))


def _grid(typed: Typed, asked: Arrangement) -> Figure:
    cards = [card for row in typed.rows for card in row] or list(typed.cards)
    columns = asked.columns
    if columns is None and _is_typed_as_a_grid(typed):
        columns = max(map(len, typed.rows))
        cards = [card for row in typed.rows for card in (*row, *[GAP] * (columns - len(row)))]
    if columns is not None and not 1 <= columns <= MOST_COLUMNS:
        raise SetpressError(f"A figure has 1 to {MOST_COLUMNS} columns, not {columns}. Choose again.")
    if len(cards) > MOST_PLACES:
        raise SetpressError(f"A figure is limited to {MOST_PLACES:,} places. Split it in two.")
    places = _places(typed.game, cards, asked.mark, has_letters=asked.letters is not False)
    columns = min(columns or even_columns(len(cards)), len(cards), MOST_COLUMNS)
    return Figure(typed.game, tuple(places), columns)


def _has_stand_ins(typed: Typed) -> bool:
    return any(card in STAND_INS for row in typed.rows for card in row)


def _is_typed_as_a_grid(typed: Typed) -> bool:
    """Whoever leaves a gap or asks for a card means the rows to stay as they are typed."""
    return _has_stand_ins(typed) and len(typed.rows) > 1 and any(len(row) > 1 for row in typed.rows)


def _places(game: Game, cards: list[Card], mark: str, has_letters: bool) -> list[Place]:
    """A gap takes no letter."""
    lettered = [position for position, card in enumerate(cards) if card != GAP]
    letter_at = {position: letter(number) for number, position in enumerate(lettered)}
    marked = _marked(game, cards, mark, letter_at)
    return [
        Place(card, letter_at.get(position, "") if has_letters else "", is_marked=position in marked)
        for position, card in enumerate(cards)
    ]


def _marked(game: Game, cards: list[Card], mark: str, letter_at: dict[int, str]) -> set[int]:
    """The positions that `mark` names, by letter or by code."""
    position_of = {name: position for position, name in letter_at.items()}
    marked = set()
    for name in _names_in(mark, len(letter_at)):
        if name in position_of:
            marked.add(position_of[name])
        elif name.isalpha():
            raise SetpressError(f"There is no card {name} to mark. Use A to {letter(len(letter_at) - 1)}.")
        else:
            named = UNKNOWN if name == "?" else read_card(game, [name])
            if named not in cards:
                raise SetpressError(f"There is no card {name} to mark. Add it to the figure's cards.")
            marked |= {position for position, card in enumerate(cards) if card == named}
    return marked


def _names_in(mark: str, count: int) -> list[str]:
    """`ACF` is three letters. Past Z a card has two letters, so they must then stand apart."""
    names = []
    spelled_out = _RANGE.sub(_letters_between, mark.upper())
    for word in _MARK.findall(spelled_out):
        if word.isalpha() and count <= len(ascii_uppercase):
            names += list(word)
        else:
            names.append(word)
    return names


def _letters_between(ends: re.Match[str]) -> str:
    first, last = sorted(ends.groups())
    return " ".join(each for each in ascii_uppercase if first <= each <= last)
