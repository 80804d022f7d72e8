"""Reading a board as people type it, paste it or save it from a spreadsheet.

A line is only ever skipped as a comment, a row of column names, or a title above the first card.
Anything else has to be cards, so that a slip is an error and never a smaller board.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from generator.errors import SetpressError, closest
from generator.games import Board, Game, game_named

MAX_BYTES = 100_000

_COMMENT = re.compile(r"(?<!\S)#(?!\d).*")
_SEPARATOR = re.compile(r"[,;\t|]")
_WORD = re.compile(r"[^\W_]+")
# `A:`, `1.`, `(b)`, `#3`, `Card 4 -`, `Cards:`. The space after a full stop keeps `12.34` from being one.
_LABEL = re.compile(
    r"(?<![^\s(\[\"'*])(?:(?:card\s*)?(?:[a-z]{1,2}|\d{1,3})\s*(?:[:)=\]]|\.(?=\s|$|[a-z]))"
    r"|#\d{1,3}\b|card\s*(?:[a-z]|\d{1,3})\s+[-–—]|(?:cards?|board)\s*:)"
)
_GAME = re.compile(r"#?\s*game\s*[:=]\s*(\w+)(?:\W+(?:with )?(\d) dots)?", re.IGNORECASE)
_FILLER = {"card", "cards", "dot", "dots"}


@dataclass(frozen=True)
class Typed:
    game: Game
    cards: Board
    titles: tuple[str, ...] = ()  # the lines that were skipped as a title


class _Json(msgspec.Struct):
    cards: list[str | int]
    game: str | None = None
    dots: int | None = None


def read_board(text: str, game: Game, source: object, first_line: int = 1) -> Typed:
    """The cards in `text`, which starts at `first_line` of `source`. The text may name its own game."""
    check_size(len(text), source)
    if text.lstrip().startswith("{"):
        game, text = _from_json(text, game, source)
    lines: dict[str, int] = {}  # each card's line
    titles: list[str] = []
    columns: list[int | None] = []
    for number, line in enumerate(text.splitlines(), first_line):
        plain = _COMMENT.sub("", unicodedata.normalize("NFKC", line).lower())
        cells = [_WORD.findall(_LABEL.sub(" ", cell)) for cell in _SEPARATOR.split(plain)]
        if not lines and (named_game := _GAME.fullmatch(line.strip())):
            game = _game(named_game, f"{source}, line {number}")
            continue
        if not any(cells):
            continue
        if named := _columns(cells, game):
            columns = named
        elif not lines and not columns and _is_title([word for cell in cells for word in cell], game):
            titles.append(line.strip())
        else:
            try:
                for card in _row(cells, columns, game) if columns else _line(plain, game):
                    if card in lines:
                        where = "on this line" if lines[card] == number else f"here and on line {lines[card]}"
                        raise SetpressError(f"card {card} is given twice, {where}. Remove or correct one.")
                    lines[card] = number
            except SetpressError as error:
                hint = "" if lines else " If this line is a title, start it with '# '."
                raise SetpressError(f"{source}, line {number}: {error}{hint}") from None
    if not lines:
        raise SetpressError(f"{source}: there are no cards here. Type one a line, like {game.deck[-2]}.")
    return Typed(game, tuple(lines), tuple(titles))


def check_size(size: int, source: object) -> None:
    if size > MAX_BYTES:
        raise SetpressError(f"{source}: a typed board is limited to {MAX_BYTES:,} bytes. Shorten it.")


def _from_json(text: str, game: Game, source: object) -> tuple[Game, str]:
    try:
        puzzle = msgspec.json.decode(text.strip(), type=_Json)
        if puzzle.game or puzzle.dots:
            game = game_named(puzzle.game or game.name, puzzle.dots)
        cards = [game.read_card(_WORD.findall(str(card).lower())) for card in puzzle.cards]
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise SetpressError(f'{source}: {error}. JSON must be one puzzle, with a list of "cards".') from None
    except SetpressError as error:
        raise SetpressError(f'{source}, "cards": {error}') from None
    return game, ",".join(cards)


def _game(line: re.Match[str], where: str) -> Game:
    try:
        return game_named(line[1], int(line[2]) if line[2] else None)
    except SetpressError as error:
        raise SetpressError(f"{where}: {error}") from None


def _is_title(words: list[str], game: Game) -> bool:
    """Whether a line has a word of its own and too little of a card in it to be a mistyped one."""
    if all(map(str.isdigit, words)) or sum(word in game.deck for word in words) > (
        0 if game.attributes else 1
    ):
        return False
    attributes = set()
    has_own_word = False
    for word in words[:50]:
        if known := word if word in game.vocabulary else closest(word, game.vocabulary):
            attributes.add(game.vocabulary[known][0])
        elif word.isalpha() and len(word) > 2 and word not in _FILLER:
            has_own_word = True
    return has_own_word and len(attributes) < 2


def _columns(cells: list[list[str]], game: Game) -> list[int | None]:
    """For a row of column names, the attribute in each column."""
    index_of = {name: index for index, attribute in enumerate(game.attributes) for name in attribute.names}
    columns = [
        next((index_of[w.rstrip("s")] for w in cell if w.rstrip("s") in index_of), None) for cell in cells
    ]
    if columns.count(index_of.get("count")) > 1:  # `Number` can also head the rows' own numbers
        columns[columns.index(index_of.get("count"))] = None
    return columns if len(set(columns) - {None}) >= 3 else []


def _row(cells: list[list[str]], columns: list[int | None], game: Game) -> list[str]:
    """The card in a row with one attribute a column, where a digit stands for that column's value."""
    if any(cells[len(columns) :]):
        raise SetpressError("this row has more columns than the heading names. Put one card in each row.")
    words = []
    for cell, index in zip(cells, columns, strict=False):
        if index is not None:
            names = {str(digit): value[0] for digit, value in enumerate(game.attributes[index].values, 1)}
            words += [names.get(word, word) for word in cell]
    return [game.read_card(words or [word for cell in cells for word in cell])]


def _line(plain: str, game: Game) -> Iterator[str]:
    cells = [_WORD.findall(cell) for cell in _SEPARATOR.split(_LABEL.sub(",", plain))]
    # A single letter can only be a position.
    cells = [[w for w in cell if w not in _FILLER and not (len(w) == 1 and w.isalpha())] for cell in cells]
    cells = [cell for cell in cells if cell]
    words = [word for cell in cells for word in cell]
    if game.attributes and len(words) == len(cells) > 1 and not any(map(_is_code, words)):
        cells = [words]  # one attribute a column
    elif game.attributes and len(cells) == 2 and _is_row_number(cells[0]):
        cells = cells[1:]
    for cell in cells:
        if not game.attributes or all(map(_is_code, cell)):
            yield from (game.read_card([word]) for word in cell)
        else:
            yield _described(cell, game)


def _described(words: list[str], game: Game) -> str:
    """A card in words, perhaps after its row's number or beside its own code."""
    codes = [word for word in words if _is_code(word)]
    rest = [word for word in words if not _is_code(word)]
    if _is_row_number(rest[:1]) and (len(rest) == len(game.attributes) + 1 or (codes and len(rest) == 1)):
        rest = rest[1:]
    cards = {game.read_card([code]) for code in codes} | ({game.read_card(rest)} if rest else set())
    if len(cards) > 1:
        raise SetpressError(f"'{' '.join(words)}' names different cards. Put a comma between two cards.")
    return cards.pop()


def _is_code(word: str) -> bool:
    return word.isdigit() and len(word) > 2


def _is_row_number(cell: list[str]) -> bool:
    return len(cell) == 1 and cell[0].isdigit() and len(cell[0]) <= 2
