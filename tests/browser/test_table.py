"""The whole-deck state machine, apart from any page."""

import json

import pytest

from generator.games import game_named
from tests.support import obeys, true_sets

LEVELS = ["junior", "set", *(f"proset-{dots}" for dots in range(4, 10))]
PLAY_OUT = """([name, seeds]) => seeds.map(seed => {
    const { table, rules } = setpress, level = JSON.parse(decks.textContent)[name];
    const tables = [], taken = [];
    let state = table.deal(level, seed, 1);
    for (; !state.isOver; state = table.move(state, { take: taken.at(-1) })) {
        const places = [...state.table.keys()].filter(at => state.table[at]);
        const sets = rules[level.game].findSets(places.map(at => state.table[at]));
        tables.push(state.table);
        taken.push(sets[tables.length % sets.length].map(index => places[index]));
    }
    return JSON.stringify({ tables: [...tables, state.table], taken, stock: state.stock });
})"""
AFTER = """moves => {
    const { table } = setpress;
    let state = table.deal(JSON.parse(decks.textContent).set, "s", 3);
    for (const move of moves) {
        state = table.move(state, move === "set" ? { take: table.findSet(state) } : move);
    }
    return [state.caller, state.silenced, state.scores];
}"""
MISS = {"miss": True}


@pytest.fixture
def page(visit, url):
    return visit(f"{url}play/solitaire/")


@pytest.mark.parametrize("level", LEVELS)
def test_every_card_is_dealt_once_none_moves_and_no_game_sticks(page, level):
    name, _, dots = level.partition("-")
    game = game_named(name, int(dots) if dots else None)
    seeds = list(map(str, range(8000 // len(game.deck))))
    for played in map(json.loads, page.evaluate(PLAY_OUT, [level, seeds])):
        tables, left = played["tables"], list(filter(None, played["tables"][-1]))
        groups = [[table[at] for at in group] for table, group in zip(tables, played["taken"], strict=False)]
        assert all(obeys(name, group) for group in groups)
        assert sorted([card for group in groups for card in group] + left) == sorted(game.deck)
        assert left == [] if dots else true_sets(name, left) == []
        for before, after, group in zip(tables, tables[1:], played["taken"], strict=False):
            assert all(after[at] == card for at, card in enumerate(before) if card and at not in group)
            if sum(map(bool, after)) > max(sum(map(bool, before)), game.usual[0]):
                assert true_sets(name, [card for card in after if card and card in before]) == []


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["set", {"buzz": 3}, None, MISS], [None, [], [0, 0, 0]]),
        ([{"buzz": 1}, {"buzz": 2}, {"take": [0, 0, 0]}], [1, [], [0, 0, 0]]),
        ([{"buzz": 1}, MISS, {"buzz": 1}], [None, [1], [0, 0, 0]]),
        ([{"buzz": 1}, MISS, {"buzz": 2}, "set"], [None, [], [0, 0, 1]]),
        ([{"buzz": 1}, MISS, {"buzz": 2}, MISS, {"buzz": 0}, MISS], [None, [], [0, 0, 0]]),
    ],
)
def test_calls_silence_and_scores(page, moves, expected):
    assert page.evaluate(AFTER, moves) == expected
