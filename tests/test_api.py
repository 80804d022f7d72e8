from datetime import date, datetime
from pathlib import Path

import pytest

import generator
from generator import SetpressError, build, deal, draw, solve
from tests.support import FIVE_CARDS, dealt

PUZZLE = {"game": "set", "cards": FIVE_CARDS}


def test_it_deals_solves_draws_and_builds(site):
    (puzzle,) = deal("proset", sets=3, seed="x")
    assert [puzzle] == dealt("--game", "proset", "--sets", 3, "--seed", "x")
    assert solve(puzzle["cards"], "proset")["sets"] == puzzle["sets"]
    assert draw(puzzle).startswith(b"\x89PNG")
    assert draw(puzzle, "svg", answers=True).startswith(b"<svg")
    with pytest.raises(SetpressError, match="not the ones"):
        draw(puzzle | {"sets": puzzle["sets"][1:]})
    site.edit("[series.classic]", "[series.classic]\nend = 2026-12-08")
    assert (build(site.config, backfill=True) / "index.html").is_file()


def test_it_refuses_to_change_a_published_puzzle_unless_forced(site):
    site.build()
    before, today = site.puzzle(), date(2026, 12, 10)
    site.ledger_path().unlink()
    site.edit('seed = "s"', 'seed = "t"')
    with pytest.raises(SetpressError, match="2026-12-07 to 2026-12-10"):
        build(site.config, today=today)
    build(site.config, today=today, force=True)
    assert site.puzzle() != before


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: deal(sets="6"), "sets must be a whole number, not '6'"),
        (lambda: draw(deal()), "one puzzle"),
        (lambda: build(today="2026-12-25"), "datetime.date"),
        (lambda: build(output="content/site.toml"), "not a folder"),
        (lambda: build(output="content/site.toml/below"), "content/site.toml"),
    ],
)
def test_a_wrong_argument_is_named(site, monkeypatch, call, expected):
    monkeypatch.chdir(site.root)
    with pytest.raises(SetpressError, match=expected):
        call()


ODD = [
    b"x",
    1.5,
    [[1]],
    {1: object()},
    object(),
    "\0",
    datetime(2026, 12, 10),
    date.max,
    Path("\0"),
    "\ud800",
    -(10**30),
]


@pytest.mark.parametrize(
    ("function", "usual", "name"),
    [
        *(("deal", {}, name) for name in ("game", "dots", "cards", "sets", "difficulty", "count")),
        *(("solve", {"board": FIVE_CARDS}, name) for name in ("board", "game", "dots")),
        *(("draw", {"puzzle": PUZZLE}, name) for name in ("puzzle", "format", "theme")),
        *(("build", {}, name) for name in ("config", "output", "today", "base_url", "force", "backfill")),
    ],
)
def test_no_argument_brings_any_error_but_ours(site, monkeypatch, function, usual, name):
    monkeypatch.chdir(site.root)
    for value in ODD:
        with pytest.raises(SetpressError):
            getattr(generator, function)(**usual | {name: value})


@pytest.mark.parametrize("key", ["game", "dots", "cards", "sets"])
def test_no_field_of_a_puzzle_brings_any_error_but_ours(key):
    for value in ODD:
        with pytest.raises(SetpressError):
            draw(PUZZLE | {key: value})
