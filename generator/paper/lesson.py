"""A lesson: a book of sheets that climb. A sheet is a text, and its key is the same text, filled in."""

from collections.abc import Callable

from generator.content.settings import one_line
from generator.dealing import exercises
from generator.errors import SetpressError
from generator.games import Board, Game
from generator.games.board import letter, letters
from generator.games.rule import FEWEST
from generator.language.method import ideas, passages
from generator.language.sentences import Sentences
from generator.language.wording import capitalised
from generator.method import has_method, method_of
from generator.method.deduction import left_over
from generator.paper.book import blocks
from generator.paper.book.blocks import Cell, paragraph, words
from generator.paper.book.model import Book, Data, Item, Section, Style
from generator.puzzles import Puzzle
from generator.theme.theme import Theme

_ROWS = 7  # of exercises on a sheet
_SHEETS_OF_SETS = 3
# The width of a card, as a share of the body's.
_CARD = 0.14
_BOXES = 0.15  # likewise, of a column of boxes to tick
_ROOM_FOR_CARDS = 0.92  # and boxes together
_SMALL_BOARDS = 4
_SMALL_BOARD = 6  # cards
_GENTLE = range(1, 4)  # levels
# How many cards to cancel in each row, and whether they are a set.
_CANCELLINGS = [(2, False), (2, False), (3, True), (3, False), (4, False), (4, True), (4, False)]
_TABLED_CARDS = 5
_WRITING_LINES = 5

Text = Callable[[bool], list[Data]]  # a sheet's blocks, with its answers or without


def lesson_book(game: Game, seed: str, style: Style, theme: Theme) -> Book:
    if not has_method(game):
        raise SetpressError(f"There is no lesson for {game.name}. Choose the game set, junior or proset.")
    sentences = theme.sentences(game, style.mono)
    say = theme.wording.say
    sheets = _DotSheets(sentences, seed) if game.deck.is_lists else _ShapeSheets(sentences, seed)
    size = game.usual_cards if game.deck.is_lists else _SMALL_BOARD
    puzzles = exercises.boards(game, f"{seed}/boards", _SMALL_BOARDS, cards=size, levels=_GENTLE)
    return Book(
        title=say("sheets.title", game=sentences.title),
        sections=(*sheets.sections(), Section("", tuple(map(Item, puzzles)))),
        style=style,
        origin=say("booklet.seed", seed=one_line(seed)),
    )


class _Sheets:
    def __init__(self, sentences: Sentences, seed: str) -> None:
        self._sentences = sentences
        self._game = sentences.game
        self._say = sentences.wording.say
        self._seed = seed

    def _sheet(self, name: str, text: Text, **blanks: object) -> Section:
        """`sheets.NAME` is its title, and `sheets.NAME_how` says what to do."""
        how = paragraph(words(self._say(f"sheets.{name}_how", **blanks)))
        return Section(self._say(f"sheets.{name}", **blanks), text=(how, *text(False)), key=tuple(text(True)))

    def _cards(self, board: Board, share: float = _CARD) -> Cell:
        return [blocks.cards(self._game, board, share)]

    def _either(self, keys: tuple[str, str], is_first: bool, shows: bool) -> Cell:
        first, second = (self._say(f"sheets.{key}") for key in keys)
        return [
            blocks.tick_box(first, is_ticked=shows and is_first),
            words("\n"),
            blocks.tick_box(second, is_ticked=shows and not is_first),
        ]

    def _head(self, *keys: str) -> list[Cell]:
        return [[words(self._say(f"sheets.{key}"))] for key in keys]


class _ShapeSheets(_Sheets):
    def __init__(self, sentences: Sentences, seed: str) -> None:
        """The sheets share one deal, so that none shows an answer to another."""
        super().__init__(sentences, seed)
        sets = exercises.sets(self._game, seed, _SHEETS_OF_SETS * _ROWS)
        self._to_compare, self._to_judge, self._to_draw = (
            sets[start::_SHEETS_OF_SETS] for start in range(_SHEETS_OF_SETS)
        )

    def sections(self) -> list[Section]:
        return [
            self._sheet("compare", self._comparing),
            self._sheet("judge", self._judging, rule=self._sentences.rule_on_a_sheet()),
            self._sheet("draw", self._drawing),
        ]

    def _comparing(self, shows: bool) -> list[Data]:
        deck = self._game.deck
        varying = [index for index, values in enumerate(deck.values) if len(values) > 1]
        names = [
            capitalised(self._sentences.attribute_named(deck.attributes[index].name)) for index in varying
        ]
        share = min(_CARD, (_ROOM_FOR_CARDS - len(varying) * _BOXES) / FEWEST)
        rows = []
        for cards in self._to_compare:
            are_same = [cards[0][index] == cards[1][index] for index in varying]
            boxes = [self._either(("same", "different"), is_same, shows) for is_same in are_same]
            rows.append([self._cards(cards, share), *boxes])
        return [blocks.table([*self._head("cards"), *([words(name)] for name in names)], rows, is_form=True)]

    def _judging(self, shows: bool) -> list[Data]:
        rows = []
        for cards, is_set in exercises.with_misses(self._game, self._seed, self._to_judge):
            why = self._sentences.explain(self._game.rule.reasons(cards), range(FEWEST))
            reason = [words(f"{capitalised(why)}.")] if shows and not is_set else []
            rows.append([self._cards(cards), self._either(("yes", "no"), is_set, shows), reason])
        return [blocks.table(self._head("cards", "is_set", "why_not"), rows, is_form=True)]

    def _drawing(self, shows: bool) -> list[Data]:
        rows = []
        for cards in self._to_draw:
            third = self._cards(cards[-1:]) if shows else [blocks.empty_card(_CARD)]
            in_words = [words(self._sentences.describe(cards[-1]))] if shows else []
            rows.append([self._cards(cards[:-1]), third, in_words])
        return [blocks.table(self._head("cards", "missing", "in_words"), rows, is_form=True)]


class _DotSheets(_Sheets):
    def sections(self) -> list[Section]:
        dots = len(self._game.deck.values[0])
        cards = self._game.usual_cards
        return [
            self._sheet("cancel", self._cancelling),
            self._sheet("tabulate", self._tabulating),
            self._sheet("deduce", self._deducing, idea=" ".join(ideas(self._sentences)[:2])),
            self._sheet("always", self._always, cards=cards, dots=dots),
        ]

    def _cancelling(self, shows: bool) -> list[Data]:
        rows = []
        for cards, left in exercises.cancellings(self._game, f"{self._seed}/cancel", _CANCELLINGS):
            over = self._cards((left,)) if shows and left else [blocks.empty_card(_CARD)]
            rows.append([self._cards(cards), over, self._either(("yes", "no"), not left, shows)])
        return [blocks.table(self._head("cards", "left_over", "is_set"), rows, is_form=True)]

    def _tabulating(self, shows: bool) -> list[Data]:
        """The first row is filled in, as an example."""
        (dots,) = self._game.deck.values
        (puzzle,) = exercises.boards(self._game, f"{self._seed}/tabulate", 1, cards=_TABLED_CARDS)
        head = [*self._head("cards"), *([words(self._sentences.describe(dot))] for dot in dots)]
        rows = []
        for position, card in enumerate(puzzle.cards):
            digits = [[words(str(int(dot in card)))] if shows or position == 0 else [] for dot in dots]
            rows.append([[words(f"{letter(position)} ", strong=True), *self._cards((card,))], *digits])
        question = self._question("tabulate_ask", letters(puzzle.sets[0]), shows)
        return [blocks.table(head, rows, is_form=True), *question]

    def _deducing(self, shows: bool) -> list[Data]:
        """Boards of the first two levels need no comparing."""
        seed = f"{self._seed}/deduce"
        text = []
        for puzzle in exercises.boards(self._game, seed, 2, cards=self._game.usual_cards, levels=range(1, 3)):
            text.append(self._in_a_row(puzzle))
            told = passages(self._sentences, puzzle, method_of(puzzle) or [])[:-1]
            steps = "\n".join(passage.text for passage in told)
            text.append(paragraph(words(steps)) if shows else blocks.writing_lines(_WRITING_LINES + 2))
        return text

    def _always(self, shows: bool) -> list[Data]:
        puzzle, one, other = exercises.pigeonhole(self._game, f"{self._seed}/always")
        dots = len(self._game.deck.values[0])
        groups = 2 ** len(puzzle.cards) - 1
        left = self._sentences.describe(left_over(puzzle.cards_of(one)))
        blanks = {"cards": len(puzzle.cards), "dots": dots, "one": letters(one), "other": letters(other)}
        answers = {
            "always_groups": str(groups),
            "always_patterns": str(2**dots),
            "always_clash": self._say("sheets.always_clash_answer"),
            "always_left": f"{capitalised(left)}.",
            "always_set": self._say("sheets.always_set_answer", set=letters(puzzle.sets[0])),
        }
        questions = [self._question(key, answer, shows, **blanks) for key, answer in answers.items()]
        return [self._in_a_row(puzzle), *(block for question in questions for block in question)]

    def _in_a_row(self, puzzle: Puzzle) -> Data:
        return blocks.lettered_board(puzzle, columns=len(puzzle.cards))

    def _question(self, key: str, answer: str, shows: bool, **blanks: object) -> list[Data]:
        question = paragraph(words(self._say(f"sheets.{key}", **blanks)))
        return [question, paragraph(words(answer, strong=True)) if shows else blocks.writing_lines(1)]
