import pytest
from playwright.sync_api import expect

from tests.browser.support import expect_state, pick, status
from tests.puzzles.test_kinds import ONE_DECOY
from tests.support import HEAD, TODAY, Site


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    series = '[series.sort]\nkind = "sort"\ncards = 9\n[series.complete]\nkind = "complete"\ncards = 5'
    site = Site(tmp_path_factory.mktemp("kinds"), f"{HEAD}play = false\n{series}")
    site.write(f"content/days/sort/{TODAY}.md", f"cards: {ONE_DECOY}")
    site.write(f"content/days/complete/{TODAY}.md", "cards: 1111 1112 1213 1113 1123")
    site.build()
    return lambda series: (site.out / series / TODAY / "index.html").as_uri()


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


def test_one_pick_is_judged_with_the_given_cards(visit, pinned):
    page = visit(pinned("complete"))
    pick(page, [0, 2])
    assert status(page) == "Not a set: two are red and one is not."
    page.keyboard.press("?")
    page.keyboard.press("?")
    assert status(page) == "Hint: it isn’t E. Not a set: two are open and one is not."
    pick(page, [3])
    expect_state(page, "solved")
