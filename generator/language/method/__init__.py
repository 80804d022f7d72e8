"""A method's steps as passages of words and pictures, which a page, a book and the terminal each lay out."""

from generator.games.board import letter
from generator.language.method.deduction import deduction_passages, dots_named
from generator.language.method.passage import Passage, Pictured, Question, Row
from generator.language.method.piles import pile_passages
from generator.language.sentences import Sentences
from generator.language.wording import capitalised
from generator.method import has_method
from generator.method.steps import Out, Piles, Step, Tie
from generator.puzzles import Puzzle


def ideas(sentences: Sentences) -> list[str]:
    """The paragraphs that teach how to search in this game."""
    wording = sentences.wording
    phrases = wording.phrases.get(f"method.{sentences.game.rule.name}_ideas")
    if phrases and has_method(sentences.game):
        return [wording.fill(phrase) for phrase in phrases]
    _cards, _rule, tip = sentences.rules()
    return [wording.say("method.idea"), tip]


def passages(sentences: Sentences, puzzle: Puzzle, steps: list[Step]) -> list[Passage]:
    """The last one says why there can be no other set."""
    say = sentences.wording.say
    worded = deduction_passages if puzzle.game.deck.is_lists else pile_passages
    ending = Passage(say(f"method.{puzzle.game.rule.name}_end"), heading=say("method.no_more"))
    return [*worded(sentences, puzzle.cards, steps), ending]


def completing_passages(sentences: Sentences, puzzle: Puzzle) -> list[Passage]:
    """For a game with no method: each set, found by completing all but one of its cards."""
    wording = sentences.wording
    told = []
    for group in puzzle.sets:
        *start, last = group
        question = wording.say("method.ask_need", cards=wording.listing(map(letter, start)))
        why = sentences.explain(puzzle.game.rule.reasons(puzzle.cards_of(group)), group)
        row = Row([Pictured(puzzle.cards[position], position, "hit") for position in group])
        told.append(
            Passage(f"{capitalised(why)}.", rows=[row], questions=[Question(question, (last,), tuple(start))])
        )
    return told


def way_in(sentences: Sentences, steps: list[Step]) -> str | None:
    """Where to start. There is nothing to say of a method that starts by supposing."""
    wording = sentences.wording
    match steps:
        case [Piles(by, (smallest, _, _)), *_]:
            attribute = sentences.attribute_named(by)
            if not smallest:
                return wording.say("method.start_inside", attribute=attribute)
            cards = wording.listing(map(letter, smallest))
            return wording.say("method.start_piles", attribute=attribute, cards=cards)
        case [Out(dots) | Tie(dots), *_]:
            return wording.say("method.start_dots", len(dots), dots=dots_named(sentences, dots))
    return None
