"""The method for Set: sort the cards into three piles by one attribute.

A set's cards are all alike in that attribute, or all different. So a set lies inside one pile, or takes a
card from each. To find the second sort, pair each card of the smallest pile with each of the next, and look
for the card that they need. To find the first, do the same inside each pile.
"""

from typing import NamedTuple

from generator.games import Board, Card, Deck, Group
from generator.games.rule import FEWEST
from generator.method.steps import Pair, Piles, Step

_VALUES = "123"
_EASIEST_TO_SEE = ("colour", "shape", "count", "fill")  # which settles a tie between two splits


class _Split(NamedTuple):
    pairs: int  # to check in all, here and inside the piles
    splits: int  # likewise
    step: Piles
    inner: tuple["_Split", ...]


def piled(deck: Deck, board: Board) -> list[Step]:
    """With the splits that leave the fewest pairs to check."""
    if len(board) < FEWEST:
        return []
    names = [attribute.name for attribute in deck.attributes]
    in_order = dict.fromkeys([*_EASIEST_TO_SEE, *names])
    attributes = [(name, names.index(name)) for name in in_order if name in names]
    return _steps_of(_best_split(board, tuple(range(len(board))), attributes), board)


def needed_by(one: Card, other: Card) -> Card:
    """What is the same on two cards stays so, and what differs takes its third value."""
    return "".join(
        a if a == b else _VALUES.replace(a, "").replace(b, "") for a, b in zip(one, other, strict=True)
    )


def _best_split(board: Board, group: Group, attributes: list[tuple[str, int]]) -> _Split:
    splits: list[_Split] = []
    for name, index in attributes:
        by_value: dict[str, list[int]] = {value: [] for value in _VALUES}
        for position in group:
            by_value[board[position][index]].append(position)
        values = "".join(sorted(_VALUES, key=lambda value: len(by_value[value])))
        smallest, middle, largest = piles = tuple(tuple(by_value[value]) for value in values)
        if len(largest) == len(group):  # which sorts nothing
            continue
        if any(split.pairs < len(smallest) * len(middle) for split in splits):  # it can't be the best
            continue
        others = [attribute for attribute in attributes if attribute != (name, index)]
        inner = tuple(_best_split(board, pile, others) for pile in piles if len(pile) >= FEWEST)
        pairs = len(smallest) * len(middle) + sum(split.pairs for split in inner)
        splits.append(
            _Split(pairs, 1 + sum(split.splits for split in inner), Piles(name, piles, values), inner)
        )
    return min(splits, key=lambda split: (split.pairs, split.splits))


def _steps_of(split: _Split, board: Board) -> list[Step]:
    smallest, middle, _largest = split.step.piles
    steps: list[Step] = [split.step]
    for one in smallest:
        for other in middle:
            needs = needed_by(board[one], board[other])
            steps.append(Pair((one, other), needs, board.index(needs) if needs in board else None))
    for inner in split.inner:
        steps += _steps_of(inner, board)
    return steps
