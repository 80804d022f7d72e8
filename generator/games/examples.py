"""Sets to show as examples, beside a rule or on a cover."""

from functools import cache
from zlib import crc32

from generator.chance import Chance
from generator.games.deck import Board
from generator.games.game import Game

_RENAMINGS = 12


@cache
def examples_of(game: Game) -> list[Board]:
    """The subtle set, with its values renamed in several ways."""
    deck = game.deck
    chance = Chance("examples")
    renamed = [
        deck.renamed(game.subtle_set, list(map(chance.shuffled, deck.values))) for _ in range(_RENAMINGS)
    ]
    return [cards for cards in renamed if game.rule.accepts(cards)] or [game.subtle_set]


def example_beside(game: Game, board: Board) -> Board:
    """An example set that isn't on the `board`.

    The example changes with every board, so a reader can't tell when one was skipped for being an answer.
    """
    examples = examples_of(game)
    first = crc32("".join(board).encode()) % len(examples)
    in_turn = examples[first:] + examples[:first]
    harmless = (example for example in in_turn if not set(example) <= set(board))
    return next(harmless, game.plain_set)
