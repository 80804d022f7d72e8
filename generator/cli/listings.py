"""Puzzles and their answers as plain text."""

from collections.abc import Iterator

from generator.art.theme import Theme
from generator.errors import counted
from generator.games import Group
from generator.games.board import letter, letters
from generator.language.sentences import task
from generator.puzzles import Puzzle


def block_lines(puzzle: Puzzle) -> list[str]:
    """Cards and not a seed, so that no later release changes the puzzle."""
    return ["```setpress", f"game: {puzzle.game}", f"sets: {len(puzzle.sets)}", " ".join(puzzle.cards), "```"]


def board_lines(theme: Theme, puzzle: Puzzle, seed: str, *, mono: bool) -> Iterator[str]:
    """Laid out so that `solve` reads it back."""
    sentences, level = (
        theme.sentences(puzzle.game, mono),
        theme.wording.say("puzzle.difficulty", puzzle.difficulty),
    )
    yield f"# {task(theme.wording, puzzle)} {level}. Seed {seed!r}."
    yield f"# game: {puzzle.game}"
    width = max(map(len, puzzle.cards))
    for position, card in enumerate(puzzle.cards):
        yield f"{letter(position)}: {card:{width}}  # {sentences.describe(card)}"


def answer_lines(theme: Theme, puzzle: Puzzle, unions: list[Group], *, mono: bool) -> Iterator[str]:
    sentences = theme.sentences(puzzle.game, mono)
    yield f"{counted(len(puzzle.sets), 'set')} among {counted(len(puzzle.cards), 'card')}."
    for number, group in enumerate(puzzle.sets, 1):
        cards = puzzle.cards_of(group)
        yield f"\nSet {number}: {letters(group)}"
        for position, card in zip(group, cards, strict=True):
            yield f"  {letter(position)}: {card}, {sentences.describe(card)}"
        yield f"  Why: {sentences.explain(puzzle.game.rule.reasons(cards), group)}"
    if unions:
        yield "\nAlso even, but only as a union of smaller sets:"
        yield from (f"  {letters(group)}" for group in unions)
