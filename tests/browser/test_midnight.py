"""The day turns in the site's time zone, with no rebuild."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import expect_board, expect_state, pick, serving, solve
from tests.support import Site

# Built on Saturday 27 March 2027. The clocks go forward that night, so Sunday ends at 22:00 UTC.
CONFIG = """title = "Paris"\nseed = "s"\nstart = 2027-03-26\ntimezone = "Europe/Paris"\nahead = 6
[series.classic]\n[series.later]\nstart = 2027-03-28"""
BEFORE_MIDNIGHT = "2027-03-27T22:59:00Z"


@pytest.fixture(scope="module")
def paris(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("paris"), CONFIG)
    site.write("content/days/classic/2027-03-28.md", "See [the archive](../).")
    site.build(date="2027-03-27")
    with serving(site.out) as site.url:
        yield site


@pytest.mark.parametrize(
    ("now", "reader", "date"),
    [
        (BEFORE_MIDNIGHT, "Asia/Tokyo", "2027-03-27"),
        ("2027-03-27T23:00:01Z", "America/Los_Angeles", "2027-03-28"),
        ("2027-03-28T21:59:00Z", "Pacific/Auckland", "2027-03-28"),
        ("2027-03-28T22:00:01Z", "UTC", "2027-03-29"),
        ("2027-06-01T12:00:00Z", "UTC", "2027-04-02"),
    ],
)
def test_a_visit_shows_the_sites_day_or_the_newest_built(visit, paris, now, reader, date):
    page = visit((paris.out / "index.html").as_uri(), now=now, timezone_id=reader)
    expect_board(page, paris.puzzle(date=date)["cards"])


def test_an_open_page_turns_with_its_links_and_a_new_series_begins(visit, paris):
    page = visit(paris.url, now=BEFORE_MIDNIGHT)
    expect(page.locator(".board")).to_have_count(1)
    page.clock.fast_forward(120_000)
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])
    expect(page.locator(".board")).to_have_count(2)
    solve(page, paris.puzzle(date="2027-03-28"))
    expect_state(page, "solved")
    page.get_by_role("link", name="the archive").click()
    assert page.locator(".month a").all_inner_texts() == ["26", "27", "28"]


def test_next_and_a_new_month_appear_only_when_their_day_comes(visit, paris):
    page = visit(f"{paris.url}classic/2027-03-27/", now=BEFORE_MIDNIGHT)
    expect(page.get_by_role("link", name="Next")).to_have_count(0)
    page.clock.fast_forward(120_000)
    page.get_by_role("link", name="Next").click()
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])
    page = visit(f"{paris.url}classic/", now="2027-04-01T12:00Z")
    expect(page.get_by_role("link", name="Thursday 1 April 2027")).to_have_count(2)


def test_a_game_under_way_is_left_alone_and_counts_for_its_own_day(visit, paris):
    page, puzzle = visit(f"{paris.url}classic/", now=BEFORE_MIDNIGHT), paris.puzzle(date="2027-03-27")
    pick(page, puzzle["sets"][0])
    page.clock.fast_forward(120_000)
    expect(page.get_by_role("link", name="A new puzzle")).to_be_visible()
    page.reload()
    solve(page, puzzle)
    expect_state(page, "solved")
    assert page.locator(".month .solved").all_inner_texts() == ["27"]
    page.get_by_role("link", name="A new puzzle").click()
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])


def test_a_page_left_open_past_its_days_picks_up_the_next_build(visit, site):
    site.edit("ahead = 2", "ahead = 0")
    site.build(date="2026-12-09")
    page = visit((site.out / "index.html").as_uri(), now="2026-12-09T23:00Z")
    solve(page, site.puzzle(date="2026-12-09"))
    site.build(date="2026-12-10")
    page.clock.fast_forward(2 * 3_600_000)
    expect_board(page, site.puzzle(date="2026-12-10")["cards"])
