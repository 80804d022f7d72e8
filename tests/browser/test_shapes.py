"""Other shapes and a logo, as a reader meets them."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.art.drawings import add_shapes, svg
from tests.art.reading import INKS, across, where
from tests.browser.support import assert_accessible, choose, expect_board, pick, status
from tests.support import HEAD, TODAY, Site

# A, B and D are no set, by their shapes alone.
PIN = "---\nshapes: {}\nsets: 1\ncards: 1131 2131 3131 3132\n---\n"
WIDE_LOGO = '<rect x="100" y="10" width="700" height="80"/>'
FIGURE = "```setpress\nshow: figure\nmark: A\n1131 2222\n```\n\nAnd `cards:3333`."


@pytest.fixture(scope="module")
def branded(tmp_path_factory):
    config = f'theme = "own"\n{HEAD}[series.classic]\n[series.kids]\ngame = "junior"\nshapes = "simple"'
    site = Site(tmp_path_factory.mktemp("branded"), config)
    add_shapes(site)
    site.write("themes/own/static/logo.svg", svg(WIDE_LOGO, 'viewBox="0 0 900 100"'))
    site.write(f"content/days/classic/{TODAY}.md", PIN.format("mine"))
    site.write("content/days/classic/2026-12-11.md", PIN.format("winter").replace("3132", "3133"))
    site.write("content/pages/figure.md", FIGURE)
    site.build()
    return site


def picture_of(locator):
    return Image.open(BytesIO(locator.screenshot())).convert("RGB")


def test_a_days_own_shapes_are_drawn_with_their_holes_and_named_in_reasons(visit, branded):
    page = visit((branded.out / f"classic/{TODAY}/index.html").as_uri())
    red = where(picture_of(page.locator(".board [data-card]").first), INKS["1"], 30)
    assert len(across(red.crop(red.getbbox()), 0.5)) == 2
    pick(page, [0, 1, 3])
    assert status(page) == "Not a set: two show rings and one does not."


def test_the_shapes_turn_with_the_day(visit, branded):
    page = visit((branded.out / "classic/index.html").as_uri(), now="2026-12-11T12:00Z")
    expect_board(page, ["1131", "2131", "3131", "3133"])
    assert where(picture_of(page.locator(".board [data-card]").first), INKS["1"], 30).getbbox()
    pick(page, [0, 1, 3])
    assert status(page) == "Not a set: two show socks and one does not."


def test_the_whole_deck_has_the_shapes_of_its_games_series(visit, branded):
    page = visit((branded.out / "play/solitaire/index.html").as_uri() + "#level=junior")
    cards = page.locator(".whole-deck [data-card]")
    expect(cards.first).to_be_visible()
    for card in cards.all()[:3]:
        code = card.get_attribute("data-card")
        assert ["circle", "square", "triangle"][int(code[3]) - 1] in card.get_attribute("aria-label")
        assert where(picture_of(card), INKS[code[1]], 30).getbbox()


def test_cards_in_a_page_follow_the_readers_palette(visit, branded):
    page = visit((branded.out / "figure/index.html").as_uri())
    assert all(where(picture_of(page.locator("main")), ink, 30).getbbox() for ink in INKS.values())
    choose(page, palette="mono")
    assert not any(where(picture_of(page.locator("main")), ink, 30).getbbox() for ink in INKS.values())
    expect(page.get_by_role("img", name="three solid butterflies with a zigzag border")).to_be_visible()


def test_a_marked_cards_letter_is_clear_of_its_heavy_edge(visit, branded):
    page = visit((branded.out / "figure/index.html").as_uri())
    card = page.locator("[data-marked]").bounding_box()
    letter = page.locator("[data-marked] b").bounding_box()
    edge = card["width"] * 4.4 / 140
    assert min(letter["x"] - card["x"], letter["y"] - card["y"]) > edge + 2


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_black_logo_can_be_seen_on_either_page(visit, branded, scheme):
    page = visit((branded.out / "index.html").as_uri(), size=(360, 700), color_scheme=scheme)
    logo = picture_of(page.get_by_role("link", name="Daily").get_by_role("img")).convert("L")
    darkest, lightest = logo.getextrema()
    assert (darkest < 10, lightest > 230) == (True, True)
    assert page.locator(".settings").bounding_box()["y"] < 20  # on the logo's own line
    assert_accessible(page)


def test_a_second_logo_takes_over_in_the_dark(visit, site):
    for name in ("logo", "logo-dark"):
        site.write(f"themes/own/static/{name}.svg", svg('<circle r="99"/>'))
    site.build("--theme", "own")
    page = visit((site.out / "index.html").as_uri())
    expect(page.locator(".masthead img:visible")).to_have_attribute("src", "assets/logo.svg")
    choose(page, scheme="dark")
    expect(page.locator(".masthead img:visible")).to_have_attribute("src", "assets/logo-dark.svg")
