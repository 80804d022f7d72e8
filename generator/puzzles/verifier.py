"""The proof of an answer key, by trying every group of cards against the rule as players say it.

Nothing here is shared with the dealer, so a fault in one can't hide a fault in the other.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from itertools import count as counter
from math import comb

from generator.errors import counted
from generator.games import Board, Card, Game, Group
from generator.games.board import letters
from generator.puzzles.kind import Kind, Puzzle, WrongPuzzle

_FEW_GROUPS = 100_000  # in a whole deck
_MANY_SEARCHES = 200
_searches = counter()


def search(game: Game, board: Board) -> tuple[list[Group], list[Group]]:
    """The board's sets, then the groups that obey the rule but have a smaller one inside; both sorted."""
    if strays := set(board) - game.deck.codes:
        raise WrongPuzzle(f"'{min(strays)}' is not a card of {game}.")
    if len(set(board)) < len(board):
        raise WrongPuzzle("A card is on the board twice.")
    sets: list[Group] = []
    unions: list[Group] = []
    for size in game.rule.sizes(len(board)):
        smaller = [set(group) for group in sets]
        for accepted in _accepted(game, board, size):
            group = tuple(sorted(map(board.index, accepted)))
            is_union = smaller and any(inner.issubset(group) for inner in smaller)
            (unions if is_union else sets).append(group)
    return sorted(sets), sorted(unions)


def prove(
    kind: Kind, game: Game, board: Board, claimed: list[Group], count: int | None, level: int | None = None
) -> Puzzle:
    """The board as a puzzle, if its sets are the `claimed` ones under both rules, with `count` answers."""
    sets, unions = search(game, board)
    if unions and kind.lists_every_set:
        raise WrongPuzzle(
            f"Cards {letters(unions[0])} are even, yet only a union of smaller sets, so players' two "
            "rules would give different answers."
        )
    answers = kind.answers(game, board, sets)
    if count is not None and len(answers) != count:
        raise WrongPuzzle(f"The board holds {counted(len(answers), 'set')}, not {count}.")
    if sets != claimed:
        raise WrongPuzzle("The answer key doesn't match the sets that the verifier found.")
    return _puzzle(kind, game, board, sets, answers, level)


def prove_any(kind: Kind, game: Game, board: Board, claimed: tuple[list[Group], list[Group]]) -> Puzzle:
    """Like `prove`, for a board that won't be published and so may hold unions. They are claimed too."""
    if search(game, board) != claimed:
        raise WrongPuzzle("The solver and the verifier disagree about this board. Please report it.")
    return _puzzle(kind, game, board, claimed[0], kind.answers(game, board, claimed[0]), None)


def _puzzle(
    kind: Kind, game: Game, board: Board, sets: list[Group], answers: list[Group], level: int | None
) -> Puzzle:
    return Puzzle(kind, game, board, tuple(answers), tuple(sorted(set(sets).difference(answers))), level)


def _accepted(game: Game, board: Board, size: int) -> Iterable[Board]:
    if comb(len(game.deck.cards), size) > _FEW_GROUPS or next(_searches) < _MANY_SEARCHES:
        return filter(game.rule.accepts, combinations(board, size))
    # In a long job many boards share each group, so the rule is asked about it once.
    starts, on_board = combinations(sorted(board)[:-1], size - 1), set(board)
    return [(*start, last) for start in starts for last in _lasts(game, start) if last in on_board]


@cache
def _lasts(game: Game, start: Board) -> list[Card]:
    """The later cards of the deck that the rule accepts with these."""
    return [card for card in game.deck.cards if card > start[-1] and game.rule.accepts((*start, card))]
