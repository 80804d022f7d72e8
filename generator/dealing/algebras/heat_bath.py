"""The move of the random walks that reach rare counts of sets.

A walk lifts one point off the board, and puts down any other. Each is the likelier, the nearer it brings the
board to the wanted count. The move treats all points alike, so a walk favours none.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from struct import iter_unpack

from generator.chance import Chance

ON_BOARD = 64  # as a point's gain, or more: the point can't be put down. No real gain is so large

_DRAW_BYTES = 4


def draws(steps: int, chance: Chance) -> Iterator[int]:
    """A random number for each of a walk's steps."""
    for (draw,) in iter_unpack(">I", chance.take(_DRAW_BYTES * steps)):
        yield draw


def next_point(gains: Iterable[int], wanted: int, coldness: int, draw: int) -> int:
    """`gains` has the sets that each point would add.

    The colder the walk, the surer to add the `wanted` number.
    """
    weights = _weights(wanted, coldness)
    running_totals = list(accumulate(map(weights.__getitem__, gains)))
    return bisect(running_totals, running_totals[-1] * draw / 256**_DRAW_BYTES)


@cache
def _weights(wanted: int, coldness: int) -> list[float]:
    """The weight of a point by its gain. Powers of two are exact on every machine."""
    off_board = [2.0 ** (-coldness * abs(wanted - gain)) for gain in range(ON_BOARD)]
    return off_board + [0.0] * ON_BOARD
