"""Several players around one screen."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.support import choose, go_back, hold_animations, is_in_view, middle, pick, status
from tests.browser.tables import cards_on, find_set, is_over, table_of, take
from tests.support import TODAY, true_sets

pytestmark = pytest.mark.long


@pytest.fixture
def deal(visit, url):
    return lambda game="set", seed="a", players=2, **options: visit(
        f"{url}play/together/#level={game}&deal={seed}&players={players}", **options
    )


def buzzer(page, player):
    return page.get_by_role("button", name=f"Player {player}")


def turn(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.screenshot()  # waits for a paint


def places(page):
    return [place.bounding_box() for place in page.locator(".board > *").all()]


def test_cards_are_picked_while_fingers_rest_on_the_buzzers(deal):
    page = deal(has_touch=True)
    fingers = Fingers(page)
    for player in (1, 2):
        fingers.press(player, buzzer(page, player))
    for position in find_set(page, "set"):
        fingers.tap(3, page.locator(".board > *").nth(position))
    for player in (1, 2):
        fingers.lift(player)
    expect(buzzer(page, 1)).to_contain_text("1 set")
    expect(page.locator("[data-status=calling], [aria-pressed=true]")).to_have_count(0)


def test_no_place_moves_through_a_whole_game_with_its_calls_and_growth(deal):
    page = deal("junior", size=(1280, 800))
    before = places(page)
    page.keyboard.press("Numpad0")
    assert (status(page), places(page)) == ("Player 2, show the set.", before)
    page = deal(seed="n59", size=(1280, 800))
    before = places(page)
    assert len(cards_on(page)) == 15
    for _ in range(3):
        page.keyboard.press("1")
        take(page, "set")
        assert places(page) == before
    assert places(deal(size=(1280, 800))) == before


@pytest.mark.parametrize("game", ["set", "proset-4", "proset-9", "superset"])
def test_four_players_fill_a_phone_as_it_turns(deal, game):
    page = deal(game, players=4, size=(360, 640), has_touch=True)
    for size in [(360, 640), (844, 340), (360, 640)]:
        turn(page, size)
        assert all(map(is_in_view, page.locator(".board [data-card], .buzzer, .status").all()))
        assert min(box["width"] for box in places(page)) > 100


def test_with_dots_a_call_that_no_card_can_mend_silences(deal):
    page = deal("proset-6")
    sets = true_sets("proset", table_of(page))
    page.keyboard.press("1")
    pick(page, next(g for g in combinations(range(7), 3) if not any(set(g) <= set(s) for s in sets)))
    assert status(page) == "No set has those cards. Player 1 must wait."


def test_a_call_counts_down_through_a_reload_and_a_late_tap_changes_nothing(deal):
    page = deal()
    page.clock.pause_at(f"{TODAY}T13:00Z")
    page.keyboard.press("1")
    page.clock.fast_forward(3_000)
    page.reload()
    assert buzzer(page, 1).locator(".seconds").inner_text() == "3"
    page.clock.fast_forward(3_000)
    pick(page, [0])
    assert status(page) == "Time is up. Player 1 must wait."


def test_a_caller_gets_no_hint(deal):
    page = deal()
    page.keyboard.press("1")
    page.keyboard.press("?")
    assert (status(page), page.locator(".hinted").count()) == ("Player 1, show the set.", 0)


def test_with_keys_off_none_buzzes_or_picks(deal):
    page = deal()
    choose(page, keys="off")
    page.keyboard.press("0")
    buzzer(page, 1).click()
    pick(page, [0], "keyboard")
    assert (status(page), page.locator("[aria-pressed=true]").count()) == ("Player 1, show the set.", 0)


def test_the_result_covers_nothing_and_outlives_a_double_tap_a_new_deal_and_back(deal):
    page = deal("superset", players=4, size=(360, 640))
    go_on = hold_animations(page)
    while not is_over(page):
        page.keyboard.press("1")
        pick(page, find_set(page, "superset"))
    new_deal = page.locator(".finish .new-deal")
    page.mouse.click(*middle(new_deal))
    go_on()
    result = page.locator(".result").inner_text()
    assert cards_on(page)
    for size in [(360, 640), (844, 340)]:
        turn(page, size)
        assert all(map(is_in_view, page.locator(".board [data-card], .buzzer, .result").all()))
    new_deal.click()
    expect(buzzer(page, 1)).to_contain_text("0 sets")
    go_back(page)
    expect(page.locator(".result")).to_have_text(result)
    expect(page.locator(".result")).to_be_visible()
