import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, expect_state, figure, pick, shared, status
from tests.puzzles.test_kinds import ONE_DECOY
from tests.support import HEAD, TODAY, Site


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    series = '[series.sort]\nkind = "sort"\ncards = 9\n[series.complete]\nkind = "complete"\ncards = 5'
    series += '\n[series.twelve]\nkind = "sort"'
    site = Site(tmp_path_factory.mktemp("kinds"), f"{HEAD}play = false\n{series}")
    site.write(f"content/days/sort/{TODAY}.md", f"cards: {ONE_DECOY}")
    site.write(f"content/days/complete/{TODAY}.md", "cards: 1111 1112 1213 1113 1123")
    site.write(f"content/days/twelve/{TODAY}.md", f"cards: {ONE_DECOY} 1121 1211 1331")
    site.build()
    return lambda series: (site.out / series / "index.html").as_uri()


def test_a_decoy_is_accepted_and_set_aside_and_can_be_put_back(visit, pinned):
    page = visit(pinned("sort"))
    page.keyboard.press("?")
    assert status(page) == "Hint: B lies in only one set."
    pick(page, [0, 3, 6])
    assert "what is left can’t be sorted" in status(page)
    page.reload()
    expect(page.locator(".board .aside b")).to_have_text(["A", "D", "G"])
    page.keyboard.press("?")
    assert status(page) == "Hint: put A D G back."
    pick(page, [3])
    expect(page.locator(".board .aside")).to_have_count(0)
    pick(page, [0, 1, 2])
    page.keyboard.press("?")
    assert status(page) == "Hint: Among the cards left, D lies in only one set."
    pick(page, range(3, 9), "keyboard")
    expect_state(page, "solved")


def test_a_decoy_alone_is_blamed_even_after_a_reload_and_a_tap_in_the_list_puts_it_back(visit, pinned):
    page = visit(pinned("twelve"))
    pick(page, [0, 3, 6, 9, 10, 11])
    assert status(page) == "J K L is a set. You will still need to put A D G back."
    expect(page.locator(".status")).not_to_contain_class("bad")
    page.reload()
    assert status(page).startswith("A D G is a set, but what is left can’t be sorted. Pick just one of its")
    assert_accessible(page)
    page.get_by_role("button", name="Put A D G back").click()
    expect(page.locator(".board .aside b")).to_have_text(["J", "K", "L"])
    pick(page, [9, *range(12)], "keyboard")
    assert shared(page).count("🟩") == 4
    expect(page.locator(".tray button")).to_have_count(0)


def test_choices_keep_their_marks_and_no_hint_repeats_what_was_tried(visit, pinned):
    page = visit(pinned("complete"))
    pick(page, [0, 2, 2], "keyboard")
    assert status(page) == "Not a set: two are red and one is not."
    page.keyboard.press("?")
    assert status(page) == "Hint: it isn’t E, because two are open and one is not."
    page.reload()
    expect(page.locator(".ruled-out b")).to_have_text(["C", "E"])
    pick(page, [3])
    expect_state(page, "solved")
    page.reload()
    expect(page.locator(".board .answer b")).to_have_text(["D"])
    assert [figure(page, name) for name in ("misses", "hints")] == ["1", "1"]


@pytest.mark.parametrize(("aid", "is_best"), [("", True), ("c", False), ("?", False)])
def test_only_a_solve_with_no_guess_or_hint_is_the_fastest(visit, pinned, aid, is_best):
    page = visit(pinned("complete"))
    page.keyboard.type(f"{aid}d")
    expect_state(page, "solved")
    assert (figure(page, "solved"), figure(page, "fastest") != "–") == ("1", is_best)


def test_no_mark_on_a_choice_is_printed(visit, pinned):
    page = visit(pinned("complete"))
    page.emulate_media(media="print")
    fresh = page.locator(".board").screenshot()
    pick(page, [2, 3], "keyboard")
    assert page.locator(".board").screenshot() == fresh
