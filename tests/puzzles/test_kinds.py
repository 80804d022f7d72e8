import json
import re

import pytest

import generator
from generator.games import game_named
from generator.puzzles.answers import WrongPuzzle
from generator.puzzles.complete import Complete
from generator.puzzles.sort import Sort
from tests.support import HEAD, TODAY, Site, dealt, refused, run

PLANE = "1111 1112 1113 1121 1122 1123 1131 1132 1133"
# A B C, D E F and G H I. The decoy is A D G.
ONE_DECOY = "1111 1112 1113 2111 2223 2332 3111 3231 3321"


def test_solve_gives_a_sorts_reasoning_and_its_decoys():
    output = run("solve", "--kind", "sort", stdin=ONE_DECOY).stdout
    assert re.findall(r"(?m)^(\S.*: .*)\n  (.*)", output) == [
        ("Step 1: A B C", "B lies in only one set."),
        ("Step 2: D E F", "Among the cards left, D lies in only one set."),
        ("Step 3: G H I", "The last cards make a set."),
        ("A decoy: A D G", "It is a set, but it leaves cards that can’t be sorted."),
    ]


def test_solve_gives_a_reason_against_each_wrong_choice():
    output = run("solve", "--kind", "complete", stdin="1111 1112 1213 1113").stdout
    assert re.findall(r"(?m)^\S.*: .*", output) == ["D completes the set: A B D", "Not C: A B C"]
    assert output.endswith("Why: two are red and one is not\n")


@pytest.mark.parametrize("kind", ["find", "complete"])
def test_solve_names_the_card_that_two_need(kind):
    assert "3333, three blue solid butterflies" in run("solve", "--kind", kind, stdin="1111 2222").stdout
    assert generator.solve(["12", "23"], "proset", kind=kind)["completions"] == ["13"]


@pytest.mark.parametrize(
    ("options", "board", "expected"),
    [
        ("--kind sort", PLANE, "more than one way"),
        ("--kind sort", "1111 1112 1113 2111 2112 2121", "no way"),
        ("--kind sort", "1111 1112 1113 2111", "6, 9, 12 or 15"),
        ("--kind complete", "1111 1112 2222 3333", "No card"),
        ("--kind complete --game superset", "1111 1112 1121 1122 1132 1123", "Both"),
        ("", '{"kind": "complete", "given": [1, 2], "cards": ["1111", "1112", "1113", "2222"]}', "[0, 1]"),
    ],
)
def test_a_board_without_exactly_one_solution_is_refused(options, board, expected):
    assert expected in refused("solve", *options.split(), stdin=board)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--kind sort --game proset", "no puzzles of the kind sort"),
        ("--kind sort --sets 4", "no number of sets"),
        ("--kind complete --sets 1", "no number of sets"),
        ("--kind sort --cards 18", "6, 9, 12 or 15"),
        ("--kind srot", "'sort'"),
    ],
)
def test_a_request_that_a_kind_cannot_meet_is_refused(options, expected):
    assert expected in refused("deal", *options.split())


def test_json_has_the_keys_of_its_kind():
    keys = {kind: list(dealt("--kind", kind)[0]) for kind in ("find", "sort", "complete")}
    assert keys["find"] == ["game", "cards", "sets", "difficulty"]
    assert keys["sort"] == ["game", "kind", "cards", "sets", "difficulty"]
    (puzzle,) = generator.deal(kind="complete", seed=1)
    assert [puzzle] == dealt("--kind", "complete", "--seed", 1)
    assert (puzzle["given"], len(puzzle["cards"])) == ([0, 1], 6)
    assert generator.solve(puzzle["cards"], kind="complete").items() <= puzzle.items()


def test_a_series_can_change_its_kind_pin_one_and_recover_it(tmp_path):
    site = Site(tmp_path, f"{HEAD}play = false\n[series.classic]\n")
    site.build(date="2026-12-07")
    site.edit("[series.classic]", '[series.classic]\nkind = "sort"\ncards = 9')
    site.write(f"content/days/classic/{TODAY}.md", f"cards: {ONE_DECOY}")
    site.build()
    before = site.ledger()
    assert [(line["v"], line.get("kind")) for line in before.values()] == [(1, None)] * 3 + [(2, "sort")] * 3
    assert site.puzzle()["sets"] == [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    assert "B lies in only one set." in site.read(f"classic/{TODAY}/answers.html")
    site.ledger_path().unlink()
    site.run("recover")
    assert (site.ledger()[TODAY]["v"], site.ledger()[TODAY]["kind"]) == (2, "sort")

    site.write(site.ledger_path(), json.dumps(before[TODAY] | {"v": 3}))
    assert "Upgrade setpress" in site.error()
    site.write(site.ledger_path(), json.dumps(before[TODAY] | {"v": 1}))
    assert "line 1" in site.error()


def test_a_kind_that_is_asked_for_wins_over_the_boards_own():
    board = f"kind: sort\n{ONE_DECOY}"
    assert run("solve", stdin=board).stdout.startswith("4 sets among 9 cards")
    assert len(json.loads(run("solve", "--kind", "find", "--json", stdin=board).stdout)["sets"]) == 4
    assert [len(generator.solve(board, kind=kind)["sets"]) for kind in (None, "find")] == [3, 4]


def test_exactly_two_right_choices_are_one_too_many():
    with pytest.raises(WrongPuzzle, match="Both D and E"):
        Complete().answers(
            game_named("superset"), ("1111", "1112", "1121", "1122", "1132"), [(0, 1, 2, 3), (0, 1, 2, 4)]
        )


def test_each_kind_takes_the_board_sizes_that_the_manual_gives():
    game = game_named("set")
    assert list(Complete().sizes(game)) == [4, 5, 6, 7, 8, 9, 10]
    assert list(Sort().sizes(game))[:3] == [6, 9, 12]
