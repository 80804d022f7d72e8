"""The reader's pages in Firefox and WebKit, judged from their pixels."""

from itertools import combinations

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.art.reading import read_card
from tests.support import TODAY, run, true_sets

LAPTOP = (1280, 720)


def showing(screen):
    return [len(box.getcolors(1 << 20)) > 1 for box in screen.pictures("[data-answer]", margin=5)]


@pytest.mark.parametrize(("series", "game"), [("classic", "set"), ("dots", "proset")])
def test_a_puzzle_is_solved_from_what_is_on_the_screen(screen, series, game):
    screen.show(f"{series}/{TODAY}/", LAPTOP)
    cards = [read_card(game, picture) for picture in screen.pictures(".board .card")]
    buttons = screen.all(".board button")
    for group in true_sets(game, cards):
        for position in group:
            buttons[position].click()
    screen.wait_for("[data-state=solved]")
    assert screen.all("[data-figure=misses]")[0].text == "0"


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_answer_shows_only_while_it_is_highlighted(screen, scheme, scripts):
    screen.show(f"classic/{TODAY}/?scheme={scheme}", LAPTOP, scripts)
    assert showing(screen) == [False] * 6
    second = screen.all("[data-answer]")[1]
    drag = ActionChains(screen.driver, 50).move_to_element_with_offset(second, -45, 0).click_and_hold()
    drag.move_by_offset(40, 0).move_by_offset(50, 0).release().perform()
    assert showing(screen) == [False, True, False, False, False, False]
    assert bool(screen.all("[data-state=revealed]")) == scripts


def test_select_all_shows_no_answer(screen):
    screen.show(f"classic/{TODAY}/", LAPTOP)
    screen.all(".task")[0].click()
    ActionChains(screen.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
    assert "Find all" in screen.driver.execute_script("return String(getSelection())")
    assert showing(screen) == [False] * 6
    assert screen.all("[data-state=playing]")


@pytest.mark.parametrize("game", ["set", "junior", "proset-4", "proset-9", "superset", "quads"])
@pytest.mark.parametrize("page", ["solitaire/#", "together/#players=2&", "together/#players=4&"])
def test_a_whole_deck_fills_a_phone_as_it_turns(screen, page, game):
    screen.show(f"play/{page}level={game}&deal=a", (390, 664))
    for size in [(390, 664), (844, 340)]:
        screen.resize(size)
        cards, others = screen.boxes(".board [data-card]"), screen.boxes(".buzzer, .status, .bar")
        assert min(right - left for left, _, right, _ in cards) > 100
        assert all(right <= size[0] and bottom <= size[1] for *_, right, bottom in cards + others)
        for one, other in combinations(cards + others, 2):
            assert any(one[side] >= other[side + 2] or other[side] >= one[side + 2] for side in (0, 1))


def test_a_post_shows_its_cards_and_its_snippet_plays(screen, built):
    cards = ["1111", "2222", "3333", "1231"]
    block = f'<pre><code class="language-setpress">show: %s\n{" ".join(cards)}</code></pre>'
    prose = "Some words. " * 100  # WebKit's driver takes no screenshot of a page that has little text
    built.write("site/post/index.html", f"<!doctype html><body>{block % 'figure'}{block % 'play'}<p>{prose}")
    run("render", built.out / "post")
    screen.show("post/", (700, 950))
    assert [read_card("set", picture) for picture in screen.pictures("[data-card] svg")] == cards
    screen.driver.switch_to.frame(0)
    for button in screen.all(".board button")[:3]:
        button.click()
    screen.wait_for("[data-state=solved]")
