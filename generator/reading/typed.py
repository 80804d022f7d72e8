"""Reading a board as people type it, paste it or save it from a spreadsheet.

A line is only ever skipped as a comment, a row of headings, or a title above the first card. Anything
else has to be cards, so that a slip is an error and never a smaller board.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import msgspec

from generator.errors import SetpressError
from generator.games import Board, Card, Game, game_named
from generator.games.board import letter
from generator.games.figure import GAP, STAND_INS, UNKNOWN
from generator.phrases import listing
from generator.puzzles import Kind, kind_named
from generator.reading.ambiguity import LinePart, check_unambiguous, without_groups
from generator.reading.cards import COUNT, is_code, read_card, vocabulary
from generator.reading.columns import Cells, Columns, is_row_number, read_headings, read_row
from generator.reading.foreign import foreign_notation
from generator.reading.slips import BOARD_SETTINGS, Settings, check_not_a_setting
from generator.reading.titles import is_title
from generator.reading.words import FILLER, cells_in, plain_line, words_in

MAX_BYTES = 100_000

_CAPTION = re.compile(r"[a-z' ]{3,}:(?=\W*\d+\W+\d)")  # `Monday: 2122 1313`
_LABEL = re.compile(
    r"""
    (?<![^\s,;|(\["'*]) (?!cards) (?:(?:card|row)[ ]?)?           # after a gap, and perhaps `Card`:
    (?: ([a-z]{1,2}|\d{1,2}) [ ]? (?: [:)=] | \.(?=\s+\S|[a-z]) )  # `A:`, `(b)` or `1.` before more
      | \#(\d{1,2})\b                                             # `#3`
      | ([a-z]) (?![^\s,;|\]"*])                                  # a letter alone
      | (?<=[a-z][ ]) (\d{1,2}) [ ][-–—][ ]                       # the `4 - ` of `Card 4 - `
    )
    """,
    re.VERBOSE,
)
_GAME = re.compile(r"#?\s*game\s*[:=]\s*(?P<name>\w+)(?:\W+(?:with )?(?P<dots>\d) dots)?", re.IGNORECASE)
_KIND = re.compile(r"#?\s*kind\s*[:=]\s*(\w+)", re.IGNORECASE)
_DOTS = re.compile(r"dots\s*[:=]\s*(\d)|([4-9]) dots\W*")
_SIZE = re.compile(r"\s*\d+ cards\W*")
_STAND_IN = re.compile(r"""(?<![^\s,;|:"])([?_])[?_]*(?![^\s,;|"])""")  # alone, since _this_ is only emphasis
_STANDS_FOR = {"?": UNKNOWN, "_": GAP}
_MOST_CELLS_IN_A_TITLE = 2  # as in `Monday, week 3`


@dataclass(frozen=True)
class Typed:
    game: Game
    cards: Board
    titles: tuple[str, ...] = ()  # the lines that were skipped as a title
    kind: Kind | None = None  # if the text names one
    rows: tuple[Board, ...] = ()  # each line's cards, with any stand-ins among them


class _Json(msgspec.Struct):
    cards: list[str | int]
    game: str | None = None
    dots: int | None = None
    kind: str | None = None
    given: list[int] | None = None


def read_board(
    text: str,
    game: Game,
    source: object,
    first_line: int = 1,
    *,
    is_figure: bool = False,
    settings: Settings = BOARD_SETTINGS,
) -> Typed:
    """The cards in `text`, which starts at `first_line` of `source`. The text may name its own game.

    Only a figure may have stand-ins, which are typed as `?` and `_`. A near miss of one of the `settings`
    is refused.
    """
    check_size(len(text), source)
    try:
        if text.lstrip().startswith("{"):
            return _from_json(text, game, source)
        return _from_lines(text, _Reader(game, is_figure, settings), source, first_line)
    except SetpressError:
        # Text that names its game is meant for us, so there the plain error is the better one.
        names_game = any(_GAME.fullmatch(line.strip()) for line in text.splitlines())
        problem = None if names_game else foreign_notation(text, game)
        if problem:
            raise SetpressError(f"{source}, line {first_line}: {problem}") from None
        raise


def check_size(size: int, source: object) -> None:
    if size > MAX_BYTES:
        raise SetpressError(f"{source}: a typed board is limited to {MAX_BYTES:,} bytes. Shorten it.")


def _from_lines(text: str, reader: "_Reader", source: object, first_line: int) -> Typed:
    for number, line in enumerate(text.splitlines(), first_line):
        try:
            reader.read(line, number)
        except SetpressError as error:
            check_unambiguous(reader.dot_parts, source)  # the likelier cause
            message = f"{source}, line {number}: {error}"
            if not reader.line_of and not reader.columns:
                message += f" If this line is a title, start it with '{reader.title_mark}'."
            raise SetpressError(message) from None
    check_unambiguous(reader.dot_parts, source)
    if not reader.line_of:
        raise SetpressError(
            f"{source}: there are no cards here. Type one a line, like {reader.game.deck.cards[-2]}."
        )
    rows = tuple(map(tuple, reader.rows.values()))
    return Typed(reader.game, tuple(reader.line_of), tuple(reader.titles), reader.kind, rows)


class _Reader:
    """Takes a board a line at a time."""

    def __init__(self, game: Game, is_figure: bool, settings: Settings) -> None:
        self.game = game
        self.kind: Kind | None = None
        self.titles: list[str] = []
        self.columns: Columns = []  # once there has been a row of headings
        self.line_of: dict[Card, int] = {}  # the cards so far, in order
        self.dot_parts: list[LinePart] = []  # the text that dot cards were read from
        self.rows: dict[int, list[Card]] = {}  # by line
        self.title_mark = "title: " if "title" in settings else "# "
        self._is_figure = is_figure
        self._settings = settings
        self._labels = 0

    def read(self, line: str, number: int) -> None:
        plain = plain_line(line)
        caption = _CAPTION.match(plain)
        if caption and is_title(caption[0], self.game.deck):
            self.titles.append(line[: caption.end() - 1])
            plain = plain[caption.end() :]
        cells = cells_in(plain)
        is_above_cards = not self.line_of
        may_be_title = is_above_cards and not caption  # what follows a caption is cards
        if is_above_cards and self._take_setting(line.strip(), plain):
            return
        check_not_a_setting(line, self._settings, self.game)
        if self._is_figure and not words_in(_STAND_IN.sub("", plain)):
            self._add([_STANDS_FOR[mark] for mark in _STAND_IN.findall(plain)], number)
            return
        if not any(cells):
            return
        headings = read_headings(cells, self.game)
        if headings:
            self.columns = headings
        elif self.columns:
            self._add(read_row(cells, self.columns, self.game), number)
        elif may_be_title and (_SIZE.fullmatch(plain) or is_title(plain, self.game.deck)):
            self.titles.append(line.strip())
        else:
            self._read_cards(plain, number)

    def _take_setting(self, line: str, plain: str) -> bool:
        """Returns whether the line names the game, its dots, the kind or a spreadsheet's separator."""
        game = _GAME.fullmatch(line)
        kind = _KIND.fullmatch(line)
        dots = _DOTS.fullmatch(plain.strip())
        if game:
            self.game = game_named(game["name"], int(game["dots"]) if game["dots"] else None)
        elif kind:
            self.kind = kind_named(kind[1])
        elif dots:
            self.game = game_named(self.game.name, int(dots[1] or dots[2]))
        return bool(game or kind or dots) or plain.startswith("sep=")

    def _read_cards(self, plain: str, number: int) -> None:
        """A line of cards, any of which may have a label."""
        labels = list(_LABEL.finditer(without_groups(plain)))
        # Each part of the line ends where the next label starts. The first part has no label.
        ends = [label.start() for label in labels] + [len(plain)]
        self._add(self._places_in(LinePart(number, plain[: ends[0]], is_labelled=False)), number)
        for label, end in zip(labels, ends[1:], strict=True):
            name = next(filter(None, label.groups())).upper()  # from whichever spelling matched
            cards = list(self._places_in(LinePart(number, plain[label.end() : end], is_labelled=True)))
            if not cards:
                raise SetpressError(f"'{name}' has no card after it. Add the card, or remove the label.")
            self._add(cards, number)
            self._count_label(name)

    def _count_label(self, name: str) -> None:
        """Letters must run in order, as answers are given in them. So must numbers that could be dot cards.

        A label may head a whole row, so it is the labels that are counted, and not the cards.
        """
        self._labels += 1
        due = str(self._labels) if name.isdigit() else letter(self._labels - 1)
        is_markdown_item = name == "1"  # a list in Markdown may number every item 1
        must_be_due = name.isalpha() or (self.game.deck.is_lists and not is_markdown_item)
        if must_be_due and name != due:
            raise SetpressError(f"the label '{name}' stands where {due} is due. Put the labels in order.")

    def _add(self, cards: Iterable[Card], number: int) -> None:
        for card in cards:
            self.rows.setdefault(number, []).append(card)
            if card in STAND_INS:
                continue
            if card in self.line_of:
                first = self.line_of[card]
                where = "on this line" if first == number else f"here and on line {first}"
                raise SetpressError(f"card {card} is given twice, {where}. Remove or correct one.")
            self.line_of[card] = number

    def _places_in(self, part: LinePart) -> Iterator[Card]:
        """Its cards, and a figure's stand-ins."""
        pieces = _STAND_IN.split(part.text) if self._is_figure else [part.text]
        for piece in pieces:
            if self._is_figure and piece in _STANDS_FOR:
                yield _STANDS_FOR[piece]
            else:
                yield from self._cards_in(replace(part, text=piece))

    def _cards_in(self, part: LinePart) -> Iterator[Card]:
        game = self.game
        cells = [[word for word in cell if word not in FILLER] for cell in cells_in(part.text)]
        cells = [cell for cell in cells if cell]
        if game.deck.is_lists:
            self.dot_parts.append(part)
        else:
            cells = self._regrouped(cells)
        for cell in cells:
            if game.deck.is_lists or all(is_code(word, game.deck) for word in cell):
                yield from (read_card(game, [word]) for word in cell)
            else:
                yield _described(cell, game)

    def _regrouped(self, cells: Cells) -> Cells:
        """A spreadsheet's row with no headings may have an attribute in each cell, or its number first."""
        words = [word for cell in cells for word in cell]
        has_code = any(is_code(word, self.game.deck) for word in words)
        if len(words) == len(cells) > 1 and not has_code:  # `one,red,open,oval`
            if all(word.isdigit() for word in words):
                self._check_no_unknown_headings()
            return [words]
        if len(cells) == 2 and is_row_number(cells[0]):  # `3,2122`
            return cells[1:]
        return cells

    def _check_no_unknown_headings(self) -> None:
        """A title of several cells may be headings that put the attributes in another order."""
        for title in self.titles:
            filled_cells = [cell for cell in cells_in(title) if cell]
            if len(filled_cells) > _MOST_CELLS_IN_A_TITLE:
                names = listing(attribute.name for attribute in self.game.deck.attributes)
                raise SetpressError(
                    f"the headings don't say what these digits are. Head the columns {names}."
                )


def _from_json(text: str, game: Game, source: object) -> Typed:
    try:
        puzzle = msgspec.json.decode(text.strip(), type=_Json)
        if puzzle.game or puzzle.dots:
            game = game_named(puzzle.game or game.name, puzzle.dots)
        kind = kind_named(puzzle.kind) if puzzle.kind else None
        if kind and puzzle.given not in (None, list(kind.given(game))):
            raise ValueError(f'"given" must be {list(kind.given(game))}')
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise SetpressError(f'{source}: {error}. JSON must be one puzzle, with a list of "cards".') from None
    except SetpressError as error:
        raise SetpressError(f"{source}: {error}") from None
    try:
        return Typed(game, _listed_cards(puzzle.cards, game), kind=kind)
    except SetpressError as error:
        raise SetpressError(f'{source}, "cards": {error}') from None


def _listed_cards(items: list[str | int], game: Game) -> Board:
    cards: list[Card] = []
    for item in items:
        card = read_card(game, words_in(str(item).lower()))
        if card in cards:
            raise SetpressError(f"card {card} is given twice. Remove or correct one.")
        cards.append(card)
    if not cards:
        raise SetpressError(f'there are none. List their codes, like "{game.deck.cards[-2]}".')
    return tuple(cards)


def _described(words: list[str], game: Game) -> Card:
    """A card in words, perhaps after its row's number or beside its own code."""
    codes = [word for word in words if is_code(word, game.deck)]
    description = [word for word in words if not is_code(word, game.deck)]
    is_number_and_code = len(description) == len(codes) == 1  # `3 2122`
    if is_row_number(words[:1]) and (is_number_and_code or _has_later_count(description, game)):
        description = description[1:]
    cards = {read_card(game, [code]) for code in codes}
    if description:
        cards.add(read_card(game, description))
    if len(cards) > 1:
        raise SetpressError(f"'{' '.join(words)}' names different cards. Put a comma between two cards.")
    return cards.pop()


def _has_later_count(description: list[str], game: Game) -> bool:
    """Whether a word after the first gives the count, so that a first number can't be the count."""
    is_all_digits = all(word.isdigit() for word in description)
    if is_all_digits and len(description) <= len(game.deck.attributes):  # a code with spaces: `2 1 2 2`
        return False
    known = vocabulary(game.deck)
    return any(word in known and known[word].attribute == COUNT for word in description[1:])
