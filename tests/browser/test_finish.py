"""The finish, challenges, a reader's progress, and the events that a publisher can count."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    assert_accessible,
    choose,
    expect_state,
    figure,
    misses,
    pick,
    shared,
    solve,
    status,
)
from tests.serving import serving
from tests.support import BASE_URL, TODAY, Site, as_letters

pytestmark = pytest.mark.long

CONFIG = f"""title = "Daily"
id = "t"
seed = "s"
start = 2026-11-25
ahead = 0
base_url = "{BASE_URL}"
[series.classic]
difficulty = 3
[series.junior]
game = "junior"
"""
LISTEN = """
window.heard = [];
for (const type of ["setpress:start", "setpress:finish"]) {
  document.addEventListener(type, (event) => heard.push([type, event.detail]));
}
"""
SHARE_SHEET = "navigator.share = async ({ text }) => { window.sent = text; };"


@pytest.fixture(scope="module")
def daily(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("daily"), CONFIG)
    site.build()
    return site


def address(site, path=f"classic/{TODAY}/"):
    return (site.out / path / "index.html").as_uri()


def ways(puzzle, group):
    cards = [puzzle["cards"][position] for position in group]
    return sum(len(set(values)) > 1 for values in zip(*cards, strict=True))


def history(site, days, *, as_released=False):
    """A script that stores solves of the days before today. Sets that differ in three ways take a minute."""
    records = {}
    for back in range(1, days + 1):
        day = date.fromisoformat(TODAY) - timedelta(back)
        puzzle = site.puzzle(date=day)
        splits = []
        for group in puzzle["sets"]:
            splits.append(sum(splits[-1:]) + (60_000 if ways(puzzle, group) == 3 else 10_000))
        record = {
            "board": " ".join(puzzle["cards"]),
            "state": "solved",
            "found": list(map(as_letters, puzzle["sets"])),
            "ms": 180_000,
            **dict.fromkeys(("hints", "shown", "at"), 0),
            **({} if as_released else {"splits": splits, "level": 3}),
        }
        records[f'setpress:"t":classic/{day}'] = json.dumps(record)
    return f"if (location.protocol === 'file:') Object.assign(localStorage, {json.dumps(records)});"


def solve_taking(page, puzzle, seconds):
    for group, taken in zip(reversed(puzzle["sets"]), seconds, strict=True):
        page.clock.fast_forward(taken * 1000)
        pick(page, group)
    expect_state(page, "solved")


def honours(page):
    return page.locator(".honours li").all_inner_texts()


def test_a_first_finish_has_each_sets_time_in_the_order_found_and_no_text_box(visit, daily):
    page = visit(address(daily), size=PHONE, color_scheme="dark")
    puzzle = daily.puzzle()
    solve_taking(page, puzzle, [5, 30, 120, 5, 60, 5])
    rows = page.locator(".tray .found")
    assert rows.locator(".unseen").all_text_contents() == list(map(as_letters, reversed(puzzle["sets"])))
    seconds = [int(time[0]) * 60 + int(time[2:]) for time in rows.locator(".split").all_inner_texts()]
    assert seconds == pytest.approx([6, 31, 121, 6, 61, 6], abs=3)
    assert figure(page, "time") == f"{sum(seconds) // 60}:{sum(seconds) % 60:02}"
    assert honours(page) == []
    expect(page.get_by_text("Your usual")).to_be_hidden()
    assert_accessible(page)
    assert "Medium · 🟩🟨🟧🟩🟧🟩 3:" in shared(page)
    assert page.locator(".finish textarea:visible").count() == 0


def test_the_finish_marks_a_best_time_a_week_and_a_whole_day_and_one_result_covers_the_day(visit, daily):
    page = visit(address(daily, f"junior/{TODAY}/"), before=history(daily, 6) + SHARE_SHEET)
    solve(page, daily.puzzle("junior"))
    assert honours(page) == []
    page.goto(address(daily))
    solve(page, daily.puzzle())
    assert figure(page, "usual") == "3:00"
    assert honours(page) == ["Your best time yet", "A whole week in a row", "Every puzzle of the day"]
    page.get_by_role("button", name="Share").click()
    lines = r"Daily: 10 December 2026\nClassic 🟩{6} 0:\d\d\nJunior 🟩{4} 0:\d\d\n"
    assert re.fullmatch(lines + BASE_URL, page.evaluate("sent"))


def test_a_solve_with_a_hint_is_no_best_time_and_wins_no_challenge(visit, daily):
    page = visit(f"{address(daily)}#beat=136", before=history(daily, 2))
    page.get_by_role("button", name="Hint").click()
    solve(page, daily.puzzle())
    assert honours(page) == []
    expect(page.locator(".versus")).to_contain_text("You had help, so nobody wins or loses.")


def test_where_nothing_can_copy_the_text_is_shown_selected(visit, daily):
    page = visit(
        address(daily), before="document.execCommand = () => false; delete Navigator.prototype.clipboard"
    )
    solve(page, daily.puzzle())
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_label("Your result")).to_be_in_viewport()
    expect(page.get_by_text("copy it from there")).to_be_visible()


@pytest.mark.parametrize(("each", "verdict"), [(5, "You beat your friend’s 2:16 by 1:"), (30, "was 0:4")])
def test_a_friend_sees_the_time_to_beat_and_then_the_comparison(visit, daily, each, verdict):
    page = visit(f"{address(daily)}#beat=136")
    expect(page.get_by_text("A friend solved this in 2:16.")).to_be_in_viewport()
    solve_taking(page, daily.puzzle(), [each] * 6)
    expect(page.locator(".versus")).to_contain_text(verdict)
    minutes, seconds = map(int, figure(page, "time").split(":"))
    assert shared(page, "Challenge").endswith(f"{BASE_URL}classic/{TODAY}/#beat={60 * minutes + seconds}")


def test_the_record_charts_released_solves_by_level_and_gives_no_advice_from_them(visit, daily):
    page = visit(address(daily, "classic/"), before=history(daily, 12, as_released=True))
    rows = [" ".join(text.split()) for text in page.locator(".by-level li").all_inner_texts()]
    assert rows == ["Gentle –", "Easy –", "Medium 3:00 12 solved", "Hard –", "Fiendish –"]
    expect(page.locator(".advice")).to_be_hidden()


def test_the_record_names_the_slowest_sets_and_leads_to_practice_that_has_them(visit, daily):
    page = visit(address(daily, "classic/"), before=history(daily, 12))
    expect(page.locator(".advice")).to_contain_text("Sets that differ in 3 ways take you longest: about 1:00")
    page.get_by_role("link", name="Practise them").click()
    page.wait_for_url(re.compile(r"practice/index.html#series=classic&level=\d&with=3"))


def test_each_event_is_raised_once_an_attempt_and_not_again_after_a_reload(visit, daily):
    page = visit(address(daily), before=LISTEN)
    puzzle = daily.puzzle()
    facts = {"series": "classic", "date": TODAY, "game": "set", "kind": "find", "level": 3}
    assert page.evaluate("heard") == []
    pick(page, misses(puzzle)[0])
    assert page.evaluate("heard") == [["setpress:start", facts]]
    page.reload()
    page.get_by_role("button", name="Hint").click()
    page.clock.fast_forward(100_000)
    solve(page, puzzle)
    seconds = pytest.approx(102, abs=4)
    result = facts | {"seconds": seconds, "hints": 1, "wrong": 1, "looked": False}
    assert page.evaluate("heard") == [["setpress:finish", result]]
    page.reload()
    expect_state(page, "solved")
    assert page.evaluate("heard") == []


def test_a_linked_boards_events_have_null_for_what_it_lacks(visit, daily):
    page = visit(f"{address(daily, 'play/board/')}#cards=1111,1112,1113", before=LISTEN)
    page.get_by_label("Show set 1").click()
    expect_state(page, "revealed")
    pick(page, [0, 1, 2])
    (_, start), (_, finish) = page.evaluate("heard")
    assert start == {"series": None, "date": None, "game": "set", "kind": "find", "level": None}
    assert finish["looked"] is True


def test_an_embed_on_another_host_raises_the_events_there_and_can_be_shared(visit, daily, tmp_path):
    with serving(daily.out) as site, serving(tmp_path) as blog:
        tag = f'<script src="{site}embed.js" data-series="junior" data-date="{TODAY}"></script>'
        (tmp_path / "index.html").write_text(
            f'<link rel="icon" href="data:,"><script>{LISTEN}</script><body>{tag}'
        )
        page = visit(blog.replace("127.0.0.1", "localhost"), size=(800, 1200))
        frame = page.frame_locator("iframe")
        expect_state(frame, "playing")
        solve(frame, daily.puzzle("junior"))
        page.wait_for_function("heard.length === 2")
        assert [(name, detail["series"]) for name, detail in page.evaluate("heard")] == [
            ("setpress:start", "junior"),
            ("setpress:finish", "junior"),
        ]
        assert shared(frame).startswith("Daily: Junior")
        page.reload()
        expect_state(frame, "solved")
        assert page.evaluate("heard") == []


def test_a_time_that_had_help_says_so_and_beats_nobody(visit, url, built):
    page = visit(f"{url}classic/{TODAY}/")
    page.keyboard.press("?")
    solve(page, built.puzzle(), "keyboard")
    text = shared(page, "Challenge a friend")
    assert "with help" in text

    friend = visit(f"{url}classic/{TODAY}/#{text.partition('#')[2]}")
    expect(friend.locator(".invitation")).to_contain_text("with help")
    friend.clock.fast_forward(60_000)
    solve(friend, built.puzzle(), "keyboard")
    expect(friend.locator(".versus")).to_contain_text("nobody wins or loses")
    friend.get_by_role("link", name="All answers").click()
    friend.get_by_role("link", name="Back to the puzzle").click()
    expect(friend.locator(".versus")).to_contain_text("nobody wins or loses")


def test_an_old_week_is_no_honour_and_an_old_days_result_links_to_that_day(visit, daily):
    page = visit("about:blank")
    for series, day in [("junior", 7), *(("classic", day) for day in range(1, 8))]:
        when = f"2026-12-{day:02}"
        page.goto((daily.out / series / when / "index.html").as_uri())
        solve(page, daily.puzzle(series, when), "keyboard")
    assert figure(page, "run") == "0"
    assert "week" not in " ".join(honours(page))
    assert shared(page).endswith("/classic/2026-12-07/")


def test_with_keys_laid_out_like_the_board_a_hint_names_the_key_that_picks_its_card(visit, url):
    page = visit(url)
    choose(page, keys="board")
    page.locator("[data-hint]").click()
    page.keyboard.press(re.search(r"keys? (?:is|are) (\w)", status(page))[1].lower())
    expect(page.locator(".hinted").first).to_have_attribute("aria-pressed", "true")
