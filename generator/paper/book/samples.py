"""Puzzles that a book shows but doesn't count: one to work through, and one for its back cover."""

from collections.abc import Sequence

from generator.chance import Chance
from generator.dealing.dealer import deal, request_for
from generator.games import Game
from generator.games.board import fingerprint
from generator.paper.book.model import Item
from generator.puzzles import DEFAULT_KIND, Puzzle

_WORKED_CARDS = 6
_WORKED_DOT_CARDS = 5
_WORKED_LEVEL = 3
_SAMPLE_LEVEL = 2  # a browser in a shop should feel able to do it


def worked_puzzle(game: Game, items: Sequence[Item]) -> Puzzle | None:
    """A small one, which is none of the book's `items`. Only a tiny deck can have none left."""
    cards = _WORKED_DOT_CARDS if game.deck.is_lists else _WORKED_CARDS
    sets = 2 if game.rule.size == 3 else 1
    return _unused(game, cards, sets, _WORKED_LEVEL, "worked", items)


def sample_item(seed: str, items: Sequence[Item]) -> Item | None:
    """A puzzle of the usual size, in the game and shapes of the book's first."""
    if not items:
        return None
    first = items[0]
    puzzle = _unused(first.puzzle.game, None, None, _SAMPLE_LEVEL, f"{seed}/back cover", items)
    return Item(puzzle, shapes=first.shapes) if puzzle else None


def _unused(
    game: Game, cards: int | None, sets: int | None, level: int, seed: str, items: Sequence[Item]
) -> Puzzle | None:
    request = request_for(DEFAULT_KIND, game, cards, sets)
    taken = {fingerprint(item.puzzle.cards) for item in items}
    return deal(request, level, Chance(seed), taken) or deal(request, None, Chance(seed), taken)
