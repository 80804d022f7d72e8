"""Books share no board, and a reprint never has other puzzles unasked."""

import json

import pytest

from tests.support import refused, run, tree

BOOK = 'title = "T"\nseed = "s"\nanswers = "none"\n%s\n[[section]]\ncount = 5\ncards = 5\nsets = 2\n'


def make(path, *options, setting=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(BOOK % setting)
    run("book", path, *options)
    return [
        frozenset(json.loads(line)["cards"]) for line in path.with_suffix(".jsonl").read_text().splitlines()
    ]


def test_another_volume_has_other_puzzles_and_so_has_any_book_in_the_same_folder(tmp_path):
    first = make(tmp_path / "a/one.toml")
    assert make(tmp_path / "b/one.toml", setting="volume = 1") == first
    assert set(first).isdisjoint(make(tmp_path / "c/two.toml", setting="volume = 2"))
    assert set(first).isdisjoint(make(tmp_path / "a/copy.toml"))
    assert make(tmp_path / "a/one.toml", setting="volume = 2") == first


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize("kept", [None, [], [0, 1, 2], [0, 2, 3, 4]], ids=["gone", "empty", "cut", "gap"])
def test_missing_lines_stop_a_reprint_until_it_is_forced(tmp_path, kept, is_older):
    book, ledger = tmp_path / "book.toml", tmp_path / "book.jsonl"
    first = make(book)
    pdf = (tmp_path / "book.pdf").read_bytes()
    lines = ledger.read_text().replace(',"total":5' if is_older else "\0", "").splitlines(keepends=True)
    ledger.unlink()
    if kept is not None:
        ledger.write_text("".join(lines[place] for place in kept))
    before = tree(tmp_path)
    assert "--force" in refused("book", book)
    assert tree(tmp_path) == before

    second = make(book, "--force")
    assert len(set(second)) == 5
    assert all(second[place] == first[place] for place in kept or [])
    assert (tmp_path / "book-backup.pdf").read_bytes() == pdf


def test_a_ledger_shows_its_own_losses_with_no_pdf_beside_it(tmp_path):
    make(tmp_path / "book.toml")
    (tmp_path / "book.pdf").unlink()
    ledger = tmp_path / "book.jsonl"
    ledger.write_text("".join(ledger.read_text().splitlines(keepends=True)[:3]))
    assert "only 3 of the book's 5" in refused("book", tmp_path / "book.toml")


def test_a_renamed_book_is_not_dealt_anew_and_a_copied_one_is_told_what_it_shares(tmp_path):
    make(tmp_path / "old.toml")
    book = (tmp_path / "old.toml").rename(tmp_path / "new.toml")
    assert "old.jsonl" in refused("book", book)
    (tmp_path / "new.jsonl").write_bytes((tmp_path / "old.jsonl").read_bytes())
    assert "shares 5 puzzles" in run("book", book).stderr
