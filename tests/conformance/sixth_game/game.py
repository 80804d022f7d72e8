"""Tokens: Set's rule on a deck whose last attribute has four values, so a pair can lie in two sets."""

from generator.games.deck import Attribute, Deck, every_combination
from generator.games.game import Game
from generator.games.set import SameOrDifferent

_ATTRIBUTES = (
    Attribute("count", ("one 1", "two 2", "three 3")),
    Attribute("colour", ("red", "green", "blue"), in_mono="fill"),
    Attribute("shape", ("circle circles", "square squares", "triangle triangles", "heart hearts")),
)

TOKENS = Game(
    "tokens",
    Deck("tokens", every_combination(*_ATTRIBUTES), _ATTRIBUTES, names_at="cards.tokens"),
    SameOrDifferent(),
    board_sizes=range(3, 10),
    usual_cards=7,
    usual_sets=3,
    examples=(("111", "211", "311"), ("114", "222", "333"), ("111", "211", "321"), ("124", "224", "321")),
)
