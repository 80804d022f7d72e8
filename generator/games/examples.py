"""Sets to show as examples, chosen so that none is an answer to a puzzle that the reader has at hand.

Renaming the values of a set's cards gives another set that teaches the same thing.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeVar
from zlib import crc32

from generator.chance import Chance
from generator.games.deck import Board, Card
from generator.games.game import Game

T = TypeVar("T")

_RENAMINGS = 100
_SAMPLE = 3  # cards
_TAKING_TURNS = 12  # beside the rule
_ROUNDS = 6  # on a site's page of rules


def examples_of(game: Game) -> list[Board]:
    """The subtle set, with its values renamed in several ways."""
    return _renamings(game, game.subtle_set)[:_TAKING_TURNS]


def example_beside(game: Game, boards: Sequence[Board]) -> Board:
    """An example set that is on none of the `boards`.

    The example changes with every board, so a reader can't tell when one was skipped for being an answer.
    """
    examples = examples_of(game)
    turn = crc32("".join(boards[0]).encode()) % len(examples)
    return example_like(game, examples[turn], boards)


def example_like(game: Game, example: Board, boards: Sequence[Board]) -> Board:
    """The `example` itself or, if it is an answer on one of the `boards`, another like it."""
    if not game.rule.accepts(example):
        return example
    candidates = [example, *_renamings(game, example), *_renamings(game, game.plain_set)]
    return least_revealing(candidates, lambda cards: [cards], boards)


def least_revealing(
    candidates: Iterable[T], sets_of: Callable[[T], list[Board]], boards: Sequence[Board]
) -> T:
    """The first candidate that has no set on any of the `boards`.

    A long book of a small deck has every set somewhere. It gets the candidate whose sets come latest.
    """
    tried = []
    for candidate in candidates:
        sets = sets_of(candidate)
        clash = next((index for index, board in enumerate(boards) if _gives_away(sets, board)), None)
        if clash is None:
            return candidate
        tried.append((clash, candidate))
    return max(tried, key=lambda each: each[0])[1]


@cache
def rounds_of(game: Game) -> list[list[Board]]:
    """The sets that teach a game, and then the same under other names. No two rounds share a set."""
    usual = [example for example in game.examples if game.rule.accepts(example)]
    rounds = [usual]
    for renamed in zip(*(_renamings(game, example) for example in usual), strict=False):
        taken = {frozenset(cards) for sets in rounds for cards in sets}
        if taken.isdisjoint(map(frozenset, renamed)):
            rounds.append(list(renamed))
    return rounds[:_ROUNDS]


def round_beside(game: Game, board: Board) -> int | None:
    """The index of the first round that gives nothing on the `board` away, if there is one."""
    return next((index for index, sets in enumerate(rounds_of(game)) if not _gives_away(sets, board)), None)


def _gives_away(sets: Iterable[Board], board: Board) -> bool:
    return any(all(card in board for card in cards) for cards in sets)


@cache
def _renamings(game: Game, example: Board) -> list[Board]:
    deck = game.deck
    chance = Chance("examples")
    renamed = [deck.renamed(example, list(map(chance.shuffled, deck.values))) for _ in range(_RENAMINGS)]
    return [cards for cards in renamed if game.rule.accepts(cards)] or [example]


def sample_of(game: Game, number: int) -> list[Card]:
    """A few cards to stand for the game, and other ones for another `number`."""
    return Chance("sample", number).shuffled(game.deck.cards)[:_SAMPLE]
