"""Puzzles and their answers as plain text."""

from collections.abc import Iterator

from generator.art.theme import Theme
from generator.games import Card, Group
from generator.games.board import letter, letters
from generator.language.tasks import task, worded_steps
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
    say = theme.wording.say
    yield say("solve.count", len(puzzle.sets + puzzle.decoys), cards=say("solve.cards", len(puzzle.cards)))
    for card in completions:
        yield "\n" + say("solve.completion", code=card, card=sentences.describe(card))
        why = sentences.explain(reasons([*puzzle.cards, card]), range(len(puzzle.cards) + 1))
        yield "  " + say("solve.why", why=why)
    for group, heading, remark in worded_steps(theme.wording, puzzle):
        cards = puzzle.cards_of(group)
        yield "\n" + say("answers.heading", heading=heading, cards=letters(group))
        if remark:
            yield f"  {remark}"
        for position, card in zip(group, cards, strict=True):
            yield f"  {letter(position)}: {card}, {sentences.describe(card)}"
        yield "  " + say("solve.why", why=sentences.explain(reasons(cards), group))
    if unions and puzzle.kind.lists_every_set:
        yield "\n" + say("solve.unions")
        yield from (f"  {letters(group)}" for group in unions)


def _naming(puzzle: Puzzle) -> list[str]:
    kind = puzzle.kind.stored_name
    return [f"game: {puzzle.game}", *([f"kind: {kind}"] if kind else [])]
