"""Puzzles and their answers as plain text."""

from collections.abc import Iterator

from generator.art.theme import Theme
from generator.errors import counted
from generator.games import Card, Group
from generator.games.board import letter, letters
from generator.language.sentences import task, worded_steps
from generator.puzzles import Puzzle


def block_lines(puzzle: Puzzle) -> list[str]:
    """Cards and not a seed, so that no later release changes the puzzle."""
    count = [f"sets: {len(puzzle.sets)}"] if puzzle.kind.lists_every_set else []
    return ["```setpress", *_naming(puzzle), *count, " ".join(puzzle.cards), "```"]


def board_lines(theme: Theme, puzzle: Puzzle, origin: str, *, mono: bool) -> Iterator[str]:
    """Laid out so that `solve` reads it back."""
    sentences, level = (
        theme.sentences(puzzle.game, mono),
        theme.wording.say("puzzle.difficulty", puzzle.difficulty),
    )
    yield f"# {task(theme.wording, puzzle)} {level}. {origin}."
    yield from (f"# {line}" for line in _naming(puzzle))
    width = max(map(len, puzzle.cards))
    for position, card in enumerate(puzzle.cards):
        yield f"{letter(position)}: {card:{width}}  # {sentences.describe(card)}"


def answer_lines(
    theme: Theme, puzzle: Puzzle, unions: list[Group], completions: list[Card], *, mono: bool
) -> Iterator[str]:
    sentences, reasons = theme.sentences(puzzle.game, mono), puzzle.game.rule.reasons
    yield f"{counted(len(puzzle.sets + puzzle.decoys), 'set')} among {counted(len(puzzle.cards), 'card')}."
    for card in completions:
        yield f"\n{card}, {sentences.describe(card)}, would complete a set."
        yield f"  Why: {sentences.explain(reasons([*puzzle.cards, card]), range(len(puzzle.cards) + 1))}"
    for group, heading, remark in worded_steps(theme.wording, puzzle):
        cards = puzzle.cards_of(group)
        yield f"\n{heading}: {letters(group)}"
        if remark:
            yield f"  {remark}"
        for position, card in zip(group, cards, strict=True):
            yield f"  {letter(position)}: {card}, {sentences.describe(card)}"
        yield f"  Why: {sentences.explain(reasons(cards), group)}"
    if unions and puzzle.kind.lists_every_set:
        yield "\nAlso even, but only as a union of smaller sets:"
        yield from (f"  {letters(group)}" for group in unions)


def _naming(puzzle: Puzzle) -> list[str]:
    kind = puzzle.kind.stored_name
    return [f"game: {puzzle.game}", *([f"kind: {kind}"] if kind else [])]
