"""What fits on which screen, and on paper."""

import pytest

from generator.art.layout import grid_of
from generator.games import GAMES
from generator.puzzles import KINDS, Puzzle
from tests.browser.support import is_in_view, misses, pick, solve
from tests.support import TODAY

pytestmark = pytest.mark.long


@pytest.mark.parametrize("path", ["", f"classic/{TODAY}/", "junior/", "dots/"])
def test_a_laptop_shows_the_whole_game_without_scrolling(visit, url, built, path):
    page = visit(url + path, size=(1280, 720))
    assert all(is_in_view(page.locator(part)) for part in (".rule", ".board", ".tray", ".answers"))
    solve(page, built.puzzle(path.partition("/")[0] or "classic"), "keyboard")
    assert all(is_in_view(page.locator(part)) for part in (".board", ".finish", ".tray"))


def test_a_projector_gets_large_cards(visit, url):
    page = visit(url, size=(1920, 1080))
    assert is_in_view(page.locator(".board"))
    assert page.locator(".board .card").first.bounding_box()["width"] > 280


@pytest.mark.parametrize("size", [(375, 553), (844, 390), (667, 375)])
@pytest.mark.parametrize("series", ["classic", "dots"])
def test_a_small_phone_shows_the_board_and_why_a_pick_is_wrong(visit, url, built, size, series):
    page = visit(f"{url}{series}/", size=size, has_touch=True)
    pick(page, misses(built.puzzle(series))[0], "keyboard")
    assert is_in_view(page.locator(".status"))
    assert is_in_view(page.locator(".board"))


def test_a_wide_table_or_video_leaves_a_phones_page_its_width(visit, site):
    table = "|" + " heading |" * 20 + "\n" + "|-" * 20 + "|"
    site.write("content/pages/p.md", f'{table}\n\n<video width="900"></video><iframe width="900"></iframe>')
    site.build()
    page = visit((site.out / "p/index.html").as_uri(), size=(360, 640))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("count", range(3, 22))
def test_no_grid_ends_in_a_lone_card(count):
    grid = grid_of(Puzzle(GAMES["set"], GAMES["set"].deck.cards[:count], (), (), KINDS["find"]))
    assert count % grid.wide != 1 != count % grid.narrow


def test_a_found_set_runs_as_its_letters_do_in_a_right_to_left_language(visit, site):
    site.write("themes/mine/theme.toml", 'direction = "rtl"')
    site.edit("ahead", 'theme = "mine"\nahead')
    site.build()
    page = visit((site.out / "index.html").as_uri())
    pick(page, site.puzzle()["sets"][0])
    first, second, third = (card.bounding_box()["x"] for card in page.locator(".found .card").all())
    assert first < second < third


def test_a_sideways_phone_keeps_the_board_beside_the_finish(visit, url, built):
    page = visit(f"{url}junior/", size=(844, 390))
    solve(page, built.puzzle("junior"), "keyboard")
    assert is_in_view(page.locator(".board"))
