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

_LEVEL_WITH_NO_SET = 3
# The shares of boards up to each level but the last, as near as whole totals allow.
_SHARES_FOR_ONE_SET = (0.1, 0.4, 0.6, 0.9)
_SHARES_FOR_MORE_SETS = (0.04, 0.33, 0.68, 0.985)


def band(total: int, sets: int, efforts: Efforts) -> int:
    """The level of a board whose `sets` take this `total` effort."""
    if sets == 0:
        return _LEVEL_WITH_NO_SET
    return 1 + bisect_left(_limits(sets, efforts), total)


def summed(counts: Mapping[int, int], times: int) -> Counter[int]:
    """How often each total comes from adding so many independent draws."""
    totals = Counter({0: 1})
    for _ in range(times):
        larger: Counter[int] = Counter()
        for total, ways in totals.items():
            for value, count in counts.items():
                larger[total + value] += ways * count
        totals = larger
    return totals


@cache
def _limits(sets: int, efforts: Efforts) -> list[int]:
    """The highest total of each level but the last."""
    ways = summed(dict(efforts), sets)
    totals = sorted(ways)
    shares = [count / ways.total() for count in accumulate(ways[total] for total in totals)]
    wanted_shares = _SHARES_FOR_ONE_SET if sets == 1 else _SHARES_FOR_MORE_SETS
    last = len(totals) - 1
    limits = []
    start = 0  # the index of the level's lowest total
    for level, wanted in enumerate(wanted_shares):
        # Each level takes at least one total, and where it can, leaves one for each later level.
        later_levels = len(wanted_shares) - level
        choices = range(start, max(last - later_levels, start) + 1)
        _, end = min((abs(shares[min(index, last)] - wanted), index) for index in choices)
        limits.append(totals[min(end, last)])
        start = end + 1
    return limits
