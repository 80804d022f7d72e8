"""Each level holds what docs/difficulty.md says."""

import json
from collections import Counter
from hashlib import sha256
from itertools import chain, combinations, pairwise
from statistics import mean

import pytest

from tests.support import HEAD, Site, dealt, refused, true_sets


def by_level(args, count=30):
    return [
        dealt(*args.split(), "--difficulty", level, "--count", count, "--seed", 1) for level in range(1, 6)
    ]


def columns(puzzle, group):
    return [set(values) for values in zip(*(puzzle["cards"][at] for at in group), strict=True)]


def differing(puzzle):
    return [sum(len(values) > 1 for values in columns(puzzle, group)) for group in puzzle["sets"]]


def values_shown(puzzle):
    return [sum(map(len, columns(puzzle, group))) for group in puzzle["sets"]]


def dots(puzzle):
    return [len(puzzle["cards"][at]) for at in chain(*puzzle["sets"])]


def near_misses(puzzle):
    groups = combinations(range(len(puzzle["cards"])), 3)
    return sum([len(values) for values in columns(puzzle, group)].count(2) == 1 for group in groups)


def decoys(puzzle):
    return len(true_sets(puzzle["game"], puzzle["cards"])) - len(puzzle["sets"])


def test_the_classic_board_runs_from_plain_to_subtle_in_steps_that_can_be_felt():
    levels = [list(map(differing, puzzles)) for puzzles in by_level("")]
    assert all(max(sets) < 4 and mean(sets) <= 2 for sets in levels[0])
    assert all(min(sets) >= 3 and mean(sets) >= 3.5 for sets in levels[4])
    assert all(high - low >= 0.25 for low, high in pairwise(mean(chain(*level)) for level in levels))


@pytest.mark.parametrize(
    ("args", "measure", "bands"),
    [
        ("", differing, [(6, 12), (6, 15), (16, 17), (18, 24), (21, 24)]),
        ("--game junior", differing, [(4, 5), (4, 7), (8, 9), (10, 11), (12, 12)]),
        ("--game proset", dots, [(4, 6), (4, 99), (12, 12), (14, 16), (18, 99)]),
        ("--game superset", values_shown, [(0, 24), (25, 27), (28, 29), (30, 32), (33, 36)]),
        ("--game quads", values_shown, [(0, 12), (13, 15), (16, 17), (18, 22), (24, 24)]),
    ],
)
def test_totals_keep_to_their_bands(args, measure, bands):
    for puzzles, (low, high) in zip(by_level(args, 15), bands, strict=True):
        assert all(low <= sum(measure(puzzle)) <= high for puzzle in puzzles)


@pytest.mark.parametrize(
    ("args", "crowd", "expected"),
    [
        ("--sets 1", 25, [{(1, 0), (1, 1)}, {(2, 0), (2, 1)}, {(3, 0)}, {(3, 1), (4, 0)}, {(4, 1)}]),
        ("--game junior --sets 1", 22, [{(1, 0)}, {(1, 1), (2, 0)}, {(2, 1)}, {(3, 0)}, {(3, 1)}]),
    ],
)
def test_a_lone_set_is_ranked_by_its_differences_and_its_crowd(args, crowd, expected):
    for puzzles, allowed in zip(by_level(args, 20), expected, strict=True):
        assert {(differing(puzzle)[0], near_misses(puzzle) >= crowd) for puzzle in puzzles} <= allowed


@pytest.mark.parametrize("args", ["--game proset", "--game proset --sets 3", "--game proset --dots 9"])
def test_from_level_three_no_dot_appears_only_once(args):
    for puzzle in chain(*by_level(args, 15)[2:]):
        assert 1 not in Counter("".join(puzzle["cards"])).values()


@pytest.mark.parametrize("game", ["quads", "superset"])
def test_with_a_level_no_answer_follows_from_two_others(game):
    def follows(puzzle):
        return any(sorted(set(a) ^ set(b)) in puzzle["sets"] for a, b in combinations(puzzle["sets"], 2))

    options = ["--game", game, "--sets", 3, "--count", 150, "--seed", 1]
    assert any(map(follows, dealt(*options)))
    assert not any(map(follows, dealt(*options, "--difficulty", "1-5")))


def test_sorting_gains_decoys_with_the_level():
    levels = [list(map(decoys, puzzles)) for puzzles in by_level("--kind sort")]
    assert (max(levels[0]), min(levels[4])) == (0, 3)
    assert all(low < high for low, high in pairwise(map(mean, levels)))


def test_the_hardest_sort_of_fifteen_cards_has_no_forced_move():
    for puzzle in dealt("--kind", "sort", "--cards", 15, "--difficulty", 5, "--count", 3, "--seed", 1):
        assert min(Counter(chain(*true_sets("set", puzzle["cards"]))).values()) > 1


def apart(game, one, other):
    return (
        len(set(one) ^ set(other))
        if game == "proset"
        else sum(a != b for a, b in zip(one, other, strict=True))
    )


@pytest.mark.parametrize("game", ["set", "proset", "quads"])
def test_wrong_choices_come_nearer_as_the_level_rises(game):
    def distance(puzzle):
        (answer,), cards = puzzle["sets"], puzzle["cards"]
        return mean(apart(game, cards[answer[-1]], card) for at, card in enumerate(cards) if at not in answer)

    levels = by_level(f"--kind complete --game {game}", 60)
    assert all(low > high for low, high in pairwise(mean(map(distance, puzzles)) for puzzles in levels))


def test_neither_its_place_nor_its_likeness_to_the_others_gives_the_right_choice_away():
    puzzles = dealt("--kind", "complete", "--difficulty", 5, "--count", 400, "--seed", 1)

    def most_typical(cards):
        return min(range(2, 6), key=lambda at: sum(apart("set", cards[at], other) for other in cards[2:]))

    assert 70 < sum(puzzle["sets"][0][-1] == most_typical(puzzle["cards"]) for puzzle in puzzles) < 130
    assert all(70 < count < 130 for count in Counter(puzzle["sets"][0][-1] for puzzle in puzzles).values())


@pytest.mark.parametrize("text", ["1-3", "1 – 3", "1 to 3"])
def test_a_range_climbs_through_a_deal(text):
    assert [puzzle["difficulty"] for puzzle in dealt("--difficulty", text, "--count", 6)] == [
        1,
        1,
        2,
        2,
        3,
        3,
    ]


def test_a_range_climbs_through_each_week(tmp_path):
    site = Site(tmp_path, HEAD + 'play = false\n[series.classic]\ndifficulty = "2-4"')
    site.build(date="2026-12-12")
    assert [line["difficulty"] for line in site.ledger().values()] == [2, 2, 3, 3, 3, 4, 4, 2]


def test_a_range_that_falls_or_has_no_boards_is_refused():
    assert "1-3" in refused("deal", "--difficulty", "3-1")
    assert "Choose 3" in refused("deal", "--sets", 0, "--difficulty", "1-2")


def test_a_running_series_outlasts_the_loss_of_its_level(tmp_path):
    site = Site(tmp_path, HEAD + "play = false\n[series.classic]\ncards = 3\ndifficulty = 5")
    assert "Choose 1, 2, 3 or 4" in site.error()
    digest = sha256(b"s\n3 cards with 1 set (set)\n5\nFalse").hexdigest()[:8]  # as the first release wrote it
    line = {"v": 1, "date": "2026-12-07", "game": "set", "cards": ["1111", "2222", "3333"], "difficulty": 5}
    site.write("content/puzzles/classic.jsonl", json.dumps(line | {"dealt_by": digest}))
    assert "it gets 4" in site.build().stderr
    assert [line["difficulty"] for line in site.ledger().values()] == [5, 4, 4, 4, 4, 4]
