"""Nobody loses a whole-deck game, and no best time is false."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, expect_state, go_back, is_in_view, status
from tests.browser.tables import play_out, table_of, take

pytestmark = pytest.mark.long


@pytest.fixture
def solitaire(url):
    return f"{url}play/solitaire/"


def expect_left(page, cards):
    expect(page.locator(".left")).to_have_text(f"{cards} to come")


def test_changing_deck_and_back_keeps_the_clock(visit, solitaire):
    page = visit(f"{solitaire}#level=set")
    take(page, "set")
    table = table_of(page)
    page.clock.fast_forward(19_000)
    for game in ("Quads", "Set"):
        page.get_by_role("link", name="Choose a game").click()
        page.locator(".tiles").get_by_text(game, exact=True).click()
        expect(page.locator(".game-name")).to_have_text(game)
    assert table_of(page) == table
    expect(page.locator(".timer")).to_have_text(re.compile(r"0:(19|2\d)"))


@pytest.mark.parametrize("way", ["again", "seen with friends", "studied with friends meanwhile"])
def test_a_deal_that_has_been_seen_sets_no_best_time(visit, url, solitaire, way):
    link = "#level=proset-4&deal=a"
    page = visit(f"{url}play/together/{link}" if way == "seen with friends" else solitaire + link)
    if way == "again":
        page.clock.fast_forward(120_000)
        play_out(page, "proset")
        page.get_by_role("button", name="Same deal again").click()
    else:
        page.goto(f"{url}play/together/{link}")
        page.goto(solitaire + link)
    play_out(page, "proset")
    assert status(page).endswith("it sets no best time.")
    expect(page.locator("[data-best=proset-4]")).to_have_text(re.compile("^2:" if way == "again" else "–"))


def test_a_deal_has_been_seen_in_any_game_on_its_deck(visit, solitaire):
    page = visit(f"{solitaire}#level=set&deal=a")
    page.goto(f"{solitaire}#level=superset&deal=a")
    expect_left(page, 73)
    play_out(page, "superset")
    assert status(page).endswith("it sets no best time.")


def test_two_tabs_play_one_game(visit, solitaire):
    page = visit(f"{solitaire}#level=set&deal=a")
    take(page, "set", 2)
    other = page.context.new_page()
    other.goto(solitaire)
    take(other, "set", 10)
    table = table_of(other)
    other.close()
    expect(page.locator(".left")).not_to_have_text("63 to come")
    page.reload()
    assert table_of(page) == table


def test_my_game_outlasts_friends_links_and_new_deals(visit, solitaire):
    page = visit(f"{solitaire}#level=junior&deal=mine")
    take(page, "junior")
    table = table_of(page)
    page.get_by_role("button", name="New deal").first.click()
    expect_left(page, 18)
    page.get_by_role("link", name="Back to your unfinished game").click()
    expect_left(page, 15)
    for seed in "bc":
        page.goto(f"{solitaire}#level=junior&deal={seed}")
        expect_left(page, 18)
        take(page, "junior", 2)
    page.get_by_role("link", name="Choose a game").click()
    expect(page.locator(".unfinished a")).to_have_count(3)
    page.get_by_role("link", name="Junior Set, 27 cards · 15 to come").click()
    expect_left(page, 15)
    assert table_of(page) == table


def test_back_from_a_game_is_the_choice(visit, solitaire):
    page = visit(solitaire)
    page.get_by_role("link", name="SuperSet").click()
    expect_state(page, "playing")
    go_back(page)
    expect(page.get_by_role("heading", name="Choose a game")).to_be_visible()


def test_unfinished_games_are_told_apart_and_can_be_discarded_and_restored(visit, solitaire):
    page = visit(f"{solitaire}#level=junior&deal=first", size=PHONE, locale="en-US", timezone_id="UTC")
    take(page, "junior")
    page.clock.fast_forward(120_000)
    page.goto(f"{solitaire}#level=junior&deal=second")
    expect_left(page, 18)
    take(page, "junior")
    assert is_in_view(page.get_by_role("button", name="New deal").first)
    page.get_by_role("link", name="Choose a game").click()
    details = [re.compile(r"0:\d\d · Dec 10, 2026, 12:02"), re.compile(r"2:\d\d · Dec 10, 2026, 12:00")]
    expect(page.locator(".unfinished small")).to_have_text(details)
    assert_accessible(page)
    for action in ("Discard", "Restore", "Discard"):
        page.get_by_role("button", name=action).first.press("Enter")
    page.reload()
    expect(page.locator(".unfinished small")).to_have_text(details[1:])


def test_untouched_deals_push_out_no_finished_game(visit, solitaire):
    page = visit(f"{solitaire}#level=proset-4&deal=done")
    play_out(page, "proset")
    page.evaluate(
        """async () => {
            for (let deal = 0; deal < 35; deal++) {
                location.hash = `level=proset-4&deal=${deal}`;
                await new Promise(resolve => addEventListener("hashchange", resolve, { once: true }));
            }
        }"""
    )
    expect_state(page, "playing")
    page.goto(f"{solitaire}#level=proset-4&deal=done")
    expect_state(page, "solved")


def test_hints_outlive_a_reload_and_are_counted_once(visit, solitaire):
    page = visit(f"{solitaire}#level=proset-4&deal=a")
    told = set()
    for _ in range(8):
        page.keyboard.press("?")
        told.add(status(page))
    hinted = page.locator(".hinted").count()
    page.reload()
    expect(page.locator(".hinted")).to_have_count(hinted)
    page.keyboard.type("??????")
    play_out(page, "proset")
    assert f"with {len(told)} hints" in status(page)
