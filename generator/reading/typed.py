"""Reading a board as people type it, paste it or save it from a spreadsheet.

A line is only ever skipped as a comment, a row of headings, or a title above the first card. Anything
else has to be cards, so that a slip is an error and never a smaller board.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import msgspec

from generator.errors import SetpressError
from generator.games import Board, Game, game_named
from generator.games.board import letter
from generator.phrases import closest, listing
from generator.puzzles import Kind, kind_named
from generator.reading.ambiguity import Stretch, check_doubts, without_groups
from generator.reading.cards import read_card, vocabulary
from generator.reading.columns import Cells, Columns, read_headings, read_row
from generator.reading.foreign import foreign_notation

MAX_BYTES = 100_000

# Not `#3`, which is a label, nor a spreadsheet's `#` heading or `#REF!`, which would take a row with them.
_COMMENT = re.compile(r"(?<!\S)#(?!\d\d?\b|#*[,;\t|]|n/a|[a-z/0]+[!?]).*")
_POINT_ZERO = re.compile(r"(?<=\d)\.0+\b")  # how some spreadsheets save whole numbers
_SEPARATOR = re.compile(r"[,;\t|]|\band\b")
_TIMES = re.compile(r"(?<=\b\d) ?[x×] (?=[a-z]{3})")  # `2 x red …`
_CAPTION = re.compile(r"[a-z' ]{3,}:(?=\W*\d+\W+\d)")  # `Monday: 2122 1313`
_WORD = re.compile(r"""[^\s,;|\-–—=*_~`"'“”‘’\[\](){}<>+:./\\•·◦▪#!&\u200b\ufeff]+""")
# `A:`, `1.`, `(b)`, `#3`, `Card 4 -`, or a letter alone. A full stop that ends the line is no label.
_LABEL = re.compile(
    r"(?<![^\s,;|(\[\"'*])(?!cards)(?:(?:card|row) ?)?"
    r"(?:([a-z]{1,2}|\d{1,2}) ?(?:[:)=]|\.(?=\s+\S|[a-z]))|#(\d{1,2})\b|([a-z])(?![^\s,;|\]\"*])"
    r"|(?<=[a-z] )(\d{1,2}) [-–—] )"
)
_GAME = re.compile(r"#?\s*game\s*[:=]\s*(\w+)(?:\W+(?:with )?(\d) dots)?", re.IGNORECASE)
_KIND = re.compile(r"#?\s*kind\s*[:=]\s*(\w+)", re.IGNORECASE)
_DOTS = re.compile(r"dots\s*[:=]\s*(\d)|([4-9]) dots\W*")
_SIZE = re.compile(r"\s*\d+ cards\W*")
_FILLER = {"board", "card", "cards", "dot", "dots"}


@dataclass(frozen=True)
class Typed:
    game: Game
    cards: Board
    titles: tuple[str, ...] = ()  # the lines that were skipped as a title
    kind: Kind | None = None  # if the text names one


class _Json(msgspec.Struct):
    cards: list[str | int]
    game: str | None = None
    dots: int | None = None
    kind: str | None = None
    given: list[int] | None = None


def read_board(text: str, game: Game, source: object, first_line: int = 1) -> Typed:
    """The cards in `text`, which starts at `first_line` of `source`. The text may name its own game."""
    check_size(len(text), source)
    try:
        return _read(text, game, source, first_line)
    except SetpressError:
        named = next(filter(None, map(_GAME.fullmatch, text.splitlines())), None)
        if not named and (problem := foreign_notation(text, game)):
            raise SetpressError(f"{source}, line {first_line}: {problem}") from None
        raise


def check_size(size: int, source: object) -> None:
    if size > MAX_BYTES:
        raise SetpressError(f"{source}: a typed board is limited to {MAX_BYTES:,} bytes. Shorten it.")


def _read(text: str, game: Game, source: object, first_line: int) -> Typed:
    if text.lstrip().startswith("{"):
        game, text = _from_json(text, game, source)
    reader = _Reader(game)
    for number, line in enumerate(text.splitlines(), first_line):
        try:
            reader.read(line, number)
        except SetpressError as error:
            check_doubts(reader.stretches, source)  # the likelier cause
            hint = "" if reader.lines or reader.columns else " If this line is a title, start it with '# '."
            raise SetpressError(f"{source}, line {number}: {error}{hint}") from None
    check_doubts(reader.stretches, source)
    if not reader.lines:
        raise SetpressError(
            f"{source}: there are no cards here. Type one a line, like {game.deck.cards[-2]}."
        )
    return Typed(reader.game, tuple(reader.lines), tuple(reader.titles), reader.kind)


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.lines: dict[str, int] = {}  # each card's line
        self.kind: Kind | None = None
        self.titles: list[str] = []
        self.columns: Columns = []
        self.stretches: list[Stretch] = []  # of dot cards
        self._labels = 0

    def read(self, line: str, number: int) -> None:
        plain = _COMMENT.sub("", unicodedata.normalize("NFKC", line).lower())
        plain = _POINT_ZERO.sub("", _TIMES.sub(" ", plain))
        if (caption := _CAPTION.match(plain)) and _is_title(caption[0], self.game):
            self.titles.append(line[: caption.end() - 1])
            plain = plain[caption.end() :]
        cells = _cells(plain)
        if not self.lines and (named := _GAME.fullmatch(line.strip())):
            self.game = game_named(named[1], int(named[2]) if named[2] else None)
        elif not self.lines and (named := _KIND.fullmatch(line.strip())):
            self.kind = kind_named(named[1])
        elif not self.lines and (dots := _DOTS.fullmatch(plain.strip())):
            self.game = game_named(self.game.name, int(dots[1] or dots[2]))
        elif not any(cells) or (not self.lines and plain.startswith("sep=")):
            return
        elif columns := read_headings(cells, self.game):
            self.columns = columns
        elif self.columns:
            self._add(read_row(cells, self.columns, self.game), number)
        elif not self.lines and not caption and (_SIZE.fullmatch(plain) or _is_title(plain, self.game)):
            self.titles.append(line.strip())
        else:
            self._read_labelled(plain, number)

    def _read_labelled(self, plain: str, number: int) -> None:
        labels = list(_LABEL.finditer(without_groups(plain)))
        self._add(
            self._cards(Stretch(number, plain[: labels[0].start()] if labels else plain, False)), number
        )
        for label, following in pairwise([*labels, None]):
            assert label
            name = "".join(filter(None, label.groups()))
            stretch = Stretch(number, plain[label.end() : following and following.start()], True)
            if not (cards := list(self._cards(stretch))):
                raise SetpressError(
                    f"'{name.upper()}' has no card after it. Add the card, or remove the label."
                )
            self._add(cards, number)
            self._labels += 1
            # Answers are given in letters, and a number could be a dot card, so these must be what they seem.
            due = str(self._labels) if name.isdigit() else letter(self._labels - 1)
            if name.upper() != due and (name.isalpha() or (self.game.deck.is_lists and name != "1")):
                raise SetpressError(
                    f"the label '{name.upper()}' stands where {due} is due. Put them in order."
                )

    def _add(self, cards: Iterator[str] | list[str], number: int) -> None:
        for card in cards:
            if card in self.lines:
                where = (
                    "on this line" if self.lines[card] == number else f"here and on line {self.lines[card]}"
                )
                raise SetpressError(f"card {card} is given twice, {where}. Remove or correct one.")
            self.lines[card] = number

    def _cards(self, stretch: Stretch) -> Iterator[str]:
        game, text = self.game, stretch.text
        cells = list(filter(None, ([word for word in cell if word not in _FILLER] for cell in _cells(text))))
        words = [word for cell in cells for word in cell]
        if game.deck.is_lists:
            self.stretches.append(stretch)
            yield from (read_card(game, [word]) for word in words)
            return
        if len(words) == len(cells) > 1 and not any(map(_is_code, words)):  # one attribute a column
            if all(map(str.isdigit, words)) and any(
                sum(map(bool, _cells(title))) > 2 for title in self.titles
            ):
                names = listing(attribute.name for attribute in game.deck.attributes)
                raise SetpressError(f"the headings don't say what these digits are. Use {names}.")
            cells = [words]
        elif len(cells) == 2 and _is_row_number(cells[0]):
            cells = cells[1:]
        for cell in cells:
            if all(map(_is_code, cell)):
                yield from (read_card(game, [word]) for word in cell)
            else:
                yield _described(cell, game)


def _cells(text: str) -> Cells:
    return [_WORD.findall(cell) for cell in _SEPARATOR.split(text)]


def _from_json(text: str, game: Game, source: object) -> tuple[Game, str]:
    try:
        puzzle = msgspec.json.decode(text.strip(), type=_Json)
        if puzzle.game or puzzle.dots:
            game = game_named(puzzle.game or game.name, puzzle.dots)
        kind = kind_named(puzzle.kind) if puzzle.kind else None
        if kind and puzzle.given not in (None, given := list(kind.given(game))):
            raise ValueError(f'"given" must be {given}')
        cards = [read_card(game, _WORD.findall(str(card).lower())) for card in puzzle.cards]
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise SetpressError(f'{source}: {error}. JSON must be one puzzle, with a list of "cards".') from None
    except SetpressError as error:
        raise SetpressError(f'{source}, "cards": {error}') from None
    return game, (f"kind: {kind.name}\n" if kind else "") + ",".join(cards)


def _is_title(plain: str, game: Game) -> bool:
    """Whether a line has a word of its own, and too little of a card in it to be a mistyped one."""
    words = _WORD.findall(plain)[:50]
    codes = sum(word in game.deck for word in words)
    if re.match(r"\s*(#|[-•]\s|\(?[a1][:.)]\s)", plain) or codes > game.deck.is_lists:
        return False
    if codes and re.search(r":\s*\d+\W*$", plain):
        return False
    attributes = set()
    has_own_word = False
    for word in words:
        parts = [
            known for known in vocabulary(game.deck) if known.isalpha() and known in word
        ]  # run together
        like = (
            parts
            if len(parts) > 2
            else [word if word in vocabulary(game.deck) else closest(word, vocabulary(game.deck))]
        )
        attributes |= {vocabulary(game.deck)[known][0] for known in like if known}
        has_own_word |= not any(like) and word.isalpha() and len(word) > 2 and word not in _FILLER - {"board"}
    return has_own_word and len(attributes) < 2


def _described(words: list[str], game: Game) -> str:
    """A card in words, perhaps after its row's number or beside its own code."""
    codes = [word for word in words if _is_code(word)]
    rest = [word for word in words if not _is_code(word)]
    is_counted = any(vocabulary(game.deck).get(word, (None,))[0] == 0 for word in rest[1:])
    is_counted &= len(rest) > len(game.deck.attributes) or not all(map(str.isdigit, rest))
    if _is_row_number(words[:1]) and (is_counted or len(words) == 2 * len(codes)):
        rest = rest[1:]
    cards = {read_card(game, [code]) for code in codes} | ({read_card(game, rest)} if rest else set())
    if len(cards) > 1:
        raise SetpressError(f"'{' '.join(words)}' names different cards. Put a comma between two cards.")
    return cards.pop()


def _is_code(word: str) -> bool:
    return word.isdigit() and len(word) > 2


def _is_row_number(cell: list[str]) -> bool:
    return len(cell) == 1 and cell[0].isdigit() and len(cell[0]) <= 2
