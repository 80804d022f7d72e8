"""Dealing some given cards, with choices of which just one completes a set.

The choices are made first, and decide the level. Then any one of them becomes the answer, and given cards are
found to suit it. So nothing about the choices alone can tell which is right.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log2
from statistics import fmean

from generator.chance import Chance
from generator.dealing.kinds.kind_dealer import Candidate, KindDealer, Watch, unwatched
from generator.dealing.levels import ALL
from generator.games import Board, Card, Deck
from generator.puzzles.request import Request

_USUAL_CHOICES = 4
_FURTHEST = 3  # differences between a choice and the one that it is made from
_TRIES = 20  # at finding given cards for an answer

# When one of these levels is asked for, the given cards are chosen to be alike. In Projective Set the answer
# settles how alike they are.
_EASY_LEVELS = (1, 2)
# At these, the answer is less often the choice that is most or least like the given cards.
_HARD_LEVELS = (4, 5)

# The level comes from the mean distance between two choices: the attributes or dots in which they differ.
# With four choices of Set, level 1 is above 2.55 and level 5 is 1.5 or below, with even steps between.
_UNLIKE = 2.55  # level 1 is above this
_ABOVE_USUAL = 0.15  # or above the distance between random cards plus this, if that is less
_ALIKE_PER_DOUBLING = 0.25  # level 5 is up to 1, plus this for each doubling: more choices must spread wider
_MIDDLE_LEVELS = 3  # which share the distances between equally


class CompleteDealer(KindDealer):
    def request(self, cards: int | None, sets: int | None) -> Request:
        if cards is None:
            cards = self._given_count + _USUAL_CHOICES
        self.kind.check_size(self.game, cards)
        self.refuse_count(sets)
        return Request(self.kind, self.game, cards, 1)

    def candidates(
        self, request: Request, level: int | None, chance: Chance, watch: Watch = unwatched
    ) -> Iterator[Candidate]:
        while True:
            watch(request)
            choices = chance.shuffled(_cluster(self.game.deck, request.cards - self._given_count, chance))
            answer = _any_of(choices, chance)
            options = self._givens(answer, choices, chance)
            given = next(options, None)
            if given is None:
                continue
            if level in _EASY_LEVELS and not self._are_alike(given):
                given = next(filter(self._are_alike, options), given)
            if level in _HARD_LEVELS and self._stands_out(answer, choices, given):
                # Only one more try: an answer that never stood out would be a clue too.
                given = next(options, given)
            yield self.candidate((*given, *choices))

    def level(self, candidate: Candidate) -> int:
        """The more alike the choices, the higher: from as unlike as random cards, to as alike as can be."""
        deck = self.game.deck
        choices = candidate.board[self._given_count :]
        distance = fmean(deck.distance(one, other) for one, other in combinations(choices, 2))
        nearest = 1 + _ALIKE_PER_DOUBLING * log2(len(choices))
        furthest = min(_UNLIKE, _usual_distance(deck) + _ABOVE_USUAL)
        limits = [
            nearest + (furthest - nearest) * step / _MIDDLE_LEVELS for step in range(_MIDDLE_LEVELS + 1)
        ]
        return max(ALL) - bisect_left(limits, distance)

    @property
    def _given_count(self) -> int:
        return len(self.kind.given(self.game))

    def _givens(self, answer: Card, choices: list[Card], chance: Chance) -> Iterator[Board]:
        """Some random given cards that make a set with the answer, and with no other choice."""
        for _ in range(_TRIES):
            start = [_any_of(self.game.deck.cards, chance) for _ in range(self._given_count - 1)]
            if len(set(start).difference(choices)) < len(start):
                continue
            lasts = [card for card in self.algebra.completions((answer, *start)) if card not in choices]
            if not lasts:
                continue
            given = tuple(chance.shuffled([*start, _any_of(lasts, chance)]))
            right = set(self.algebra.completions(given)).intersection(choices)
            if len(right) == 1:
                yield given

    def _are_alike(self, given: Board) -> bool:
        deck = self.game.deck
        return deck.distance(given[0], given[1]) <= _usual_distance(deck)

    def _stands_out(self, answer: Card, choices: list[Card], given: Board) -> bool:
        """Whether the answer is the choice most like the given cards, or the one least like them."""
        distances = {
            choice: sum(self.game.deck.distance(choice, card) for card in given) for choice in choices
        }
        return distances[answer] in (min(distances.values()), max(distances.values()))


def _any_of(cards: Sequence[Card], chance: Chance) -> Card:
    return cards[chance.below(len(cards))]


def _cluster(deck: Deck, count: int, chance: Chance) -> list[Card]:
    """Cards that are each made from an earlier one, by changing about as many things each time."""
    cards = [_any_of(deck.cards, chance)]
    reach = 1 + chance.below(min(_FURTHEST, _greatest_distance(deck)))
    while len(cards) < count:
        distance = max(1, reach - chance.below(2))
        neighbours = _at_distance(deck, _any_of(cards, chance), distance)
        card = _any_of(neighbours, chance)
        if card not in cards:
            cards.append(card)
    return cards


@cache
def _at_distance(deck: Deck, card: Card, distance: int) -> list[Card]:
    return [other for other in deck.cards if deck.distance(card, other) == distance]


@cache
def _usual_distance(deck: Deck) -> float:
    """The mean distance between two random cards."""
    first, *others = deck.cards
    return fmean(deck.distance(first, other) for other in others)


@cache
def _greatest_distance(deck: Deck) -> int:
    first, *others = deck.cards
    return max(deck.distance(first, other) for other in others)
