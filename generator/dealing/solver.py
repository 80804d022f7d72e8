"""Proven answers for a board that comes from outside the dealer."""

from dataclasses import replace

from generator.dealing.algebras import algebra_of
from generator.games import Board, Card, Game, Group
from generator.games.rule import FEWEST
from generator.puzzles import Kind, Puzzle, WrongPuzzle
from generator.puzzles.verifier import prove, prove_any


def solve(kind: Kind, game: Game, board: Board) -> tuple[Puzzle, list[Group]]:
    """Any board's answers, and its even groups that are only unions of sets."""
    sets, unions = algebra_of(game).find_sets(board)
    return prove_any(kind, game, board, (sets, unions)), unions


def completions(game: Game, board: Board) -> list[Card]:
    """The cards that would make a set of a board that is one card short of the smallest."""
    if len(board) != (game.rule.size or FEWEST) - 1:
        return []
    return [card for card in game.deck.cards if card not in board and game.rule.accepts([*board, card])]


def rated(puzzle: Puzzle) -> Puzzle:
    """With the level that the dealer would give it."""
    level = puzzle.kind.level(algebra_of(puzzle.game), puzzle.cards, sorted(puzzle.sets + puzzle.decoys))
    return replace(puzzle, difficulty=level)


def publishable(kind: Kind, game: Game, board: Board, count: int | None, level: int | None = None) -> Puzzle:
    """The board as a puzzle that meets the guarantee, with `count` answers if a count is claimed."""
    kind.check_size(game, len(board))
    if strays := set(board) - game.deck.codes:
        raise WrongPuzzle(f"'{min(strays)}' is not a card of {game}.")
    return prove(kind, game, board, algebra_of(game).find_sets(board)[0], count, level)
