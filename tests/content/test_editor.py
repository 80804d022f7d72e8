"""An editor rejects a dull board and sets a special one."""

import json

import pytest

from tests.support import FIVE_CARDS, TODAY, dealt, run, tree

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


def boards(site):
    return {date: line["cards"] for date, line in site.ledger().items()}


def test_a_swap_exchanges_two_boards_even_with_a_day_that_is_not_built(site):
    site.build()
    before = boards(site)
    site.run("redeal", "classic", "--swap", "2026-12-12", TOMORROW)
    assert boards(site) == before | {TOMORROW: before["2026-12-12"], "2026-12-12": before[TOMORROW]}
    site.run("redeal", "classic", "--swap", TOMORROW, "2026-12-20")
    site.build()
    site.build(date="2026-12-20")
    assert site.puzzle(date="2026-12-20")["cards"] == before["2026-12-12"]
    assert len(set(map(tuple, boards(site).values()))) == len(boards(site))


def test_a_swap_is_refused_for_a_published_exported_or_pinned_day_and_if_it_is_built_too_late(site):
    site.edit("ahead = 2", "ahead = 5")
    site.write("content/days/classic/2026-12-13.md", f"cards: {' '.join(FIVE_CARDS)}\nsets: 2")
    site.build()
    site.run("export", "classic", "--from", "2026-12-14", "--to", "2026-12-14", "-o", site.root / "desk")
    before = site.ledger()
    for other, why in [
        (TODAY, "published"),
        ("2026-12-13", "pins"),
        ("2026-12-14", "exported"),
        (TOMORROW, "twice"),
    ]:
        assert why in site.error("redeal", "classic", "--swap", TOMORROW, other)
    assert site.ledger() == before
    site.run("redeal", "classic", "--swap", TOMORROW, "2026-12-12")
    assert "not built before the day came" in site.error(date=TOMORROW)


def test_a_day_that_is_not_built_is_never_reached_by_dealing_published_days(site):
    assert "Run 'setpress build' first" in site.error(
        "redeal", "classic", "--from", TOMORROW, "--to", TOMORROW
    )
    assert not site.ledger_path().exists()


def test_reaching_a_later_day_leaves_a_new_pin_for_the_build_to_guard(site):
    site.build()
    site.write(f"content/days/classic/{TOMORROW}.md", f"cards: {' '.join(FIVE_CARDS)}\nsets: 2")
    site.run("redeal", "classic", "--from", "2026-12-20", "--to", "2026-12-20")
    assert "a published puzzle never changes" in site.error(date=TOMORROW)


def test_a_redealt_board_is_described_in_the_sites_own_shapes(site):
    site.edit("[series.classic]", '[series.classic]\nshapes = "winter"')
    site.build()
    assert "oval" not in site.run("redeal", "classic", "--from", TOMORROW, "--to", TOMORROW).stdout
