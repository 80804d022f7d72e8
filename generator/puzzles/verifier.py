"""The proof of an answer key, by trying every group of cards against the rule as players say it.

Nothing here is shared with the dealer, so a fault in one can't hide a fault in the other.
"""

from itertools import combinations, compress

from generator.errors import SetpressError, counted
from generator.games import Board, Game, Group
from generator.puzzles.puzzle import Puzzle, letters


class WrongPuzzle(SetpressError):
    """A board doesn't hold exactly the answers claimed for it."""


def search(game: Game, board: Board) -> tuple[list[Group], list[Group]]:
    """The board's sets, then its balanced groups that have a smaller one inside; both sorted."""
    if strays := set(board).difference(game.deck):
        raise WrongPuzzle(f"'{min(strays)}' is not a card of {game}.")
    if len(set(board)) < len(board):
        raise WrongPuzzle("A card is on the board twice.")
    sets: list[Group] = []
    unions: list[Group] = []
    for size in game.set_sizes(len(board)):
        smaller = [set(group) for group in sets]
        for group in compress(combinations(range(len(board)), size), game.verdicts(board, size)):
            is_union = smaller and any(inner.issubset(group) for inner in smaller)
            (unions if is_union else sets).append(group)
    return sorted(sets), sorted(unions)


def verify(puzzle: Puzzle, count: int | None = None) -> Puzzle:
    """Return the puzzle if its key is complete and right, under both rules, and has `count` sets."""
    sets, unions = search(puzzle.game, puzzle.cards)
    if unions:
        raise WrongPuzzle(
            f"Cards {letters(unions[0])} are even, yet only a union of smaller sets, so players' two "
            "rules would give different answers."
        )
    if count is not None and len(sets) != count:
        raise WrongPuzzle(f"The board holds {counted(len(sets), 'set')}, not {count}.")
    if tuple(sets) != puzzle.sets:
        raise WrongPuzzle("The answer key doesn't match the sets that the verifier found.")
    return puzzle
