"""Replays a method's JSON by brute force, with nothing of the package that made it."""

from itertools import combinations

from tests.support import obeys

ATTRIBUTES = ["count", "colour", "fill", "shape"]


def replay_piles(board, steps):
    """Each step settles some triples. Returns the sets found, once no triple is left open."""
    still_open = set(combinations(range(len(board)), 3))
    found = []
    for step in steps:
        if step["step"] == "piles":
            index = ATTRIBUTES.index(step["by"])
            for pile, value in zip(step["piles"], step["values"], strict=True):
                assert all(board[position][index] == value for position in pile)
            settled = {
                tuple(sorted([*pair, third]))
                for pile in step["piles"]
                for pair in combinations(pile, 2)
                for other in step["piles"]
                if other != pile
                for third in other
            }
            sets = []
        else:
            pair = step["cards"]
            assert obeys("set", [*(board[position] for position in pair), step["needs"]])
            assert step["at"] == (board.index(step["needs"]) if step["needs"] in board else None)
            settled = {triple for triple in still_open if set(pair) <= set(triple)}
            sets = [] if step["at"] is None else [tuple(sorted([*pair, step["at"]]))]
        assert [each for each in settled if obeys("set", [board[position] for position in each])] == sets
        still_open -= settled
        found += sets
    assert not still_open
    return sorted(found)


def replay_deduction(board, steps):
    """Each step discards some groups. Returns the sets found, once no group is left open."""
    positions = range(len(board))
    groups = {frozenset(group) for size in positions for group in combinations(positions, size + 1)}
    return sorted(_replay(board, steps, groups))


def _replay(board, steps, still_open):
    found = []
    for step in steps:
        if step["step"] == "tie":
            one, other = map(set, step["cards"])
            settled = {group for group in still_open if (one <= group) != (other <= group)}
        else:
            settled = {group for group in still_open if group & set(step["cards"])}
        if step["step"] == "suppose":
            found += _replay(board, step["steps"], settled)
        elif step["step"] == "set":
            cards = frozenset(step["cards"])
            assert _is_even(board, cards)
            assert _is_set(board, cards) != step.get("is_union", False)
            assert not any(_is_set(board, group) for group in settled - {cards})
            found += [tuple(step["cards"])] * _is_set(board, cards)
        else:
            # The step's own reason must do the work: these groups are odd in the dots that it names.
            for group in settled:
                dots = "".join(board[position] for position in group)
                assert sum(map(dots.count, step["dots"])) % 2 == 1
        still_open = still_open - settled
    assert not still_open
    return found


def _is_even(board, group):
    return obeys("proset", [board[position] for position in group])


def _is_set(board, group):
    if not _is_even(board, group):
        return False
    parts = (part for size in range(3, len(group) - 2) for part in combinations(group, size))
    return not any(_is_even(board, part) for part in parts)
