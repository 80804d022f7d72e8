"""How a person finds every set, as plain steps. They are a third proof of a puzzle's answers."""

from typing import Any

import msgspec

from generator.games import Game
from generator.method.deduction import deduced
from generator.method.piles import piled
from generator.method.steps import Step, sets_found_by
from generator.puzzles import Puzzle, WrongPuzzle

_PILES = 3
_METHODS = {"shapes": piled, "dots": deduced}  # by the name of the rule


def has_method(game: Game) -> bool:
    """Piles need attributes of three values at most, so that a pair needs just one card."""
    fits_piles = all(len(values) <= _PILES for values in game.deck.values)
    return game.rule.name in _METHODS and (game.deck.is_lists or fits_piles)


def method_of(puzzle: Puzzle) -> list[Step] | None:
    """None unless the puzzle is to find all the sets, in a game that has a short method."""
    if not has_method(puzzle.game) or not puzzle.kind.lists_every_set:
        return None
    steps = _METHODS[puzzle.game.rule.name](puzzle.game.deck, puzzle.cards)
    if sorted(sets_found_by(steps)) != sorted(puzzle.sets):
        raise WrongPuzzle("The method doesn't arrive at this board's answers.")
    return steps


def method_as_json(puzzle: Puzzle) -> dict[str, Any]:
    """The key that it adds to a puzzle's JSON. That is null for a puzzle with no method."""
    return {"method": msgspec.json.decode(msgspec.json.encode(method_of(puzzle)))}
