"""Proven answers for a board that comes from outside the dealer."""

from generator.dealing.algebras import algebra_of
from generator.games import Board, Game, Group
from generator.puzzles import Kind, Puzzle, WrongPuzzle
from generator.puzzles.verifier import prove, prove_any


def solve(kind: Kind, game: Game, board: Board) -> tuple[Puzzle, list[Group]]:
    """Any board's answers, and its even groups that are only unions of sets."""
    sets, unions = algebra_of(game).find_sets(board)
    return prove_any(kind, game, board, (sets, unions)), unions


def publishable(kind: Kind, game: Game, board: Board, count: int | None, level: int | None = None) -> Puzzle:
    """The board as a puzzle that meets the guarantee, with `count` answers if a count is claimed."""
    if len(board) not in (sizes := game.board_sizes):
        raise WrongPuzzle(f"A puzzle of {game} has {sizes[0]} to {sizes[-1]} cards, not {len(board)}.")
    if strays := set(board) - game.deck.codes:
        raise WrongPuzzle(f"'{min(strays)}' is not a card of {game}.")
    return prove(kind, game, board, algebra_of(game).find_sets(board)[0], count, level)
