import pytest

from tests.browser.support import PHONE, assert_accessible
from tests.serving import serving
from tests.support import TODAY

PAGES = [
    "",
    "classic/",
    "classic/archive-2026.html",
    "classic/2026-12-08/",
    f"dots/{TODAY}/answers.html",
    "play/rules/set/",
    "play/",
    "play/practice/",
    "play/board/#cards=1111,1112,1113,2222",
    "play/board/#cards=nonsense",
    "about/",
    "404.html",
]


@pytest.mark.long
@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), ((1280, 800), "light")])
def test_every_kind_of_page_is_accessible_and_fits_its_screen(visit, url, size, scheme):
    page = visit(url, size=size, color_scheme=scheme)
    for path in PAGES:
        page.goto(url + path)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0], path


@pytest.mark.parametrize("place", ["root", "sub-path", "file"])
@pytest.mark.long
def test_a_reader_can_find_their_way_wherever_the_site_is(visit, built, url, place):
    with serving(built.out) as root:
        page = visit({"root": root, "sub-path": url, "file": (built.out / "index.html").as_uri()}[place])
        for name in ("Classic", "Monday 7 December 2026", "Next", "the page"):
            page.get_by_role("link", name=name).first.click()
        page.wait_for_load_state()
        assert page.locator("h1").inner_text() == "About us"
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(250, 247, 241)"
