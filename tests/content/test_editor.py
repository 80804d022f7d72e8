"""An editor rejects a dull board and sets a special one."""

import json

import pytest

from tests.support import FIVE_CARDS, dealt, run, tree

TOMORROW = "2026-12-11"


def test_redealing_one_day_at_a_level_prints_the_new_board_and_is_no_change_of_settings(site):
    site.build()
    output = site.run("redeal", "classic", "--from", TOMORROW, "--to", TOMORROW, "--difficulty", 5).stdout
    line = site.ledger()[TOMORROW]
    assert line["difficulty"] == 5
    assert (
        json.loads(run("solve", "--json", stdin=output.partition("Redealt")[0]).stdout)["cards"]
        == line["cards"]
    )
    assert "settings" not in site.build().stderr
    assert "A: " not in site.run("redeal", "classic").stdout


@pytest.mark.parametrize("head", ["---\ncards: {cards}\nsets: {sets}\n---", "Sets: {sets}\ncards: {cards}\n"])
def test_a_pin_breaks_the_series_size_or_count_only_by_saying_so(site, head):
    special = dealt("--sets", 14, "--seed", 1)[0]["cards"]
    for date, cards, sets in [(TOMORROW, special, 14), ("2026-12-12", FIVE_CARDS, 2)]:
        name = f"content/days/classic/{date}.md"
        site.write(name, f"cards: {' '.join(cards)}")
        assert f"add 'sets: {sets}'" in site.error()
        site.write(name, head.format(cards=" ".join(cards), sets=sets + 1))
        assert f"not {sets + 1}" in site.error()
        site.write(name, head.format(cards=" ".join(cards), sets=sets))
        site.build()
        assert (site.puzzle(date=date)["cards"], len(site.puzzle(date=date)["sets"])) == (cards, sets)


def test_a_note_may_begin_with_the_word_sets(site):
    site.write(f"content/days/classic/{TOMORROW}.md", "Sets: they are everywhere.")
    site.build(date=TOMORROW)
    assert "Sets: they are everywhere." in site.read(f"classic/{TOMORROW}/index.html")
    assert not any("_coming" in name for name in tree(site.out))
