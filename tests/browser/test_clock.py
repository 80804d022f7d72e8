"""The clock counts only time in which somebody could be playing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, expect_board, figure, pick, shared, solve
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


EITHER_GAME = pytest.mark.parametrize("path", [f"classic/{TODAY}/", "play/solitaire/#level=set&deal=a"])


@EITHER_GAME
def test_five_idle_minutes_pause_the_game_in_plain_sight_and_add_no_time(visit, url, path):
    page = visit(url + path)
    page.clock.fast_forward(60_000)
    pick(page, [0])
    for _ in range(3):
        page.clock.fast_forward(100_000)
        page.clock.run_for(5_000)  # in which solitaire saves its time
    expect(page.locator(".status")).to_contain_text("nothing has moved for five minutes")
    expect(page.locator(".board .face").first).to_be_hidden()
    expect_minutes(page, 1)
    page.reload()
    expect(page.locator(".board .face").first).to_be_hidden()
    pick(page, [1])
    page.clock.fast_forward(60_000)
    expect_minutes(page, 2)


@EITHER_GAME
def test_a_moving_mouse_keeps_the_clock_going(visit, url, path):
    page = visit(url + path)
    for step in range(3):
        page.clock.fast_forward(240_000)
        page.mouse.move(10 + step, 10)
    expect_minutes(page, 12)
    expect(page.locator(".board .face").first).to_be_visible()


def test_a_solve_that_idled_keeps_its_streak_but_sets_no_best_time_and_wins_no_challenge(visit, url, built):
    page = visit(f"{url}classic/2026-12-09/")
    page.clock.fast_forward(120_000)
    solve(page, built.puzzle(date="2026-12-09"), "keyboard")
    page.goto(f"{url}classic/{TODAY}/#beat=600")
    page.clock.fast_forward(720_000)
    page.get_by_role("button", name="Resume").click()
    solve(page, built.puzzle(), "keyboard")
    assert figure(page, "run") == "2"
    expect(page.locator(".versus")).to_have_text("Your friend took 10:00.")
    expect(page.locator(".honours")).to_be_empty()
    expect(page.locator(".caveat")).to_contain_text("can’t be a best time")
    expect(page.get_by_role("button", name="Challenge a friend")).to_be_hidden()
    assert "💤" in shared(page)
    page.goto(f"{url}classic/")
    assert figure(page, "fastest").startswith("2:")


def test_a_solitaire_that_idled_sets_no_best_time(visit, url):
    page = visit(f"{url}play/solitaire/#level=junior&deal=a")
    page.clock.fast_forward(HOUR)
    page.get_by_role("button", name="Resume").click()
    play_out(page, "junior")
    expect(page.locator(".result")).to_contain_text("can’t be a best time")
    expect(page.locator("[data-best=junior]")).to_have_text("–")


@pytest.mark.parametrize("stay", [120_000, HOUR])
def test_a_visit_with_no_move_leaves_no_time_and_no_record(visit, url, stay):
    page = visit(f"{url}classic/{TODAY}/")
    page.clock.fast_forward(stay)
    page.reload()
    expect_minutes(page, 0)
    assert page.evaluate("Object.keys(localStorage)") == []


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
    expect(page.locator(".next-puzzle")).to_contain_text("in 10 minutes")
    page.clock.fast_forward(300_000)
    expect(page.locator(".next-puzzle")).to_contain_text("in 5 minutes")
    page.clock.fast_forward(8 * HOUR)
    expect(page.locator(".onward")).to_have_text("Today’s puzzle")


def test_an_idle_second_window_leaves_the_game_in_the_first_alone(visit, url):
    page = visit(f"{url}classic/{TODAY}/")
    pick(page, [0])
    other = page.context.new_page()
    other.goto(page.url)
    for step in range(3):
        page.clock.fast_forward(150_000)
        page.mouse.move(10 + step, 10)
        other.wait_for_timeout(100)
    assert [each.locator(".paused").count() for each in (page, other)] == [0, 0]
