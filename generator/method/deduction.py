"""The method for Projective Set: rule a card out, tie two together, compare two dots.

A *bundle* is some cards that go together. Its dots are those that they show an odd number of times. A set has
each dot an even number of times. So it also has an even number of bundles that show one of two dots but not
the other. Each move looks at the bundles that show one dot, or just one of two. If there is one such bundle,
it is out. If there are two, they are tied into one.

scripts/method/deduction.ts is the browser's twin of this, but for supposing.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from generator.games import Board, Deck, Group
from generator.method.steps import Found, Out, Step, Suppose, Tie

Dots = frozenset[str]


class _Bundle(NamedTuple):
    cards: Group
    dots: Dots
    is_supposed: bool = False  # to be in the set

    def tied_to(self, other: "_Bundle") -> "_Bundle":
        cards = tuple(sorted(self.cards + other.cards))
        return _Bundle(cards, self.dots ^ other.dots, self.is_supposed or other.is_supposed)


class _Progress(NamedTuple):
    """Some steps, and the bundles that are left after them. With none left, the search is over."""

    steps: tuple[Step, ...]
    bundles: tuple[_Bundle, ...]


def deduced(deck: Deck, board: Board) -> list[Step]:
    """With the fewest comparisons. It supposes only where no other move is left."""
    return list(_Deducer(deck, board).finished(_bundles_of(board)))


def without_supposing(deck: Deck, board: Board) -> tuple[Step, ...] | None:
    """The steps of `deduced`, unless those have to suppose."""
    progress = _Deducer(deck, board).furthest(_bundles_of(board))
    return None if progress.bundles else progress.steps


def left_over(cards: Board) -> str:
    """The dots that these cards show an odd number of times."""
    dots = "".join(cards)
    return "".join(dot for dot in sorted(set(dots)) if dots.count(dot) % 2 == 1)


def _bundles_of(board: Board) -> tuple[_Bundle, ...]:
    return tuple(_Bundle((position,), frozenset(card)) for position, card in enumerate(board))


class _Deducer:
    def __init__(self, deck: Deck, board: Board) -> None:
        (self._dots,) = deck.values
        self._pairs = [one + other for one, other in combinations(self._dots, 2)]
        self._board = board

    def finished(self, bundles: tuple[_Bundle, ...]) -> Iterator[Step]:
        while True:
            steps, bundles = self.furthest(bundles)
            yield from steps
            if not bundles:
                return
            guess = self._best_guess(bundles)
            bundles = tuple(bundle for bundle in bundles if bundle != guess)
            first, supposing = self._supposing(guess, bundles)
            yield Suppose(guess.cards, (*first, *self.finished(supposing)))

    def furthest(self, bundles: tuple[_Bundle, ...]) -> _Progress:
        """As far as moves can go, by the fewest comparisons.

        A move leaves every other move open, or makes it needless. So every order ends with the same bundles.
        """
        reached = [self._by_single_dots(_Progress((), bundles))]
        while True:
            further: dict[tuple[_Bundle, ...], _Progress] = {}
            for progress in reached:
                moved = [self._by_single_dots(each) for each in self._moves(progress, self._pairs)]
                if not moved:
                    return progress
                for each in moved:
                    further.setdefault(each.bundles, each)
            reached = list(further.values())

    def _by_single_dots(self, progress: _Progress) -> _Progress:
        """To rule a card out is easier than to tie two, so that comes first."""
        while True:
            moves = list(self._moves(progress, self._dots))
            if not moves:
                return progress
            new = len(progress.steps)
            progress = next((move for move in moves if isinstance(move.steps[new], Out)), moves[0])

    def _moves(self, progress: _Progress, choices: Iterable[str]) -> Iterator[_Progress]:
        """Each move that one of these dots, or pairs of dots, allows."""
        steps, bundles = progress
        for dots in choices:
            showing = [bundle for bundle in bundles if len(bundle.dots.intersection(dots)) == 1]
            if len(showing) not in (1, 2):
                continue
            others = tuple(bundle for bundle in bundles if bundle not in showing)
            if len(showing) == 1:
                (lone,) = showing
                yield _Progress((*steps, Out(dots, lone.cards)), () if lone.is_supposed else others)
            else:
                one, other = showing
                tie = Tie(dots, (one.cards, other.cards))
                yield self._with_bundle(one.tied_to(other), _Progress((*steps, tie), others))

    def _with_bundle(self, bundle: _Bundle, progress: _Progress) -> _Progress:
        steps, others = progress
        if bundle.dots:
            return _Progress(steps, tuple(sorted([bundle, *others])))
        if any(other.is_supposed for other in others):
            # This set lacks what is supposed, so its turn is to come.
            return progress
        found = Found(bundle.cards, self._is_union(bundle.cards))
        return _Progress((*steps, found), () if bundle.is_supposed else others)

    def _supposing(self, guess: _Bundle, others: tuple[_Bundle, ...]) -> _Progress:
        """The guess joins whatever is supposed already."""
        guess = guess._replace(is_supposed=True)
        for supposed in (bundle for bundle in others if bundle.is_supposed):
            guess = guess.tied_to(supposed)
        return self._with_bundle(
            guess, _Progress((), tuple(bundle for bundle in others if not bundle.is_supposed))
        )

    def _is_union(self, cards: Group) -> bool:
        """Whether a smaller group inside is even too. If one is, then one is without the last card."""
        sums = {Dots()}
        for position in cards[:-1]:
            dots = Dots(self._board[position])
            if dots in sums:
                return True
            sums |= {dots ^ other for other in sums}
        return False

    def _best_guess(self, bundles: tuple[_Bundle, ...]) -> _Bundle:
        """One of the fewest bundles that share a dot. Once some cards are supposed, it is a dot of theirs."""
        supposed = [bundle for bundle in bundles if bundle.is_supposed]
        free = [bundle for bundle in bundles if not bundle.is_supposed]
        dots = sorted({dot for bundle in supposed or free for dot in bundle.dots})
        return min(([bundle for bundle in free if dot in bundle.dots] for dot in dots), key=len)[0]
