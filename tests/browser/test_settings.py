"""The reader's settings, and what they change."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import choose, go_back, pick, spoken, status
from tests.support import TODAY


@pytest.fixture
def page(visit, url):
    return visit(f"{url}classic/{TODAY}/")


def test_settings_are_remembered(page, url):
    choose(page, palette="mono", scheme="dark")
    page.goto(url)
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(23, 24, 27)"
    paints = page.locator(".board [class^=shape]").evaluate_all(
        "all => all.map(path => getComputedStyle(path).color)"
    )
    assert set(paints) == {"rgb(0, 0, 0)"}
    expect(page.locator(".cue").first).to_be_visible()


@pytest.mark.parametrize("way", ["back", "another tab"])
def test_settings_follow_the_reader(page, url, way):
    page.evaluate("window.wasKept = true")
    other = page if way == "back" else page.context.new_page()
    other.goto(f"{url}about/")
    choose(other, palette="mono", scheme="dark")
    if way == "back":
        go_back(page)
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 27)")
    expect(page.locator("select[name=palette]")).to_have_value("mono")
    assert page.evaluate("window.wasKept")


def test_in_mono_a_screen_reader_hears_borders_and_no_colours(page):
    choose(page, palette="mono")
    assert len(re.findall(r"(?m)^[A-L]: .*(straight|dotted|zigzag)", spoken(page))) == 12
    assert not re.search(r"\b(red|green|blue)\b", spoken(page))


def test_with_keys_off_none_picks_and_none_is_mentioned(page):
    assert "letters" in status(page)
    choose(page, keys="off")
    pick(page, [0], "keyboard")
    assert ("letters" in status(page), page.locator("[aria-pressed=true]").count()) == (False, 0)


def test_tabbing_out_of_the_menu_closes_it(page):
    page.locator(".settings summary").press("Enter")
    page.get_by_role("link", name="Save or merge your records").press("Tab")
    expect(page.locator("select[name=keys]")).to_be_hidden()


def test_in_the_dark_a_hints_ring_stands_out_from_the_page(page):
    choose(page, scheme="dark")
    page.get_by_role("button", name="Hint").click()
    ring = page.locator(".hinted").first.evaluate("card => getComputedStyle(card, '::before').borderColor")
    assert min(map(int, re.findall(r"\d+", ring))) > 128


def test_the_page_for_a_wrong_address_is_dark_too(visit, url):
    page = visit(url)
    choose(page, scheme="dark")
    page.goto(f"{url}404.html")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(23, 24, 27)"
