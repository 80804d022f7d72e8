"""Every game in every language, on small screens and with large text."""

from functools import cache
from typing import NamedTuple

import pytest

from tests.browser.support import is_in_view
from tests.fit.support import DECKS, LANGUAGES, SERIES, faults, pick, site_in, take_a_set, wordiest_miss


class Screen(NamedTuple):
    width: int
    height: int
    font: int = 16  # the browser's default size


SCREENS = [
    Screen(320, 568),
    Screen(390, 664),
    Screen(667, 375),
    Screen(844, 340),
    Screen(360, 640, font=24),
    Screen(390, 664, font=32),
    Screen(1024, 768, font=24),
]
QUICK = [("fr", "quads"), ("pl", "set")]


def cases(names):
    return [
        pytest.param(language, name, marks=() if (language, name) in QUICK else pytest.mark.long)
        for language in LANGUAGES
        for name in names
    ]


@pytest.fixture(scope="session")
def site_for(tmp_path_factory):
    return cache(lambda language: site_in(language, tmp_path_factory.mktemp(language)))


def faults_on_each_screen(page, act=None):
    devtools = page.context.new_cdp_session(page)
    found = []
    for screen in SCREENS:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": screen.font}})
        page.set_viewport_size({"width": screen.width, "height": screen.height})
        page.evaluate("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }")
        page.evaluate("document.querySelector('.board').scrollIntoView({ block: 'nearest' })")
        if act:
            act()
        found += [f"{screen}: {fault}" for fault in faults(page)]
    return found


@pytest.mark.parametrize(("language", "series"), cases(SERIES))
@pytest.mark.long
def test_a_daily_puzzle_fits_after_a_wrong_pick_and_after_a_solve(visit, site_for, language, series):
    site = site_for(language)
    puzzle = site.puzzle(series)
    page = visit((site.out / series / "index.html").as_uri(), has_touch=True, now=None)
    miss = wordiest_miss(page, puzzle["game"], puzzle.get("given", ()))
    assert faults_on_each_screen(page, lambda: pick(page, miss)) == []
    pick(page, *puzzle["sets"])
    assert page.locator(".finish").is_visible()
    assert faults_on_each_screen(page) == []


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_practice_fits(visit, site_for, language):
    page = visit((site_for(language).out / "play/practice/index.html").as_uri(), has_touch=True, now=None)
    page.wait_for_selector(".board")
    assert faults_on_each_screen(page) == []


@pytest.mark.parametrize("mode", ["solitaire/index.html#", "together/index.html#players=4&"])
@pytest.mark.parametrize(("language", "game"), cases(DECKS))
@pytest.mark.long
def test_a_whole_deck_fits_after_a_wrong_pick_and_a_right_one(visit, site_for, language, game, mode):
    address = f"{site_for(language).out.as_uri()}/play/{mode}level={DECKS[game]}&deal=a"
    page = visit(address, has_touch=True, now=None)
    miss = wordiest_miss(page, game)
    assert faults_on_each_screen(page, lambda: pick(page, miss)) == []
    take_a_set(page, game)
    assert faults_on_each_screen(page) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_the_other_pages_fit_with_the_largest_text(visit, site_for, language):
    page = visit("about:blank", size=(360, 640))
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for path in ["index", "play/solitaire/index", "play/rules/superset/index", "set/2026-12-10/answers"]:
        page.goto(f"{site_for(language).out.as_uri()}/{path}.html")
        page.locator(".settings summary").click()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        assert page.locator(".settings > div").bounding_box()["x"] >= 0, path


def test_a_tall_phone_shows_the_sets_that_are_found_with_the_board(visit, url, built):
    page = visit(url, size=(390, 750))
    pick(page, *built.puzzle()["sets"][:5])
    assert [is_in_view(each) for each in page.locator(".board, .found").all()] == [True] * 6
