import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    assert_accessible,
    expect_state,
    pick,
    serving,
    small_targets,
    solve,
    spoken,
    status,
)
from tests.support import HEAD, TODAY, Site, as_letters, obeys

HIDE_TAB = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def page(visit, url):
    return visit(f"{url}classic/{TODAY}/")


@pytest.fixture
def puzzle(built):
    return built.puzzle()


def figure(page, name):
    return page.locator(f"[data-figure={name}]:visible").first.inner_text()


def choose(page, **settings):
    page.get_by_text("Settings").click()
    for name, value in settings.items():
        page.locator(f"select[name={name}]").select_option(value)
    page.locator("h1").click()


@pytest.mark.parametrize(
    ("means", "place"), [("mouse", "http"), ("touch", "file"), ("keyboard", "http"), ("keyboard", "file")]
)
@pytest.mark.parametrize("series", ["classic", "junior", "dots"])
def test_each_game_plays_to_its_end(visit, url, built, series, means, place):
    top, puzzle = url if place == "http" else f"{built.out.as_uri()}/", built.puzzle(series)
    page = visit(
        f"{top}{series}/{TODAY}/index.html", has_touch=True, size=PHONE if means == "touch" else (1100, 900)
    )
    expect_state(page, "playing")
    solve(page, puzzle, means)
    expect_state(page, "solved")
    assert page.locator(".tray .card").count() == sum(map(len, puzzle["sets"]))
    expect(page.locator(".finish")).to_be_focused()
    if means != "keyboard":
        assert_accessible(page)
        assert small_targets(page) == []


def test_a_wrong_pick_says_why_a_repeat_says_so_and_escape_clears(page, puzzle):
    cards = puzzle["cards"]
    wrong = next(
        g
        for g in combinations(range(12), 3)
        if obeys("set", [cards[i][:2] for i in g]) > obeys("set", [cards[i][2] for i in g])
    )
    fills = sorted(cards[position][2] for position in wrong)
    pick(page, wrong)
    assert (
        status(page)
        == f"Not a set: two are {['open', 'striped', 'solid'][int(fills[1]) - 1]} and one is not."
    )
    pick(page, puzzle["sets"][0] * 2)
    assert status(page) == f"You have already found {as_letters(puzzle['sets'][0])}."
    pick(page, [0, 1, 1, 2], "keyboard")
    expect(page.locator("[aria-pressed=true]")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_hints_start_afresh_on_each_set_and_one_of_anything_is_singular(page, puzzle):
    for group in puzzle["sets"][:2]:
        page.keyboard.press("?")
        assert status(page) == f"Hint: {as_letters(group[:1])} is in a set that is still to be found."
        pick(page, group, "keyboard")
    for group in puzzle["sets"][2:5]:
        pick(page, group, "keyboard")
    assert status(page) == f"{as_letters(group)} is a set. One to go."


def test_a_day_that_is_dealt_again_starts_afresh(visit, site):
    site.edit("[series.classic]", '[series.classic]\ngame = "junior"\ncards = 3')
    site.build()
    page = visit((site.out / f"classic/{TODAY}/answers.html").as_uri())
    page.get_by_role("link", name="Back to the puzzle").click()
    expect_state(page, "revealed")
    site.run("redeal", "classic", "--from", TODAY, "--force")
    site.build()
    page.reload()
    expect_state(page, "playing")


def test_hints_come_one_card_at_a_time_and_the_finish_spoils_nothing(page, puzzle):
    for step in (1, 2):
        page.get_by_role("button", name="Hint").click()
        assert page.locator(".hinted b").all_inner_texts() == as_letters(puzzle["sets"][0][:step]).split()
    page.clock.fast_forward(125_000)
    solve(page, puzzle)
    assert re.fullmatch(
        r"Daily: Classic, 10 December 2026\nSolved in 2:\d\d with 2 hints. Streak: 1 day.\n"
        r"https://example.org/puzzles/classic/2026-12-10/",
        page.get_by_label("Your result").input_value(),
    )


def test_the_timer_pauses_with_the_tab_and_can_be_hidden(page):
    timer = page.locator(".timer")
    page.clock.fast_forward(60_000)
    page.evaluate(HIDE_TAB, True)
    page.clock.fast_forward(600_000)
    page.evaluate(HIDE_TAB, False)
    expect(timer).to_have_text(re.compile(r"^1:0\d$"))
    timer.click()
    page.reload()
    expect(timer).to_have_text("Timer")


@pytest.mark.parametrize("way", ["highlight", "show", "answers page"])
def test_seeing_an_answer_ends_the_attempt_without_a_win(page, puzzle, way):
    if way == "answers page":
        page.goto(f"{page.url}answers.html")
        page.go_back()
    else:
        page.locator("[data-answer]" if way == "highlight" else ".answers summary").first.click(click_count=3)
    expect_state(page, "revealed")
    page.reload()
    solve(page, puzzle, "keyboard")
    expect_state(page, "revealed")


def test_select_all_shows_no_answer_during_a_game(page):
    page.keyboard.press("Control+a")
    assert page.evaluate("getSelection().isCollapsed")


def test_progress_survives_a_reload_and_nothing_shifts(page, puzzle):
    page.clock.fast_forward(60_000)
    for group in puzzle["sets"]:
        pick(page, group)
        page.reload()
        assert page.locator(".tray li:has(.card)").count() == puzzle["sets"].index(group) + 1
        shifts = """() => {
            const observer = new PerformanceObserver(() => {});
            observer.observe({ type: "layout-shift", buffered: true });
            return observer.takeRecords().length;
        }"""
        page.screenshot()  # waits for a paint
        assert page.evaluate(shifts) == 0
    assert figure(page, "time").startswith("1:")


def test_the_archive_marks_solved_days_and_charts_streaks(page, url, built):
    for date in ("2026-12-07", "2026-12-09", TODAY):
        page.goto(f"{url}classic/{date}/")
        solve(page, built.puzzle(date=date), "keyboard")
    assert figure(page, "run") == "2"
    page.goto(f"{url}classic/")
    assert page.locator(".month .solved").all_inner_texts() == ["7", "9", "10"]
    assert [figure(page, name) for name in ("solved", "streak", "longest")] == ["3", "2", "2"]
    assert page.locator(".part .bars .won").count() == 3
    page.goto(f"{url}classic/2026-12-08/")
    solve(page, built.puzzle(date="2026-12-08"), "keyboard")
    assert figure(page, "run") == "4"


def test_two_sites_on_one_domain_keep_their_own_records(visit, tmp_path):
    for name in "ab":
        (site := Site(tmp_path / name, f'id = "{name}"\n{HEAD}[series.classic]')).build()
    with serving(tmp_path) as origin:
        page = visit(f"{origin}a/site/")
        solve(page, site.puzzle(), "keyboard")
        expect_state(page, "solved")
        page.goto(f"{origin}b/site/")
        expect_state(page, "playing")


@pytest.mark.parametrize(
    "sabotage",
    [
        'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("blocked"); } })',
        'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }',
        'Storage.prototype.getItem = () => "{nonsense"',
        """Storage.prototype.getItem = () => '{"state": "solved", "found": 3, "ms": "x"}'""",
    ],
)
def test_the_game_plays_whatever_is_wrong_with_storage(visit, url, puzzle, sabotage):
    page = visit(f"{url}classic/", before=sabotage)
    choose(page, palette="mono")
    solve(page, puzzle, "keyboard")
    expect_state(page, "solved")


def test_settings_are_remembered(page, url):
    choose(page, palette="mono", scheme="dark")
    page.goto(url)
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(23, 24, 27)"
    paints = page.locator(".board [class^=shape]").evaluate_all(
        "all => all.map(path => getComputedStyle(path).color)"
    )
    assert set(paints) == {"rgb(0, 0, 0)"}
    expect(page.locator(".cue").first).to_be_visible()


def test_keys_laid_out_like_the_board_work_on_any_layout(page):
    choose(page, keys="board")
    for key, code in [("a", "KeyQ"), ("ы", "KeyS")]:  # AZERTY and Russian
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    assert page.locator("[aria-pressed=true] b").all_inner_texts() == ["A", "F"]


def test_a_screen_reader_hears_cards_and_results_but_no_answer(page, puzzle):
    assert len(re.findall(r"^[A-L]: (one|two|three) \w+ \w+ \w+$", spoken(page), re.MULTILINE)) == 12
    assert not any(as_letters(group) in spoken(page) for group in puzzle["sets"])
    for position in puzzle["sets"][0]:
        page.get_by_role("button", name=f"{as_letters([position])}: ").press("Space")
    expect(page.get_by_role("status").first).to_have_text(
        f"{as_letters(puzzle['sets'][0])} is a set. 5 to go."
    )


def test_on_the_home_page_keys_go_to_the_board_in_play(visit, url, built):
    page = visit(url)
    page.locator(".board").last.scroll_into_view_if_needed()
    page.locator(".task").last.click()
    solve(page, built.puzzle("dots"), "keyboard")
    assert page.locator(".board").evaluate_all("all => all.map(board => board.dataset.state)") == [
        "playing",
        "playing",
        "solved",
    ]


@pytest.mark.parametrize("path", ["", "classic/", f"classic/{TODAY}/"])
def test_the_default_board_fits_a_phone_with_large_targets_and_motion_only_if_wanted(
    visit, url, puzzle, path
):
    page = visit(url + path, size=PHONE, reduced_motion="reduce")
    assert page.evaluate("document.querySelector('.board').getBoundingClientRect().bottom") <= 640
    assert small_targets(page) == []
    pick(page, puzzle["sets"][0], "keyboard")
    assert page.evaluate("document.getAnimations().length") == 0
