"""Proven answers for a board that comes from outside the dealer."""

from generator.games import Board, Game, Group
from generator.puzzles.puzzle import Puzzle
from generator.puzzles.verifier import WrongPuzzle, search, verify


def solve(game: Game, board: Board) -> tuple[Puzzle, list[Group]]:
    """Any board's sets, and its even groups that are only unions of sets."""
    sets, unions = game.find_sets(board)
    if search(game, board) != (sets, unions):
        raise WrongPuzzle("The solver and the verifier disagree about this board. Please report it.")
    return Puzzle(game, board, tuple(sets)), unions


def publishable(game: Game, board: Board, count: int | None, difficulty: int | None = None) -> Puzzle:
    """The board as a puzzle that meets the guarantee, with `count` sets if a count is claimed."""
    if len(board) not in game.board_sizes:
        sizes = game.board_sizes
        raise WrongPuzzle(f"A puzzle of {game} has {sizes[0]} to {sizes[-1]} cards, not {len(board)}.")
    return verify(Puzzle(game, board, tuple(game.find_sets(board)[0]), difficulty), count)
