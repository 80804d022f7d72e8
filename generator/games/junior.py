"""Junior: Set with only the 27 solid cards."""

from dataclasses import replace

from generator.games.game import Game
from generator.games.set import SET

_FILL = 2  # its place in a code
_SOLID = "3"

JUNIOR = Game(
    "junior",
    replace(SET.deck, cards=tuple(card for card in SET.deck.cards if card[_FILL] == _SOLID)),
    SET.rule,
    board_sizes=range(3, 13),
    usual_cards=9,
    usual_sets=4,
    examples=(
        ("1132", "2132", "3132"),
        ("1233", "2332", "3131"),
        ("2131", "2232", "2233"),
        ("1333", "2333", "3331"),
    ),
)
