"""The pictures that teach a game, on its page of rules and at the top of a worksheet."""

from collections.abc import Sequence

from generator.art.layout import explanation_rows
from generator.games import Board, Card
from generator.games.board import letter
from generator.games.examples import example_beside, example_like, least_revealing
from generator.language.sentences import Sentences
from generator.language.wording import capitalised
from generator.paper.book.model import Data
from generator.paper.typesetting.typesetter import Typesetter
from generator.puzzles import Puzzle

# The width of a card in a worksheet's example, in ems.
_IN_ONE_ROW = 4.4
_IN_TWO_ROWS = 3
_FOR_CHILDREN = 4.8
_MOST_DOTS_ACROSS = 6


class Examples:
    def __init__(self, sentences: Sentences, typesetter: Typesetter) -> None:
        self._sentences = sentences
        self._game = sentences.game
        self._typesetter = typesetter

    def example(self, cards: Board, width: float) -> Data:
        """Its `rows` have letters only if the reasons name the cards. An absent card has none."""
        rule = self._game.rule
        reasons = rule.reasons(cards)
        names_cards = any(reason.parts for reason in reasons)
        rows = [
            [
                (letter(index) if names_cards and index is not None else "", self._picture(card, width))
                for card, index in row
            ]
            for row in explanation_rows(cards, reasons)
        ]
        why = self._sentences.explain(reasons, range(len(cards)))
        return {"is_set": rule.accepts(cards), "rows": rows, "why": why}

    def on_a_sheet(self, puzzles: Sequence[Puzzle], text: float, *, is_for_children: bool) -> Data:
        """`text` is the size of the running text."""
        game = self._game
        boards = [puzzle.cards for puzzle in puzzles]
        if is_for_children:
            return self._for_children(puzzles, _FOR_CHILDREN * text)
        cards = example_beside(game, boards)
        rows = explanation_rows(cards, game.rule.reasons(cards))
        width = text * (_IN_ONE_ROW if len(rows) == 1 else _IN_TWO_ROWS)
        return {
            "rule": self._sentences.rule_on_a_sheet(),
            "example": self.example(cards, width),
            "card": width,
        }

    def picture_key(self, boards: Sequence[Board], width: float) -> Data:
        """For each attribute, cards that differ in nothing else. Being a set, they avoid the `boards`."""
        deck = self._game.deck
        if deck.is_lists:
            dots = [(self._sentences.describe(dot), self._picture(dot, width)) for dot in deck.values[0]]
            return {"entries": [{"name": "", "cards": dots}], "card": width, "across": _MOST_DOTS_ACROSS}
        entries = []
        for index, (attribute, values) in enumerate(zip(deck.attributes, deck.values, strict=True)):
            if len(values) == 1:
                continue
            choices = (tuple(_with(card, index, digit) for digit in values) for card in deck.cards)
            cards = least_revealing(choices, lambda each: [each], boards)
            names = self._sentences.values_of(index)
            pictured = [(name, self._picture(card, width)) for name, card in zip(names, cards, strict=True)]
            entries.append(
                {"name": capitalised(self._sentences.attribute_named(attribute.name)), "cards": pictured}
            )
        return {"entries": entries, "card": width, "across": max(map(len, deck.values))}

    def _for_children(self, puzzles: Sequence[Puzzle], width: float) -> Data:
        """A set that is like an answer on the sheet, and then the same cards with one small change."""
        game = self._game
        answers = [puzzle.cards_of(group) for puzzle in puzzles for group in puzzle.sets] or [game.plain_set]
        plainest = min(answers, key=lambda cards: game.deck.distance(cards[0], cards[1]))
        cards = example_like(game, plainest, [puzzle.cards for puzzle in puzzles])
        *kept, last = cards
        other = next(
            card for card in game.deck.cards if card not in cards and game.deck.distance(card, last) == 1
        )
        say = self._sentences.wording.say
        return {
            "rule": self._sentences.rule_on_a_sheet(),
            "example": self.example(cards, width),
            "miss": self.example((*kept, other), width),
            "yes": say("sheets.a_set"),
            "no": say("sheets.no_set"),
            "card": width,
        }

    def _picture(self, card: Card, width: float) -> str:
        return self._typesetter.card(self._game, card, width)


def _with(card: Card, attribute: int, digit: str) -> Card:
    return card[:attribute] + digit + card[attribute + 1 :]
