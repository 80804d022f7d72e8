"""What a reader has solved: on the home page, in the archive, in other tabs and on other devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import choose, expect_state, figure, go_back, pick, solve
from tests.serving import serving
from tests.support import HEAD, TODAY, Site

pytestmark = pytest.mark.long


@pytest.fixture
def page(visit, url):
    return visit(f"{url}classic/")


@pytest.fixture
def puzzle(built):
    return built.puzzle()


def test_the_archive_marks_solved_days_and_charts_streaks(page, url, built):
    for date in ("2026-12-07", "2026-12-09", TODAY):
        page.goto(f"{url}classic/{date}/")
        solve(page, built.puzzle(date=date), "keyboard")
    assert figure(page, "run") == "2"
    page.goto(f"{url}classic/")
    assert page.locator(".month .solved").all_inner_texts() == ["7", "9", "10"]
    assert [figure(page, name) for name in ("solved", "streak", "longest")] == ["3", "2", "2"]
    assert page.locator(".record .bars .won").count() == 3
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


def test_a_streak_is_the_same_at_the_finish_and_in_the_record(visit, url, built):
    page = visit(f"{url}classic/", now="2026-12-11T12:00Z")
    for date in ("2026-12-07", "2026-12-08", "2026-12-09"):
        page.goto(f"{url}classic/{date}/")
        solve(page, built.puzzle(date=date), "keyboard")
    assert figure(page, "run") == "0"
    page.goto(f"{url}classic/")
    assert [figure(page, name) for name in ("streak", "longest")] == ["0", "3"]


def test_tiles_follow_another_tab(visit, url, built):
    page, puzzle = visit(url), built.puzzle("dots")
    states = page.locator("main .series-tiles em")
    expect(states).to_have_text(["New", "New"])
    other = page.context.new_page()
    other.goto(f"{url}dots/")
    pick(other, puzzle["sets"][0], "keyboard")
    expect(states).to_have_text(["New", "Begun"])
    solve(other, puzzle, "keyboard")
    expect(states).to_contain_text(["New", "✓ 0:"])
    expect(states.last.get_by_role("img")).to_have_accessible_name("Solved")


def test_the_calendar_and_the_record_follow_back(page, built):
    for day, sets, mark in [("Monday 7", 1, "begun"), ("Tuesday 8", 6, "solved")]:
        page.get_by_role("link", name=day).click()
        expect_state(page, "playing")
        solve(page, {"sets": built.puzzle(date=f"2026-12-0{day[-1]}")["sets"][:sets]}, "keyboard")
        go_back(page)
        expect(page.get_by_role("link", name=f"{day} December 2026, {mark}")).to_be_visible()
    assert figure(page, "solved") == "1"


def test_records_go_to_another_device_in_a_file_and_a_wrong_file_changes_nothing(
    visit, page, url, built, puzzle, tmp_path
):
    solve(page, puzzle, "keyboard")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    download.value.save_as(saved := tmp_path / "records.json")
    (wrong := tmp_path / "wrong.json").write_bytes(saved.read_bytes().replace(b'"hints":0', b'"hints":"x"'))

    device = visit(f"{url}classic/2026-12-09/")
    solve(device, built.puzzle(date="2026-12-09"), "keyboard")
    device.goto(f"{url}classic/")
    for file, message, streak in [
        (wrong, "That is not a file of records from this site, so nothing was changed.", "1"),
        (saved, "Merged 1 record.", "2"),
        (saved, "That file had nothing new.", "2"),
    ]:
        device.get_by_label("Merge a file").set_input_files(file)
        expect(device.locator(".transfer [role=status]")).to_have_text(message)
        assert figure(device, "streak") == streak
    expect_state(device, "solved")


@pytest.mark.parametrize("solves_again", [False, True])
def test_a_solve_still_counts_after_its_puzzle_is_replaced_and_the_page_says_so(visit, site, solves_again):
    site.build()
    with serving(site.out) as origin:
        page = visit(origin)
        for date in ("2026-12-08", "2026-12-09", TODAY):
            page.goto(f"{origin}classic/{date}/")
            solve(page, site.puzzle(date=date), "keyboard")
        expect(page.get_by_text("replaced")).to_be_hidden()
        site.run("redeal", "classic", "--from", "2026-12-09", "--to", "2026-12-09", "--force")
        site.build()
        page.goto(f"{origin}classic/2026-12-09/?again")
        sets = site.puzzle(date="2026-12-09")["sets"]
        solve(page, {"sets": sets if solves_again else sets[:1]}, "keyboard")
        page.reload()
        expect(page.get_by_text("This puzzle was replaced after you solved it")).to_be_visible()
        expect_state(page, "solved" if solves_again else "playing")
        page.goto(f"{origin}classic/")
        assert [figure(page, name) for name in ("solved", "streak")] == ["3", "3"]
        assert page.locator(".month .solved").all_inner_texts() == ["8", "9", "10"]


def test_tomorrows_puzzle_counts_only_from_tomorrow(page, url, built):
    page.goto(f"{url}classic/2026-12-11/")
    solve(page, built.puzzle(date="2026-12-11"), "keyboard")
    page.goto(f"{url}classic/")
    assert [figure(page, name) for name in ("solved", "longest", "fastest")] == ["0", "0", "–"]
    page.clock.fast_forward(13 * 3_600_000)
    expect(page.locator("[data-figure=solved]")).to_have_text("1")
