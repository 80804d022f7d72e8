"""Choose the card that completes a set. The given cards come first, and then the choices."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log2

from generator.chance import Chance
from generator.errors import listing
from generator.games import Board, Card, Deck, Game, Group
from generator.games.board import letter
from generator.games.rule import FEWEST
from generator.puzzles.algebra import Algebra
from generator.puzzles.kind import Candidate, Kind, Puzzle, Request, Step, WrongPuzzle

_CHOICES, _USUAL_CHOICES = range(2, 9), 4
_FURTHEST = 3  # differences between a choice and the one that it is made from


class Complete(Kind):
    name = "complete"

    def given(self, game: Game) -> Group:
        return tuple(range((game.rule.size or FEWEST) - 1))

    def sizes(self, game: Game) -> range:
        given = len(self.given(game))
        return range(given + _CHOICES.start, given + _CHOICES.stop)

    def request(self, algebra: Algebra, cards: int | None, sets: int | None) -> Request:
        game = algebra.game
        cards = len(self.given(game)) + _USUAL_CHOICES if cards is None else cards
        self.check_size(game, cards)
        self.refuse_count(sets)
        return Request(self, game, cards, 1)

    def candidates(
        self, request: Request, algebra: Algebra, level: int | None, chance: Chance
    ) -> Iterator[Candidate]:
        """The answer is picked after the choices are made, so that their looks can't give it away."""
        game, count = request.game, len(self.given(request.game))
        while True:
            choices = _cluster(game.deck, request.cards - count, chance)
            others = chance.shuffled([card for card in game.deck.cards if card not in choices])
            start = [choices[chance.below(len(choices))], *others[: count - 1]]
            if last := next(
                (card for card in others[count - 1 :] if game.rule.accepts([*start, card])), None
            ):
                board = (*chance.shuffled([*start[1:], last]), *chance.shuffled(choices))
                # Easy levels also get given cards that are alike, and hard ones cards that are not.
                if level and (level - 3) * (game.deck.distance(*board[:2]) - _usual_distance(game.deck)) < 0:
                    continue
                sets = algebra.find_sets(board)[0]
                if len(self._completed(game, sets)) == 1:
                    yield board, sets

    def level(self, algebra: Algebra, board: Board, sets: list[Group]) -> int:
        """The more alike the choices, the higher: from as unlike as random cards, to as alike as can be."""
        deck, choices = algebra.game.deck, board[len(self.given(algebra.game)) :]
        near, far = 1 + log2(len(choices)) / 4, min(2.55, _usual_distance(deck) + 0.15)
        limits = [near + (far - near) * step / 3 for step in range(4)]
        return 5 - bisect_left(limits, _mean([deck.distance(*pair) for pair in combinations(choices, 2)]))

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        self.check_size(game, len(board))
        answers, given = self._completed(game, sets), listing(map(letter, self.given(game)))
        if not answers:
            raise WrongPuzzle(f"No card makes a set with the given ones, {given}.")
        if answers[1:]:
            raise WrongPuzzle(
                f"Both {listing(letter(each[-1]) for each in answers[:2])} make a set with {given}."
            )
        return answers

    def steps(self, puzzle: Puzzle) -> list[Step]:
        (answer,), given = puzzle.sets, puzzle.given
        wrong = (choice for choice in range(len(puzzle.cards)) if choice not in answer)
        return [
            Step(answer, "complete.right", card=answer[-1]),
            *(Step((*given, choice), "complete.wrong", card=choice) for choice in wrong),
        ]

    def hint(self, puzzle: Puzzle) -> tuple[str, Group]:
        return "complete.rule_out", (self.steps(puzzle)[1].card,)

    def longest_answer(self, request: Request) -> int:
        return len(self.given(request.game)) + 1

    def _completed(self, game: Game, sets: Sequence[Group]) -> list[Group]:
        return [group for group in sets if group[:-1] == self.given(game)]


def _cluster(deck: Deck, count: int, chance: Chance) -> list[Card]:
    cards, reach = [deck.cards[chance.below(len(deck.cards))]], 1 + chance.below(_FURTHEST)
    while len(cards) < count:
        distance = max(1, reach - chance.below(2))
        around = _around(deck, cards[chance.below(len(cards))], distance)
        if (card := around[chance.below(len(around))]) not in cards:
            cards.append(card)
    return cards


@cache
def _around(deck: Deck, card: Card, distance: int) -> list[Card]:
    return [other for other in deck.cards if deck.distance(card, other) == distance]


@cache
def _usual_distance(deck: Deck) -> float:
    return _mean([deck.distance(deck.cards[0], other) for other in deck.cards[1:]])


def _mean(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers)
