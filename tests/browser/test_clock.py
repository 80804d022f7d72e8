"""The clock counts only time in which somebody could be playing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, expect_board, figure, pick, solve
from tests.browser.tables import play_out, table_of, take
from tests.serving import serving
from tests.support import TODAY

pytestmark = pytest.mark.long

HOUR = 3_600_000
# Resolves once the page's own observers, which are older, have been told of the same frame.
SEEN = """board => new Promise(resolve => new IntersectionObserver(() => resolve()).observe(board))"""


def expect_minutes(scope, minutes):
    """The faked clock also runs in real time, so the seconds can't be exact."""
    expect(scope.locator(".timer")).to_have_text(re.compile(rf"^{minutes}:[012]\d$"))


def scroll_to(scope, selector):
    scope.locator(selector).evaluate("element => element.scrollIntoView()")
    scope.locator(".board").evaluate(SEEN)


@pytest.mark.parametrize("path", [f"classic/{TODAY}/", "play/solitaire/#level=set&deal=a"])
def test_it_stops_after_five_minutes_with_the_board_in_view_and_any_input_starts_it(visit, url, path):
    page = visit(url + path)
    page.clock.fast_forward(8 * HOUR)
    expect(page.locator(".timer")).to_have_text("5:00")
    expect(page.locator(".board .face").first).to_be_visible()
    page.keyboard.press("Shift")
    page.clock.fast_forward(60_000)
    expect_minutes(page, 6)
    page.reload()
    expect_minutes(page, 6)


def test_it_stops_while_the_board_is_scrolled_away_and_the_keys_still_work(visit, url, built):
    page = visit(url, size=PHONE)
    scroll_to(page, ".colophon")
    page.clock.fast_forward(120_000)
    solve(page, built.puzzle(), "keyboard")
    assert figure(page, "time").startswith("0:")


def test_an_embed_at_the_foot_of_a_post_waits_until_it_is_seen(visit, url, tmp_path):
    frame = f'<iframe src="{url}classic/{TODAY}/embed.html" width="700" height="800"></iframe>'
    (tmp_path / "index.html").write_text(
        f'<link rel="icon" href="data:,"><p style="height: 3000px"></p>{frame}'
    )
    with serving(tmp_path) as blog:
        page = visit(blog.replace("127.0.0.1", "localhost"))
    embed = page.frames[1]
    page.clock.fast_forward(120_000)
    assert embed.locator(".timer").inner_text() == "0:00"
    page.locator("iframe").scroll_into_view_if_needed()
    expect(embed.locator(".timer")).not_to_have_text("0:00")
    expect_minutes(embed, 0)


def test_a_day_that_arrives_at_midnight_waits_for_an_input(visit, url, built):
    page = visit(url)
    page.clock.fast_forward(13 * HOUR)
    expect_board(page, built.puzzle(date="2026-12-11")["cards"])
    page.clock.fast_forward(7 * HOUR)
    assert page.locator(".timer").inner_text() == "0:00"
    pick(page, [0])
    page.clock.fast_forward(60_000)
    expect_minutes(page, 1)


def test_a_reader_who_arrives_after_midnight_starts_it_by_arriving(visit, url, built):
    page = visit(url, now="2026-12-11T08:00Z")
    expect_board(page, built.puzzle(date="2026-12-11")["cards"])
    page.clock.fast_forward(60_000)
    expect_minutes(page, 1)


def test_a_pause_survives_a_reload(visit, url):
    page = visit(f"{url}classic/{TODAY}/")
    page.get_by_role("button", name="Pause").click()
    page.reload()
    page.clock.fast_forward(120_000)
    expect(page.locator(".board .face").first).to_be_hidden()
    page.get_by_role("button", name="Resume").click()
    expect_minutes(page, 0)


@pytest.mark.parametrize("before", ["untouched", "set up for a replay", "begun"])
def test_only_a_tile_that_is_marked_as_begun_goes_back_to_a_deal(visit, url, before):
    page = visit(f"{url}play/solitaire/#level=proset-4&deal=a")
    if before == "set up for a replay":
        play_out(page, "proset")
        page.get_by_role("button", name="Same deal again").press("Enter")
    if before == "begun":
        take(page, "proset")
    table = table_of(page)
    page.clock.fast_forward(60_000)
    page.get_by_role("link", name="Choose a game").click()
    tile = page.locator(".tiles [data-game=proset-4]")
    expect(tile).to_have_attribute("data-progress", "begun" if before == "begun" else "")
    tile.press("Enter")
    expect(page).to_have_url(re.compile("deal="))
    assert (table_of(page) == table) == (before == "begun")
    expect_minutes(page, 1 if before == "begun" else 0)


def test_the_wait_for_the_next_puzzle_is_kept_true(visit, url, built):
    page = visit(f"{url}classic/{TODAY}/", now=f"{TODAY}T23:50Z")
    solve(page, built.puzzle(), "keyboard")
    expect(page.locator(".onward")).to_contain_text("in 10 minutes")
    page.clock.fast_forward(300_000)
    expect(page.locator(".onward")).to_contain_text("in 5 minutes")
    page.clock.fast_forward(8 * HOUR)
    expect(page.locator(".onward")).to_have_text("Today’s puzzle")
