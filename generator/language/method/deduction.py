"""Ruling out, tying and supposing, as passages."""

from collections.abc import Iterable, Iterator

from generator.games import Board, Group
from generator.games.board import letter
from generator.language.method.passage import Passage, Pictured, Question, Role, Row
from generator.language.sentences import Sentences
from generator.language.wording import capitalised
from generator.method.deduction import left_over
from generator.method.steps import Found, Out, Step, Suppose, Tie


def deduction_passages(sentences: Sentences, board: Board, steps: list[Step]) -> Iterator[Passage]:
    return _Teller(sentences, board).told(steps)


def dots_named(sentences: Sentences, dots: str, conjunction: str = "list.last") -> str:
    return sentences.wording.listing(map(sentences.describe, dots), conjunction)


def _name_of(bundle: Group) -> str:
    return "+".join(map(letter, bundle))


class _Teller:
    """It keeps track of what is crossed out and tied, for its questions. A supposition asks none."""

    def __init__(self, sentences: Sentences, board: Board) -> None:
        self._sentences = sentences
        self._wording = sentences.wording
        self._say = sentences.wording.say
        self._board = board
        self._gone: Group = ()
        self._tied: list[Group] = []

    def told(self, steps: Iterable[Step], supposed: Group = ()) -> Iterator[Passage]:
        """`supposed` are the cards that these steps take to be in the set."""
        for step in steps:
            match step:
                case Out():
                    yield self._out(step)
                case Tie():
                    yield self._tie(step)
                    tied = sum(step.cards, ())
                    if set(tied) & set(supposed):
                        supposed = tuple(sorted(tied))
                case Found():
                    self._drop(step.cards)
                    text = self._say(
                        "method.union" if step.is_union else "method.found", cards=_name_of(step.cards)
                    )
                    yield Passage(text, rows=[Row(self._pictures(step.cards, "hit"))])
                case Suppose():
                    yield from self._supposition(step, supposed)

    def _supposition(self, step: Suppose, supposed: Group) -> Iterator[Passage]:
        """Its steps have no pictures, as there may be dozens of them."""
        name = _name_of(step.cards)
        if supposed:
            yield Passage(self._say("method.suppose_too", cards=name, held=_name_of(supposed)))
        else:
            yield Passage(self._say("method.suppose", cards=name))
        for passage in self.told(step.steps, tuple(sorted(supposed + step.cards))):
            yield Passage(passage.text, depth=passage.depth + 1)
        yield Passage(self._say("method.supposed", cards=name))

    def _out(self, step: Out) -> Passage:
        question = self._question("method.ask_out", step.dots, step.cards)
        self._drop(step.cards)
        text = (
            f"{self._only_on(step.dots, [step.cards])} {self._say('method.out', cards=_name_of(step.cards))}"
        )
        return Passage(text, rows=[Row(self._pictures(step.cards, "out"))], questions=[question])

    def _tie(self, step: Tie) -> Passage:
        bundle = tuple(sorted(sum(step.cards, ())))
        question = self._question("method.ask_tie", step.dots, bundle)
        self._tied = [*(each for each in self._tied if each not in step.cards), bundle]
        text = f"{self._only_on(step.dots, step.cards)} {self._say('method.tie', cards=_name_of(bundle))}"
        left = left_over(tuple(self._board[position] for position in bundle))
        if not left:  # the next passage shows it as a set
            return Passage(text, questions=[question])
        pictures = [*self._pictures(bundle), Pictured(left, None, "left", self._say("method.left_over"))]
        return Passage(text, rows=[Row(pictures)], questions=[question])

    def _only_on(self, dots: str, bundles: Iterable[Group]) -> str:
        cards = self._wording.listing(map(_name_of, bundles))
        named = dots_named(self._sentences, dots, "list.or")
        if len(dots) == 1:
            return capitalised(self._say("method.one_dot", dot=named, cards=cards))
        return capitalised(self._say("method.two_dots", dots=named, cards=cards))

    def _question(self, key: str, dots: str, answer: Group) -> Question:
        text = self._say(key, len(dots), dots=dots_named(self._sentences, dots))
        if self._tied:
            text = (
                f"{self._say('method.tied', bundles=self._wording.listing(map(_name_of, self._tied)))} {text}"
            )
        return Question(text, answer, out=self._gone)

    def _drop(self, bundle: Group) -> None:
        self._gone += bundle
        self._tied = [each for each in self._tied if each != bundle]

    def _pictures(self, bundle: Group, role: Role = "") -> list[Pictured]:
        return [Pictured(self._board[position], position, role) for position in bundle]
