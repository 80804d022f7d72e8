"""The exercises of a lesson. Each is dealt from a seed, and the verifier has judged its cards."""

from itertools import count
from typing import NamedTuple

from generator.chance import Chance
from generator.dealing.dealer import deal_many, request_for
from generator.dealing.levels import ALL, ANY, Levels
from generator.dealing.solver import answered, publishable
from generator.games import Board, Card, Game, Group
from generator.games.rule import FEWEST
from generator.method.deduction import left_over
from generator.puzzles import DEFAULT_KIND, Puzzle, WrongPuzzle


class Judged(NamedTuple):
    cards: Board
    is_set: bool


class Cancelled(NamedTuple):
    cards: Board
    left: Card  # the dots that are left over, which is empty for a set


class Pigeonhole(NamedTuple):
    """Two groups that leave the same dots over. The cards that are in just one of them are the set."""

    puzzle: Puzzle
    one: Group
    other: Group


def sets(game: Game, seed: str, number: int) -> list[Board]:
    """Different sets of three cards, from the plainest to the most subtle."""
    return [puzzle.cards for puzzle in boards(game, seed, number, cards=FEWEST, levels=ALL)]


def with_misses(game: Game, seed: str, dealt: list[Board]) -> list[Judged]:
    """About half of these sets stay so. Each of the others has one thing changed on one card."""
    chance = Chance(seed, "misses")
    are_sets = chance.shuffled([index % 2 == 0 for index in range(len(dealt))])
    judged = []
    for cards, is_set in zip(dealt, are_sets, strict=True):
        if not is_set:
            near = [card for card in game.deck.cards if game.deck.distance(card, cards[-1]) == 1]
            others = [card for card in chance.shuffled(near) if card not in cards]
            cards = tuple(chance.shuffled([*cards[:-1], others[0]]))
        publishable(DEFAULT_KIND, game, cards, count=int(is_set))
        judged.append(Judged(cards, is_set))
    return judged


def cancellings(game: Game, seed: str, sizes: list[tuple[int, bool]]) -> list[Cancelled]:
    """For each size, so many cards that are a set, or that hold none."""
    return [_cancelled(game, Chance(seed, index), *size) for index, size in enumerate(sizes)]


def boards(game: Game, seed: str, number: int, *, cards: int, levels: Levels = ANY) -> list[Puzzle]:
    return list(deal_many(request_for(DEFAULT_KIND, game, cards, sets=1), levels, seed, number))


def pigeonhole(game: Game, seed: str) -> Pigeonhole:
    """The two groups share one card that isn't in the set."""
    candidates = (boards(game, f"{seed}/{index}", 1, cards=game.usual_cards)[0] for index in count())
    puzzle = next(each for each in candidates if len(each.sets[0]) == FEWEST + 1)
    (found,) = puzzle.sets
    shared = next(position for position in range(len(puzzle.cards)) if position not in found)
    half = len(found) // 2
    one, other = (tuple(sorted([*part, shared])) for part in (found[:half], found[half:]))
    if left_over(puzzle.cards_of(one)) != left_over(puzzle.cards_of(other)):
        raise WrongPuzzle("The lesson's two groups don't leave the same dots. Please report it.")
    return Pigeonhole(puzzle, one, other)


def _cancelled(game: Game, chance: Chance, size: int, is_set: bool) -> Cancelled:
    """The leftover dots are proved as a card, which makes one set with all the others."""
    while True:
        cards = tuple(chance.shuffled(game.deck.cards)[: size - int(is_set)])
        left = left_over(cards)
        if not left or left in cards:
            continue
        whole = (*cards, left)
        puzzle, _unions = answered(DEFAULT_KIND, game, whole)
        if puzzle.sets == (tuple(range(len(whole))),):
            return Cancelled(whole, "") if is_set else Cancelled(cards, left)
