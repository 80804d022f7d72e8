"""The day turns in the site's time zone, with no rebuild."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import expect_board, expect_state, is_in_view, pick, solve
from tests.serving import serving
from tests.support import Site

pytestmark = pytest.mark.long

# Built on Saturday 27 March 2027. The clocks go forward that night, so Sunday ends at 22:00 UTC.
CONFIG = """title = "Paris"\nseed = "s"\nstart = 2027-03-26\ntimezone = "Europe/Paris"\nahead = 6
[series.classic]\n[series.later]\nstart = 2027-03-28"""
BEFORE_MIDNIGHT = "2027-03-27T22:59:00Z"
HOUR = 3_600_000


def offer(page):
    return page.get_by_role("button", name="A new puzzle")


@pytest.fixture(scope="module")
def paris(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("paris"), f"early_notes = true\n{CONFIG}")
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


def test_a_page_left_alone_turns_with_its_links(visit, paris):
    page = visit(paris.url, now="2027-03-27T20:00Z")
    page.clock.fast_forward(4 * HOUR)
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])
    solve(page, paris.puzzle(date="2027-03-28"))
    expect_state(page, "solved")
    page.get_by_role("link", name="the archive").click()
    expect(page.locator(".month a")).to_have_text(["26", "27", "28"])


def test_a_new_series_begins(visit, paris):
    page = visit(f"{paris.url}later/", now=BEFORE_MIDNIGHT)
    expect(page.locator(".board")).to_have_count(0)
    page.clock.fast_forward(120_000)
    expect_board(page, paris.puzzle("later", "2027-03-28")["cards"])


def test_next_and_a_new_month_appear_only_when_their_day_comes(visit, paris):
    page = visit(f"{paris.url}classic/2027-03-27/", now=BEFORE_MIDNIGHT)
    expect(page.get_by_role("link", name="Next")).to_have_count(0)
    page.clock.fast_forward(120_000)
    page.get_by_role("link", name="Next").click()
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])
    page = visit(f"{paris.url}classic/", now="2027-04-01T12:00Z")
    expect(page.get_by_role("link", name="Thursday 1 April 2027")).to_have_count(2)


@pytest.mark.parametrize("found", [0, 1, 6], ids=["studied", "begun", "not yet shared"])
def test_a_board_that_may_be_wanted_stays_and_the_offer_moves_nothing(visit, paris, found):
    page, puzzle = visit(f"{paris.url}classic/", now=BEFORE_MIDNIGHT), paris.puzzle(date="2027-03-27")
    solve(page, {"sets": puzzle["sets"][:found]}, "keyboard")
    place = page.locator(".board").bounding_box()
    page.clock.fast_forward(3 * HOUR if found else 120_000)
    expect(offer(page)).to_be_visible()
    expect_board(page, puzzle["cards"])
    assert page.locator(".board").bounding_box() == pytest.approx(place, abs=1)


def test_a_game_begun_before_midnight_is_there_after_it_and_counts_for_its_own_day(visit, paris):
    page, puzzle = visit(f"{paris.url}classic/", now=BEFORE_MIDNIGHT), paris.puzzle(date="2027-03-27")
    pick(page, puzzle["sets"][0])
    page.clock.fast_forward(120_000)
    page.reload()
    expect(offer(page)).to_be_visible()
    solve(page, puzzle)
    expect_state(page, "solved")
    assert page.locator(".month .solved").all_inner_texts() == ["27"]


def test_that_game_outlives_the_next_build(visit, site):
    site.build(date="2026-12-09")
    page, puzzle = (
        visit((site.out / "index.html").as_uri(), now="2026-12-09T23:58Z"),
        site.puzzle(date="2026-12-09"),
    )
    pick(page, puzzle["sets"][0])
    page.clock.fast_forward(180_000)
    site.build(date="2026-12-10")
    page.reload()
    expect_board(page, puzzle["cards"])
    expect(page.locator(".found")).to_have_count(1)
    expect(offer(page)).to_be_visible()


def test_the_new_day_once_taken_is_kept(visit, paris):
    page, new = visit(paris.url, now=BEFORE_MIDNIGHT), paris.puzzle(date="2027-03-28")
    pick(page, paris.puzzle(date="2027-03-27")["sets"][0])
    page.clock.fast_forward(120_000)
    offer(page).click()
    expect_board(page, new["cards"])
    pick(page, new["sets"][0])
    page.reload()
    expect_board(page, new["cards"])


def test_an_old_day_played_in_the_archive_stays_there(visit, paris):
    page = visit(f"{paris.url}classic/2027-03-27/", now="2027-03-28T12:00Z")
    pick(page, paris.puzzle(date="2027-03-27")["sets"][0])
    page.goto(paris.url)
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])


@pytest.mark.parametrize("network", ["dead", "hanging"])
def test_the_old_puzzle_stays_until_the_new_one_has_arrived(visit, paris, network):
    page, old = visit(paris.url, now="2027-03-27T20:00Z"), paris.puzzle(date="2027-03-27")
    page.route("**/*", lambda route: network == "dead" and route.abort())
    with page.expect_request("**/2027-03-28.js"):
        page.clock.fast_forward(4 * HOUR)
    expect_board(page, old["cards"])
    expect(page.locator(".board")).to_be_visible()
    page.unroute("**/*")
    page.clock.fast_forward(120_000)
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])
    page.problems.clear()  # the console tells of the failed request


def test_a_page_left_open_past_its_days_picks_up_the_next_build(visit, site):
    site.edit("ahead = 2", "ahead = 0")
    site.build(date="2026-12-09")
    page = visit((site.out / "index.html").as_uri(), now="2026-12-09T23:00Z")
    site.build(date="2026-12-10")
    page.clock.fast_forward(2 * HOUR)
    expect_board(page, site.puzzle(date="2026-12-10")["cards"])


def test_a_request_that_hangs_holds_up_no_later_one(visit, paris):
    page = visit(paris.url, now="2027-03-27T20:00Z")
    hung = []
    page.route("**/assets/days/**", lambda route: route.continue_() if hung else hung.append(route))
    with page.expect_request("**/2027-03-28.js"):
        page.clock.fast_forward(4 * HOUR)
    page.clock.fast_forward(120_000)
    expect_board(page, paris.puzzle(date="2027-03-28")["cards"])
    hung[0].continue_()


def test_on_a_phone_the_offer_covers_nothing(visit, paris):
    page = visit(paris.url, now=BEFORE_MIDNIGHT, size=(390, 664))
    page.clock.fast_forward(120_000)
    expect(offer(page)).to_be_visible()
    assert all(map(is_in_view, page.locator(".new-day, .puzzle-title, .dateline *").all()))
