"""Keeping a level from making boards dull: easy sets share values, so easy boards tend to one colour."""

from math import ceil

from generator.dealing.kinds.kind_dealer import Candidate
from generator.dealing.technique import grade, is_graded_by_technique
from generator.games import Board
from generator.puzzles.request import Request

_FEWEST_CARDS = 8  # on fewer, the sets' own shared values are most of the board
# With a level asked for, no value is on more than this share of the cards, rounded up: 8 of 12. The dealer
# gives up the limit only where it finds no such board at the level.
_LARGEST_SHARE = 2 / 3


def is_dull(request: Request, candidate: Candidate) -> bool:
    """Whether the dealer should pass it over, if its level has enough other boards."""
    deck = request.game.deck
    board, sets = candidate
    if request.kind.lists_every_set and is_graded_by_technique(deck, len(board), len(sets)):
        return not grade(deck, board, len(sets[0])).is_typical
    return is_lopsided(request, board)


def is_lopsided(request: Request, board: Board) -> bool:
    """Whether more than two thirds of the cards share a value, where the deck has others."""
    deck = request.game.deck
    # Dots have no values, and given cards come with choices that are meant to be alike.
    if deck.is_lists or request.kind.given(request.game) or len(board) < _FEWEST_CARDS:
        return False
    most = ceil(_LARGEST_SHARE * len(board))
    for values, column in zip(deck.values, zip(*board, strict=True), strict=True):
        if len(values) > 1 and max(map(column.count, values)) > most:
            return True
    return False
