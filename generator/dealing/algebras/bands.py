"""Levels from the effort that a board's sets take.

A game says what one set's effort is, and how often each occurs in its deck. The totals that so many sets can
come to are cut into five bands, with the narrow ones at the ends. A level is an estimate, as no public data
pairs boards with solving times.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import accumulate

Efforts = tuple[tuple[int, int], ...]  # each effort, with how often it occurs

_LEVEL_WITH_NO_SET = 3
# The percentile cuts: the share of boards that are at or below each of levels 1 to 4. They are worked out as
# if a board's sets were drawn independently, and each cut falls on the whole total that comes nearest.
_SHARES_FOR_ONE_SET = (0.1, 0.4, 0.6, 0.9)
# For six sets of Set, these end levels 1 to 4 at totals of 12, 15, 17 and 20.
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
        errors = {index: abs(shares[min(index, last)] - wanted) for index in choices}
        end = min(errors, key=errors.__getitem__)
        limits.append(totals[min(end, last)])
        start = end + 1
    return limits
