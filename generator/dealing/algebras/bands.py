"""Levels from the effort that a board's sets take.

A game says what one set's effort is, and how often each occurs in its deck. The totals that so many sets can
come to are cut into five bands, with the narrow ones at the ends.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import accumulate

Efforts = tuple[tuple[int, int], ...]  # each effort, with how often it occurs

# The shares of boards up to each level, as near as whole totals allow.
_ONE_SET = (0.1, 0.4, 0.6, 0.9)
_MORE_SETS = (0.04, 0.33, 0.68, 0.985)


def band(total: int, sets: int, efforts: Efforts) -> int:
    return 1 + bisect_left(limits(sets, efforts), total) if sets else 3


@cache
def limits(sets: int, efforts: Efforts) -> list[int]:
    """The highest total of each level but the last."""
    totals, counts = zip(*sorted(summed(dict(efforts), sets).items()), strict=True)
    shares = [count / sum(counts) for count in accumulate(counts)]
    ends = [-1]
    for later, wanted in zip((4, 3, 2, 1), _ONE_SET if sets == 1 else _MORE_SETS, strict=True):
        room = range(
            ends[-1] + 1, max(len(totals) - later, ends[-1] + 2)
        )  # leaves a total for each later level
        ends.append(min(room, key=lambda end: abs(shares[min(end, len(shares) - 1)] - wanted)))
    return [totals[min(end, len(totals) - 1)] for end in ends[1:]]


def summed(counts: Mapping[int, int], times: int) -> Counter[int]:
    """How often each total comes from adding so many independent draws."""
    totals = Counter({0: 1})
    for _ in range(times):
        before, totals = totals, Counter()
        for total, ways in before.items():
            totals.update({total + value: ways * count for value, count in counts.items()})
    return totals
