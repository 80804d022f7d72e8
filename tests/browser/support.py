"""What the browser tests share."""

from io import BytesIO
from itertools import combinations

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

PHONE = (360, 640)
ANIMATED = {"reduced_motion": "no-preference"}


def assert_accessible(page):
    results = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


def is_blank(page, element, margin=5):
    """Whether the inside of the element's box is one flat colour on the screen."""
    element.evaluate("element => element.scrollIntoView({ block: 'center' })")
    box = element.bounding_box()
    inside = {"x": box["x"] + margin, "y": box["y"] + margin}
    inside |= {side: box[side] - 2 * margin for side in ("width", "height")}
    return len(Image.open(BytesIO(page.screenshot(clip=inside))).getcolors(1 << 20)) == 1


def spoken(page):
    """Everything in the accessibility tree."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return "\n".join(str(node["name"]["value"]) for node in nodes if not node["ignored"] and "name" in node)


def middle(locator):
    """Where on the screen its middle is, once it has been scrolled into view."""
    on_top_page = locator.evaluate(
        """element => {
            element.scrollIntoView({ block: "nearest" });
            const box = element.getBoundingClientRect();
            return window === top ? [box.x + box.width / 2, box.y + box.height / 2] : null;
        }"""
    )
    if on_top_page:
        return on_top_page
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pick(scope, group, means="mouse"):
    """Pick the cards at these positions, on the first board within a page or frame.

    It points at them as a reader would. Playwright's own click waits for two frames, and takes twice as long.
    """
    cards = scope.locator(".board").first.locator("> *")
    for position in group:
        if means == "keyboard":
            scope.keyboard.press(chr(97 + position))
        elif means == "touch":
            cards.page.touchscreen.tap(*middle(cards.nth(position)))
        else:
            cards.page.mouse.click(*middle(cards.nth(position)))


def solve(scope, puzzle, means="mouse"):
    for group in puzzle["sets"]:
        pick(scope, group, means)


def expect_board(scope, cards):
    """Wait until the first board shows these cards, ready to play."""
    board = scope.locator(".board[data-state]").first
    for position, card in enumerate(cards):
        expect(board.locator("[data-card]").nth(position)).to_have_attribute("data-card", card)


def expect_state(scope, state):
    expect(scope.locator(".board").first).to_have_attribute("data-state", state)


def status(scope):
    return scope.locator(".status").first.inner_text()


def small_targets(page):
    """The controls that are under 44 px either way."""
    return page.locator("a[href]:not(.skip, .prose a), button, summary, select").evaluate_all(
        """controls => controls.filter(control => {
            const { width, height } = control.getBoundingClientRect();
            return control.checkVisibility() && Math.min(width, height) < 43.9;
        }).map(control => control.outerHTML)"""
    )


def figure(page, name):
    return page.locator(f"[data-figure={name}]:visible").first.inner_text()


def choose(page, **settings):
    page.locator(".settings summary").click()
    for name, value in settings.items():
        page.locator(f"select[name={name}]").select_option(value)
    page.keyboard.press("Escape")


def misses(puzzle):
    """Every pick of three cards that is no set."""
    groups = map(list, combinations(range(len(puzzle["cards"])), 3))
    return [group for group in groups if group not in puzzle["sets"]]


def is_in_view(locator):
    """Whether all of it is on the screen, with nothing over its middle."""
    return locator.evaluate(
        """element => {
            const box = element.getBoundingClientRect();
            const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight + 0.5
                && box.right <= innerWidth + 0.5 && (element.contains(top) || top.contains(element));
        }"""
    )


def go_back(page):
    """Playwright's own would wait for a load, which a page from the back/forward cache doesn't have."""
    here = page.url
    page.evaluate("history.back()")
    expect(page).not_to_have_url(here)


def shared(page, button="Share"):
    """The text that one of the finish's buttons copies."""
    page.get_by_role("button", name=button).click()
    expect(page.locator(".sharing [role=status]")).to_have_text("Copied.")
    return page.locator(".sharing textarea").input_value()


def hold_animations(page):
    """Stops their time, so that a double tap is quick on any machine. Returns what starts it again."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    return lambda: devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
