"""Boards that are built round chosen cards."""

import json

import pytest

import generator
from tests.support import TODAY, dealt, refused, run, true_sets

TOMORROW = "2026-12-11"
NOTE = f"content/days/classic/{TOMORROW}.md"


@pytest.mark.parametrize("game", ["set", "junior", "proset", "superset", "quads"])
@pytest.mark.parametrize("level", [1, 3, 5])
def test_half_a_board_is_filled_to_its_count_and_level(game, level):
    (source,) = generator.deal(game, difficulty=level, seed="half")
    outline = [card if position % 2 else None for position, card in enumerate(source["cards"])]
    (puzzle,) = generator.deal(game, difficulty=level, seed="fill", with_cards=outline)
    assert puzzle["cards"][1::2] == source["cards"][1::2]
    assert puzzle["sets"] == true_sets(game, puzzle["cards"])
    assert len(puzzle["sets"]) == len(source["sets"])
    assert puzzle["difficulty"] == generator.solve(puzzle["cards"], game)["difficulty"] == level


def test_the_command_and_the_api_fill_alike_and_never_twice_the_same():
    puzzles = dealt("--with", "2111 2131 ? 1133", "--seed", 1, "--count", 3, "--sets", 4)
    assert puzzles == generator.deal(with_cards="2111 2131 ? 1133", seed=1, count=3, sets=4)
    assert len({frozenset(puzzle["cards"]) for puzzle in puzzles}) == 3
    assert all([puzzle["cards"][at] for at in (0, 1, 3)] == ["2111", "2131", "1133"] for puzzle in puzzles)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--with", "1111 1112 1113 1121 1122 1123 1131 1132"], "already hold 8 sets"),
        (["--with", "1111 1112 1121 1122 ?", "--cards", 5, "--sets", 2, "--difficulty", 5], "No filling"),
        (["--with", "1111 1112 1121 1122", "--cards", 3], "4 places here"),
        (["--with", "1111 ?", "--kind", "sort"], "Only a find puzzle"),
        (["--with", "1111 ? 1111"], "given twice"),
        (["--with", "1 2 12 3 4 34", "--game", "proset", "--sets", 3], "no card in common"),
    ],
)
def test_it_says_why_it_cannot(options, why):
    assert why in refused("deal", *options)


def test_a_search_that_fails_settles_for_nothing_else(monkeypatch):
    monkeypatch.setattr("generator.dealing.filling._WALKS", 1)
    with pytest.raises(generator.SetpressError, match=r"search found no filling .* at level 5"):
        generator.deal(with_cards="1111 1112 1113", difficulty=5)


def test_solve_gives_a_level_only_to_a_board_that_has_one():
    (puzzle,) = dealt("--difficulty", 4, "--seed", 1)
    assert "Difficulty 4 of 5 (Hard)." in run("solve", stdin=" ".join(puzzle["cards"])).stdout
    assert "difficulty" not in json.loads(run("solve", "--json", stdin="1111 1112 1121").stdout)


def test_a_pin_with_gaps_is_filled_to_its_days_level_and_then_stays(site):
    site.edit("[series.classic]", "[series.classic]\ndifficulty = 4")
    site.write(NOTE, "---\ncards: ? 2111 2131 ? 1133\n---\n")
    assert "level" not in site.build().stderr
    line = site.ledger()[TOMORROW]
    assert [line["cards"][at] for at in (1, 2, 4)] == ["2111", "2131", "1133"]
    assert (len(line["cards"]), line["set_count"], line["difficulty"]) == (12, 6, 4)
    site.edit("difficulty = 4", "difficulty = 2")
    site.edit('seed = "s"', 'seed = "t"')
    site.build(date="2026-12-12")
    assert site.puzzle(date=TOMORROW)["cards"] == line["cards"]
    site.edit("1133", "1132", NOTE)
    assert "never changes" in site.error(date="2026-12-12")


def test_a_build_says_when_a_pin_has_another_level_than_its_day(site):
    site.edit("[series.classic]", "[series.classic]\ndifficulty = 1")
    site.write(NOTE, f"cards: {' '.join(dealt('--difficulty', 5, '--seed', 1)[0]['cards'])}")
    assert f"is of level 5, though {TOMORROW} should have level 1" in site.build().stderr
    assert site.puzzle(date=TOMORROW)["difficulty"] == 5 != site.puzzle(date=TODAY)["difficulty"]


def test_gaps_alone_are_a_whole_board():
    assert len(dealt("--with", "? ?")[0]["cards"]) == 12
