"""The proof of an answer key, by trying every group of cards against the rule as players say it.

Nothing here is shared with the dealer, so a fault in one can't hide a fault in the other.
"""

from itertools import combinations
from typing import Any

from generator.games import Board, Game, Group
from generator.games.board import letters
from generator.phrases import counted
from generator.puzzles.answers import WrongPuzzle
from generator.puzzles.kind import Kind
from generator.puzzles.puzzle import Puzzle


def check_cards(game: Game, board: Board) -> None:
    strays = set(board) - game.deck.codes
    if strays:
        raise WrongPuzzle(f"'{min(strays)}' is not a card of {game}.")
    if len(set(board)) < len(board):
        raise WrongPuzzle("A card is on the board twice.")


def search(game: Game, board: Board) -> tuple[list[Group], list[Group]]:
    """The board's sets, then the groups that obey the rule but have a smaller one inside; both sorted."""
    check_cards(game, board)
    sets: list[Group] = []
    unions: list[Group] = []
    for size in game.rule.sizes(len(board)):
        smaller_sets = [set(group) for group in sets]
        for cards in filter(game.rule.accepts, combinations(board, size)):
            group = tuple(map(board.index, cards))
            if any(smaller.issubset(group) for smaller in smaller_sets):
                unions.append(group)
            else:
                sets.append(group)
    return sorted(sets), sorted(unions)


def prove(
    kind: Kind, game: Game, board: Board, claimed: list[Group], count: int | None, level: int | None = None
) -> Puzzle:
    """The board as a puzzle, if its sets are the `claimed` ones and it has `count` answers.

    Where the kind lists every set, the board may hold no union of sets either.
    """
    sets, unions = search(game, board)
    if unions and kind.lists_every_set:
        raise WrongPuzzle(
            f"Cards {letters(unions[0])} show every dot an even number of times, but they are only a union "
            "of smaller sets. Some players count that as a set and others don't."
        )
    puzzle = _answered(kind, game, board, sets, level)
    if count is not None:
        check_count(puzzle, count)
    if sets != claimed:
        raise WrongPuzzle("The answer key doesn't match the sets that the verifier found.")
    return puzzle


def prove_any(kind: Kind, game: Game, board: Board, claimed: tuple[list[Group], list[Group]]) -> Puzzle:
    """Like `prove`, for a board that won't be published and so may hold unions. They are claimed too."""
    sets, unions = search(game, board)
    if (sets, unions) != claimed:
        raise WrongPuzzle("The solver and the verifier disagree about this board. Please report it.")
    return _answered(kind, game, board, sets, None)


def check_count(puzzle: Puzzle, count: int) -> None:
    if len(puzzle.sets) != count:
        raise WrongPuzzle(f"The board holds {counted(len(puzzle.sets), 'set')}, not {count}.")


def is_answer_key(claim: Any, puzzle: Puzzle) -> bool:
    """Whether a list of sets, in any order, is the puzzle's. It comes from outside, so it may be anything."""
    try:
        return sorted(tuple(sorted(group)) for group in claim) == list(puzzle.sets)
    except TypeError:
        return False


def _answered(kind: Kind, game: Game, board: Board, sets: list[Group], level: int | None) -> Puzzle:
    answers = kind.answers(game, board, sets)
    decoys = sorted(set(sets) - set(answers))
    return Puzzle(game, board, tuple(answers), tuple(decoys), kind, level)
