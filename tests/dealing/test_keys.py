"""Whatever is stored or goes into a seed has a key of its own, which no rewording changes."""

import pytest

from generator.dealing.dealer import request_for
from generator.dealing.levels import levels_key, read_levels
from generator.games import Game, game_named
from generator.puzzles import Request, kind_named
from tests.support import dealt, run, tree


@pytest.mark.parametrize(
    ("kind", "game", "dots", "key"),
    [
        ("find", "set", None, "12 cards with 6 sets (set)"),
        ("find", "proset", 7, "8 cards with 1 set (proset with 7 dots)"),
        ("sort", "quads", None, "12 cards to sort (quads)"),
        ("complete", "proset", None, "6 cards to complete (proset with 6 dots)"),
    ],
)
def test_a_request_keeps_the_key_that_was_released(kind, game, dots, key):
    assert request_for(kind_named(kind), game_named(game, dots)).key == key


@pytest.mark.parametrize("key", ["any", "3", "2-4"])
def test_levels_keep_the_keys_that_were_released(key):
    assert levels_key(read_levels(key)) == key


def test_rewording_a_request_changes_no_deal_ledger_or_book(site, monkeypatch):
    book = site.write("book.toml", 'title = "T"\nseed = "s"\n[[section]]\ngame = "proset"\ncount = 1')

    def everything():
        site.ledger_path().unlink(missing_ok=True)
        site.build("--backfill")
        run("book", book)
        return (
            dealt("--seed", 1, "--game", "proset"),
            tree(site.root / "content"),
            (site.root / "book.jsonl").read_text(),
        )

    before = everything()
    monkeypatch.setattr(Request, "__str__", lambda request: "some cards")
    monkeypatch.setattr(Game, "__str__", lambda game: "some game")
    assert everything() == before
