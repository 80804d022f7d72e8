"""Sorting into piles, as passages."""

from collections.abc import Iterator

from generator.games import Board, Group
from generator.games.board import letter, letters
from generator.games.rule import FEWEST
from generator.language.method.passage import Passage, Pictured, Question, Row
from generator.language.sentences import Sentences
from generator.language.wording import capitalised
from generator.method.steps import Pair, Piles, Step

_MOST_ACROSS = 5  # cards of a pile, in a table of pairs. A longer pile runs down the side


def pile_passages(sentences: Sentences, board: Board, steps: list[Step]) -> Iterator[Passage]:
    teller = _Teller(sentences, board)
    pairs = {step.cards: step for step in steps if isinstance(step, Pair)}
    for step in steps:
        if isinstance(step, Piles):
            yield from teller.split(step, pairs)


class _Teller:
    def __init__(self, sentences: Sentences, board: Board) -> None:
        self._sentences = sentences
        self._wording = sentences.wording
        self._say = sentences.wording.say
        self._board = board

    def split(self, step: Piles, pairs: dict[tuple[int, int], Pair]) -> Iterator[Passage]:
        group = tuple(sorted(position for pile in step.piles for position in pile))
        is_whole_board = len(group) == len(self._board)
        if len(group) == FEWEST and not is_whole_board:
            yield self._three_cards(group)
            return
        yield self._piles(step, group, is_whole_board)
        smallest, middle, _largest = step.piles
        if smallest:
            table = [[pairs[one, other] for other in middle] for one in smallest]
            yield self._pairs(table, self._besides(group), is_whole_board)

    def _piles(self, step: Piles, group: Group, is_whole_board: bool) -> Passage:
        say = self._say
        attribute = self._sentences.attribute_named(step.by)
        if is_whole_board:
            heading = say("method.sort", attribute=attribute)
            text = say("method.piles")
        else:
            heading = say("method.inside", cards=letters(group))
            text = say("method.sort_again", attribute=attribute)
        if not step.piles[0]:
            text += f" {say('method.empty')}"
        values = [self._sentences.value_named(step.by, digit) for digit in step.values]
        filled = [(value, pile) for value, pile in zip(values, step.piles, strict=True) if pile]
        rows = [Row(self._pictures(pile), capitalised(value)) for value, pile in filled]
        lines = [f"{capitalised(value)}{say('list.colon')}{letters(pile)}." for value, pile in filled]
        value, pile = filled[-1]
        question = say("method.ask_pile", attribute=attribute, value=value)
        return Passage(
            text, heading, rows, lines, questions=[Question(question, pile, out=self._besides(group))]
        )

    def _pairs(self, table: list[list[Pair]], aside: Group, has_heading: bool) -> Passage:
        pairs = [pair for row in table for pair in row]
        smallest = tuple(row[0].cards[0] for row in table)
        middle = tuple(pair.cards[1] for pair in table[0])
        down = smallest
        across = middle
        if len(middle) > _MOST_ACROSS:
            down = middle
            across = smallest
            table = [list(column) for column in zip(*table, strict=True)]
        if len(pairs) == 1:
            rows = [Row([*self._pictures(pairs[0].cards), self._needed(pairs[0])])]
        else:
            rows = [Row([None, *self._pictures(across)])]
            for side, row in zip(self._pictures(down), table, strict=True):
                rows.append(Row([side, *map(self._needed, row)]))
        heading = self._say("method.pair")
        text = self._say("method.pairs")
        return Passage(
            text if has_heading else f"{heading}. {text}",
            heading if has_heading else "",
            rows,
            lines=[self._line(pair) for pair in pairs],
            questions=[self._question(pair, aside) for pair in pairs],
        )

    def _three_cards(self, group: Group) -> Passage:
        """Nobody sorts three cards to see whether they are a set."""
        rule = self._sentences.game.rule
        cards = [self._board[position] for position in group]
        heading = self._say("method.inside", cards=letters(group))
        if rule.accepts(cards):
            hits = [each._replace(role="hit") for each in self._pictures(group)]
            return Passage(self._say("method.three_yes"), heading, [Row(hits)])
        why = self._sentences.explain(rule.reasons(cards)[:1], group)
        return Passage(self._say("method.three_no", why=why), heading, [Row(self._pictures(group))])

    def _needed(self, pair: Pair) -> Pictured:
        if pair.at is None:
            return Pictured(pair.needs, None, "miss", self._say("method.not_here"))
        return Pictured(pair.needs, None, "hit", self._say("method.here", card=letter(pair.at)))

    def _line(self, pair: Pair) -> str:
        cards = self._wording.listing(map(letter, pair.cards))
        needed = self._sentences.describe(pair.needs)
        if pair.at is None:
            return self._say("method.needs_absent", cards=cards, needed=needed)
        return self._say("method.needs_here", cards=cards, needed=needed, card=letter(pair.at))

    def _question(self, pair: Pair, aside: Group) -> Question:
        text = self._say("method.ask_need", cards=self._wording.listing(map(letter, pair.cards)))
        return Question(text, () if pair.at is None else (pair.at,), pair.cards, aside, asks_for_a_card=True)

    def _pictures(self, group: Group) -> list[Pictured]:
        return [Pictured(self._board[position], position) for position in group]

    def _besides(self, group: Group) -> Group:
        return tuple(position for position in range(len(self._board)) if position not in group)
