"""Puzzles and their answers as plain text."""

from collections.abc import Iterator

from generator.dealing.solver import Solution
from generator.games.board import letter, letters
from generator.language.method import passages
from generator.language.tasks import task, worded_steps
from generator.method import method_of
from generator.puzzles import Puzzle
from generator.theme.theme import Theme


def block_lines(puzzle: Puzzle, title: str, shapes: str | None) -> Iterator[str]:
    """Cards and not a seed, so that no later release changes the puzzle."""
    yield "```setpress"
    if title:
        yield f"title: {title}"
    yield from _naming(puzzle)
    if puzzle.kind.lists_every_set:
        yield f"sets: {len(puzzle.sets)}"
    if shapes:
        yield f"shapes: {shapes}"
    yield " ".join(puzzle.cards)
    yield "```"


def board_lines(theme: Theme, puzzle: Puzzle, origin: str, *, mono: bool) -> Iterator[str]:
    """Laid out so that `solve` reads it back."""
    sentences = theme.sentences(puzzle.game, mono)
    level = theme.wording.say("puzzle.difficulty", puzzle.difficulty)
    yield f"# {task(theme.wording, puzzle)} {level}. {origin}."
    for line in _naming(puzzle):
        yield f"# {line}"
    width = max(map(len, puzzle.cards))
    for position, card in enumerate(puzzle.cards):
        yield f"{letter(position)}: {card:{width}}  # {sentences.describe(card)}"


def answer_lines(theme: Theme, solution: Solution, *, mono: bool) -> Iterator[str]:
    puzzle = solution.puzzle
    rule = puzzle.game.rule
    sentences = theme.sentences(puzzle.game, mono)
    say = theme.wording.say
    yield say("solve.count", len(puzzle.sets + puzzle.decoys), cards=say("solve.cards", len(puzzle.cards)))
    if puzzle.difficulty:
        yield f"{say('puzzle.difficulty', puzzle.difficulty)} ({theme.wording.level(puzzle.difficulty)})."
    for card in solution.completions:
        cards = (*puzzle.cards, card)
        yield ""
        yield say("solve.completion", code=card, card=sentences.describe(card))
        yield "  " + say("solve.why", why=sentences.explain(rule.reasons(cards), range(len(cards))))
    for group, heading, remark in worded_steps(theme.wording, puzzle):
        cards = puzzle.cards_of(group)
        yield ""
        yield say("answers.heading", heading=heading, cards=letters(group))
        if remark:
            yield f"  {remark}"
        for position, card in zip(group, cards, strict=True):
            yield f"  {letter(position)}: {card}, {sentences.describe(card)}"
        yield "  " + say("solve.why", why=sentences.explain(rule.reasons(cards), group))
    if solution.unions:
        yield ""
        yield say("solve.unions")
        for group in solution.unions:
            yield f"  {letters(group)}"


def method_lines(theme: Theme, puzzle: Puzzle, *, mono: bool) -> Iterator[str]:
    say = theme.wording.say
    steps = method_of(puzzle)
    if steps == []:  # too few cards to search
        return
    yield ""
    if steps is None:
        yield say("method.none")
        return
    yield say("method.all", len(puzzle.sets))
    for passage in passages(theme.sentences(puzzle.game, mono), puzzle, steps):
        indent = "  " * (1 + passage.depth)
        if passage.heading:
            yield ""
            yield passage.heading
        yield indent + passage.text
        for line in passage.lines:
            yield f"{indent}  {line}"


def _naming(puzzle: Puzzle) -> Iterator[str]:
    """The lines by which a typed board says what it is."""
    yield f"game: {puzzle.game}"
    if puzzle.kind.stored_name:
        yield f"kind: {puzzle.kind.stored_name}"
