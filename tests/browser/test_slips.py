"""No slip of a finger costs a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.support import PHONE, expect_state, figure, middle, misses, pick, solve, status
from tests.browser.tables import table_of, take
from tests.support import TODAY

pytestmark = pytest.mark.long

FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"


def picked(page):
    return page.locator("[aria-pressed=true] b")


def card(page, position):
    return page.locator(".board > *").nth(position)


def double_tap(page, locator, then):
    """`then` waits for the first tap to take effect.

    The clock is held, so that the taps are quick anywhere.
    """
    page.clock.pause_at(f"{TODAY}T12:02Z")
    place = middle(locator)
    page.touchscreen.tap(*place)
    then()
    page.touchscreen.tap(*place)
    page.clock.resume()


@pytest.fixture
def together(visit, url):
    return visit(f"{url}play/together/#level=set&deal=a&players=2", has_touch=True)


def test_escape_closes_the_settings_and_leaves_the_picks(visit, url, built):
    page = visit(f"{url}dots/{TODAY}/")
    miss = misses(built.puzzle("dots"))[0]
    pick(page, miss)
    page.locator(".settings summary").click()
    page.keyboard.press("Escape")
    expect(page.locator(".settings > div")).to_be_hidden()
    expect(picked(page)).to_have_count(3)
    page.reload()
    solve(page, built.puzzle("dots"), "keyboard")
    assert figure(page, "misses") == "0"


def test_with_storage_full_the_finish_says_so_and_no_empty_file_is_saved(visit, url, built):
    page = visit(f"{url}classic/{TODAY}/", before=FULL_STORAGE)
    solve(page, built.puzzle(), "keyboard")
    assert status(page).endswith("Its storage may be blocked or full.")
    page.goto(f"{url}classic/2026-12-09/answers.html")
    page.goto(f"{url}classic/")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    # A real click scrolls the board away, which stops its timer and so makes a record.
    page.get_by_role("button", name="Save to a file").dispatch_event("click")
    expect(page.locator(".transfer [role=status]")).to_contain_text(
        "no records to save yet. This browser won’t"
    )
    assert downloads == []


def test_a_finger_that_brushes_new_deal_leaves_a_call_alone(together):
    table = table_of(together)
    fingers = Fingers(together)
    fingers.press(1, together.locator(".buzzer").first)
    fingers.tap(2, together.locator(".bar .new-deal"))
    fingers.lift(1)
    fingers.tap(2, together.locator(".bar .new-deal"))
    pick(together, [0], "touch")
    expect(picked(together)).to_have_text(["A"])
    assert table_of(together) == table


@pytest.mark.parametrize("buzz", ["finger", "key"])
def test_a_finger_that_rested_on_a_card_before_the_call_picks_nothing(together, buzz):
    fingers = Fingers(together)
    fingers.press(1, card(together, 0))
    if buzz == "finger":
        fingers.tap(2, together.locator(".buzzer").first)
    else:
        together.keyboard.press("1")
    fingers.lift(1)
    fingers.tap(1, card(together, 1))
    expect(picked(together)).to_have_text(["B"])


def test_a_tap_that_slides_a_little_picks_and_a_swipe_does_not(together):
    together.keyboard.press("1")
    fingers = Fingers(together)
    for position, slide in enumerate([(24, 0), (0, 24), (10, 0), (90, 0), (0, 0)]):
        fingers.press(1, card(together, position))
        fingers.slide(1, *slide)
        fingers.lift(1)
        if position == 1:
            expect(picked(together)).to_have_text(["A", "B"])
            together.keyboard.press("Escape")
    expect(picked(together)).to_have_text(["C", "E"])


def test_a_double_tap_on_a_tile_picks_no_card(visit, url):
    page = visit(f"{url}play/solitaire/", has_touch=True, size=PHONE)
    double_tap(page, page.locator(".tiles a").first, lambda: expect_state(page, "playing"))
    pick(page, [0], "keyboard")
    expect(picked(page)).to_have_text(["A"])


def test_a_double_tap_on_clear_leads_nowhere_and_the_focus_is_on_a_card(visit, url):
    page = visit(f"{url}play/solitaire/#level=set&deal=mine", has_touch=True, size=PHONE)
    take(page, "set")
    page.goto(f"{url}play/solitaire/#level=set&deal=other")
    expect(page.locator(".resume")).to_be_visible()
    pick(page, [4], "touch")
    double_tap(page, page.locator(".clear"), lambda: expect(picked(page)).to_have_count(0))
    expect(card(page, 4)).to_be_focused()
    assert page.evaluate("location.hash").endswith("deal=other")


@pytest.mark.parametrize(
    ("start", "back"),
    [
        ("play/solitaire/#level=junior&deal=friend", "play/solitaire/index.html#level=junior&deal=friend"),
        ("play/together/#level=set&deal=a&players=3", "play/together/index.html#level=set&deal=a&players=3"),
        ("dots/2026-12-08/answers.html", "dots/2026-12-08/index.html"),
        ("junior/archive-2026.html", "junior/index.html"),
        ("about/", "classic/index.html"),
    ],
)
def test_the_rules_lead_back_to_the_same_puzzle_even_by_way_of_other_rules(visit, url, start, back):
    page = visit(url + start)
    page.get_by_role("link", name="How to play").click()
    if start != "about/":
        page.get_by_role("link", name="How to play Quads").click()
    page.get_by_role("link", name="Back to the puzzle").click()
    expect(page).to_have_url(url + back)
