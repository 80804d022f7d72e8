"""Cards written in Markdown: inline, or in a `setpress` block that is a figure or a puzzle."""

import re
from dataclasses import dataclass, replace
from string import ascii_uppercase

from generator.errors import SetpressError, blaming
from generator.games import DEFAULT_GAME, EVERY_GAME, GAMES, Board, Game, Group
from generator.games.board import even_columns, letter
from generator.games.figure import Figure
from generator.phrases import closest, suggestion
from generator.reading.cards import is_code, read_card
from generator.reading.typed import Typed, read_board
from generator.reading.words import words_in

MOST_COLUMNS = 32

_INLINE = re.compile(r"cards:(?:(?P<game>[a-z]+(?:-\d)?)\s+)?(?P<cards>\S.*)", re.DOTALL)
_FIGURE_FIELDS = ("columns", "mark", "letters")
_FIELDS = ("sets", "title", "show", "shapes", *_FIGURE_FIELDS)
_FIELD = re.compile(rf"\s*(?P<key>{'|'.join(_FIELDS)})\s*[:=]\s*(?P<value>.*?)\s*", re.IGNORECASE)
_LIKE_A_FIELD = re.compile(r"^\s*([a-z]{4,})\s*[:=]", re.MULTILINE)
_NUMBER = re.compile(r"([0-9]{1,4})\s*(#.*)?")
_SHOWS = ("puzzle", "figure")
_NO = ("no", "false", "off")


@dataclass(frozen=True)
class Block:
    typed: Typed
    title: str
    sets: int | None  # that it claims
    shapes: str  # or none, for those of the text around it
    figure: Figure | None  # if it is one, and no puzzle


def read_inline(code: str) -> tuple[Game, Board] | None:
    """The cards of a code span such as `cards:quads 123 124`. With a space after the colon, it is code."""
    match = _INLINE.fullmatch(code)
    if not match:
        return None
    games = GAMES | {game.id: game for game in EVERY_GAME}
    if match["game"] in games:
        game = games[match["game"]]
        text = match["cards"]
    else:  # a first word that names no game is a card's
        game = DEFAULT_GAME
        text = code.removeprefix("cards:")
    # Not read as a board, since a sentence may well name one card twice.
    try:
        return game, tuple(read_card(game, words) for words in _words_by_card(text, game))
    except SetpressError as error:
        raise SetpressError(f"in `{code}`, {error}") from None


def is_block(info: str) -> bool:
    """Whether a fence with these words after it is ours."""
    return info.strip("{.} ").lower() == "setpress"


def read_block(lines: list[str], source: object, fence_line: int) -> Block:
    fields = {}
    board_lines = []
    for line in lines:
        field = _FIELD.fullmatch(line)
        if field:
            fields[field["key"].lower()] = field["value"]
        board_lines.append("" if field else line)  # an empty line keeps the later ones' numbers
    board = "\n".join(board_lines)
    typed = read_board(board, DEFAULT_GAME, source, fence_line + 1)
    title = " ".join(filter(None, [fields.get("title"), *typed.titles]))
    shapes, _, _comment = fields.get("shapes", "").partition("#")
    shapes = shapes.strip(" \"'")
    with blaming(f"{source}, line {fence_line}"):
        sets = _number(fields, "sets")
        columns = _number(fields, "columns")
        if not _is_figure(fields):
            return Block(typed, title, sets, shapes, figure=None)
        _check_no_misspelt_field(board)
        has_letters = fields.get("letters", "").lower() not in _NO
        figure = figure_of(typed, columns, fields.get("mark", ""), has_letters)
    return Block(typed, title, sets, shapes, replace(figure, title=title))


def figure_of(typed: Typed, columns: int | None, mark: str, has_letters: bool) -> Figure:
    count = len(typed.cards)
    if columns is not None and not 1 <= columns <= MOST_COLUMNS:
        raise SetpressError(f"A figure has 1 to {MOST_COLUMNS} columns, not {columns}. Choose again.")
    columns = min(columns or even_columns(count), count)
    return Figure(typed.game, typed.cards, columns, _marked(mark, count), has_letters)


def _words_by_card(text: str, game: Game) -> list[list[str]]:
    """Commas part the cards that are in words. Codes need none."""
    cards = []
    for cell in text.lower().split(","):
        words = words_in(cell)
        if all(is_code(word, game.deck) for word in words):
            cards += [[code] for code in words]
        else:
            cards.append(words)
    return cards


def _is_figure(fields: dict[str, str]) -> bool:
    show = fields.get("show", "puzzle").lower()
    if show not in _SHOWS:
        raise SetpressError(f"a block can't show '{show}'. {suggestion(show, _SHOWS)}")
    strays = fields.keys() & _FIGURE_FIELDS
    if show == "puzzle" and strays:
        raise SetpressError(f"'{min(strays)}' is for figures. Add 'show: figure', or remove it.")
    return show == "figure"


def _check_no_misspelt_field(board: str) -> None:
    """The board's reader would take one for a title."""
    for key in _LIKE_A_FIELD.findall(board.lower()):
        meant = closest(key, _FIELDS)
        if meant:
            raise SetpressError(f"a figure has no '{key}'. Did you mean '{meant}'?")


def _marked(mark: str, count: int) -> Group:
    """`A C F` or `ACF`. Past Z a card has two letters, so they must then stand apart."""
    positions = {letter(position): position for position in range(count)}
    names = re.findall(r"[^\W_]" if count <= len(ascii_uppercase) else r"[^\W_]+", mark.upper())
    for name in names:
        if name not in positions:
            raise SetpressError(f"There is no card {name} to mark. Use A to {letter(count - 1)}.")
    return tuple(sorted({positions[name] for name in names}))


def _number(fields: dict[str, str], key: str) -> int | None:
    if key not in fields:
        return None
    number = _NUMBER.fullmatch(fields[key])
    if not number:
        raise SetpressError(f"'{key}' must be a number, not '{fields[key]}'. Write it in digits.")
    return int(number[1])
