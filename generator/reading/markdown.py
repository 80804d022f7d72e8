"""Cards written in Markdown: inline, or in a `setpress` block that is a figure or a puzzle."""

import re
from dataclasses import dataclass

from generator.errors import SetpressError, blaming
from generator.games import DEFAULT_GAME, EVERY_GAME, GAMES, Board, Card, Game
from generator.games.figure import UNKNOWN, Figure
from generator.phrases import suggestion
from generator.reading.cards import is_code, read_card
from generator.reading.figures import LAYOUTS, Arrangement, figure_of
from generator.reading.slips import BOARD_SETTINGS
from generator.reading.typed import Typed, read_board
from generator.reading.words import words_in

BLOCK_NAME = "setpress"

_INLINE = re.compile(r"cards:(?:(?P<game>[a-z]+(?:-\d)?)\s+)?(?P<cards>\S.*)", re.DOTALL)
_SHOWS = ("puzzle", "play", "figure")
_NO = ("no", "false", "off")
# Each with a pattern for the values that it usually has.
_FIGURE_FIELDS = {
    "layout": "|".join(LAYOUTS),
    "columns": r"\d+",
    "mark": r"(\W*\b([a-z]|\d+)\b)+",
    "letters": "|".join(["yes", "true", "on", *_NO]),
}
_FIELDS = {"sets": r"\d+", "title": ".+", "show": "|".join(_SHOWS), "shapes": r"[\w-]+", **_FIGURE_FIELDS}
_FIELD = re.compile(rf"\s*(?P<key>{'|'.join(_FIELDS)})\s*[:=]\s*(?P<value>.*?)\s*", re.IGNORECASE)
_LIKE_A_SETTING = re.compile(r"[a-z]+\s*[:=]")  # a title would start with a capital
_MOST_DIGITS = 4


@dataclass(frozen=True)
class Block:
    typed: Typed
    title: str
    sets: int | None  # the count that the block claims
    shapes: str  # empty for the shapes of the text around the block
    figure: Figure | None  # None if the block is a puzzle
    is_playable: bool

    @property
    def notices(self) -> list[str]:
        """A line that is like no setting of ours is taken for a title, which it could be."""
        settings = ", ".join(_FIELDS)
        return [
            f"'{title}' is no setting, so it is shown as a title. The settings are game, kind, {settings}."
            for title in self.typed.titles
            if _LIKE_A_SETTING.match(title)
        ]


def read_inline(code: str) -> tuple[Game, Board] | None:
    """The cards of a code span such as `cards:quads 123 124`.

    None if the span is ordinary code: it has a space after the colon, or no word at all, as in `cards:[]`.
    """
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
        cards = tuple(_inline_card(game, words) for words in _words_by_card(text, game))
    except SetpressError as error:
        raise SetpressError(f"in `{code}`, {error}") from None
    return (game, cards) if cards else None


def is_block(info: str) -> bool:
    """Whether a fence with these words after it is ours."""
    return info.strip("{.} ").lower() == BLOCK_NAME


def names_itself(lines: list[str]) -> bool:
    """Whether code starts with our name, on a line of its own. No highlighter takes that away."""
    filled = [line for line in lines if line.strip()]
    return len(filled) > 1 and _is_name(filled[0])


def read_block(lines: list[str], source: object, fence_line: int = 0) -> Block:
    """With no `fence_line`, the `source` names the block itself, and its lines are counted from 1."""
    fields = {}
    board_lines = []
    for line in lines:
        field = _FIELD.fullmatch(line)
        if field:
            fields[field["key"].lower()] = field["value"]
        is_board = not field and not _is_name(line)
        board_lines.append(line if is_board else "")  # an empty line keeps the later ones' numbers
    board = "\n".join(board_lines)
    where = f"{source}, line {fence_line}" if fence_line else str(source)
    with blaming(where):
        show = _show(fields)
    settings = {**BOARD_SETTINGS, **_FIELDS}
    typed = read_board(
        board, DEFAULT_GAME, source, fence_line + 1, is_figure=show == "figure", settings=settings
    )
    title = " ".join(filter(None, [fields.get("title"), *typed.titles]))
    with blaming(where):
        sets = _number(fields, "sets")
        figure = None
        if show == "figure":
            figure = figure_of(typed, _arrangement(fields, title))
    return Block(typed, title, sets, _word(fields, "shapes"), figure, is_playable=show == "play")


def _is_name(line: str) -> bool:
    return line.strip().lower() == BLOCK_NAME


def _words_by_card(text: str, game: Game) -> list[list[str]]:
    """Commas part the cards that are in words. Codes need none."""
    cards = []
    for cell in text.lower().split(","):
        words = words_in(cell)
        if all(is_code(word, game.deck) or word == "?" for word in words):
            cards += [[code] for code in words]
        else:
            cards.append(words)
    return cards


def _inline_card(game: Game, words: list[str]) -> Card:
    return UNKNOWN if words == ["?"] else read_card(game, words)


def _show(fields: dict[str, str]) -> str:
    """Only a figure has a layout, so a block that names one needn't say that it is a figure."""
    show = _choice(fields, "show", _SHOWS) or ("figure" if "layout" in fields else "puzzle")
    strays = fields.keys() & _FIGURE_FIELDS.keys()
    if show != "figure" and strays:
        raise SetpressError(f"'{min(strays)}' is for figures. Add 'show: figure', or remove it.")
    return show


def _arrangement(fields: dict[str, str], title: str) -> Arrangement:
    letters = _word(fields, "letters").lower()
    return Arrangement(
        layout=_choice(fields, "layout", LAYOUTS) or "grid",
        columns=_number(fields, "columns"),
        mark=fields.get("mark", ""),
        letters=letters not in _NO if letters else None,
        title=title,
    )


def _word(fields: dict[str, str], key: str) -> str:
    """A value without its quotes or its comment."""
    value, _, _comment = fields.get(key, "").partition("#")
    return value.strip(" \t\"'")


def _choice(fields: dict[str, str], key: str, choices: tuple[str, ...]) -> str | None:
    if key not in fields:
        return None
    choice = _word(fields, key).lower()
    if choice not in choices:
        raise SetpressError(f"a block can't have '{key}: {choice}'. {suggestion(choice, choices)}")
    return choice


def _number(fields: dict[str, str], key: str) -> int | None:
    if key not in fields:
        return None
    digits = _word(fields, key)
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS):
        raise SetpressError(f"'{key}' must be a number, not '{fields[key]}'. Write it in digits.")
    return int(digits)
