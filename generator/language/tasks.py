"""A puzzle in words: its task, its hint and the steps of its solution."""

from typing import NamedTuple

from generator.games import Group
from generator.games.board import letter, letters
from generator.language.method import way_in
from generator.language.sentences import Sentences
from generator.language.wording import Wording
from generator.method import method_of
from generator.puzzles import Puzzle, Request


class WordedStep(NamedTuple):
    group: Group
    heading: str
    remark: str  # or none


def task(wording: Wording, puzzle: Puzzle) -> str:
    return task_for(wording, Request(puzzle.kind, puzzle.game, len(puzzle.cards), len(puzzle.sets)))


def task_for(wording: Wording, request: Request) -> str:
    positions = request.kind.given(request.game)
    given = wording.listing(map(letter, positions)) if positions else ""
    asked = wording.say(request.kind.key("task"), request.sets, given=given)
    # A game that could be taken for another says which it is.
    key = f"{request.game.rule.name}.task"
    return wording.say(key, task=asked) if key in wording.phrases else asked


def printed_task(wording: Wording, puzzle: Puzzle, *, is_worksheet: bool) -> str:
    """A question has no blanks to show what to do, and a worksheet has no page of rules to say it."""
    if is_worksheet and puzzle.given:
        return f"{task(wording, puzzle)} {wording.say(puzzle.kind.key('how'))}"
    return task(wording, puzzle)


def worded_steps(wording: Wording, puzzle: Puzzle) -> list[WordedStep]:
    steps = []
    for number, step in enumerate(puzzle.kind.steps(puzzle), 1):
        heading = wording.say(step.heading, number, card=letter(step.card))
        remark = ""
        if step.remark:
            remark = wording.say(step.remark, card=letter(step.card), sets=_named(wording, step.sets))
        steps.append(WordedStep(step.group, heading, remark))
    return steps


def hint(sentences: Sentences, puzzle: Puzzle) -> str:
    """For print: the method's way in, if there is one."""
    wording = sentences.wording
    if not puzzle.sets:
        return wording.say("booklet.no_set")
    start = way_in(sentences, method_of(puzzle) or [])
    if start:
        return start
    key, cards = puzzle.kind.hint(puzzle)
    names = list(map(letter, cards))
    named = wording.listing(names)
    return wording.say(key, len(cards), cards=named, card=named, any=wording.listing(names, "list.or"))


def _named(wording: Wording, sets: tuple[Group, ...]) -> str:
    return wording.listing(map(letters, sets)) if sets else ""
