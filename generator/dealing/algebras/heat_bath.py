"""The move of the random walks that reach rare counts of sets.

A walk lifts one point off the board, and puts one down. A point is more likely to be put down if it brings
the board nearer to the wanted count. The move treats all points alike, so a walk favours none.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from struct import iter_unpack

from generator.chance import Chance

# A gain of this or more marks a point that is on the board, and so can't be put down. No real gain is so big.
ON_BOARD = 64

_DRAW_BYTES = 4


def draws(steps: int, chance: Chance) -> Iterator[int]:
    """A random number for each of a walk's steps."""
    for (draw,) in iter_unpack(">I", chance.take(_DRAW_BYTES * steps)):
        yield draw


def next_point(gains: Iterable[int], wanted: int, coldness: int, draw: int) -> int:
    """The point to put down. `gains` has the number of sets that each point would add.

    A colder walk is more likely to choose a point that adds the `wanted` number.
    """
    weights = _weights(wanted, coldness)
    running_totals = list(accumulate(map(weights.__getitem__, gains)))
    return bisect(running_totals, running_totals[-1] * draw / 256**_DRAW_BYTES)


@cache
def _weights(wanted: int, coldness: int) -> list[float]:
    """The weight of a point by its gain. Powers of two are exact on every machine."""
    off_board = [2.0 ** (-coldness * abs(wanted - gain)) for gain in range(ON_BOARD)]
    return off_board + [0.0] * ON_BOARD
