"""Boards that belong to no day: any board from a link, and practice."""

import re

import pytest
from playwright.sync_api import expect

import generator
from tests.browser.support import expect_board, expect_state, go_back, is_blank, pick, shared, status
from tests.serving import serving
from tests.support import BASE_URL, FIVE_CARDS, as_letters, true_sets

pytestmark = pytest.mark.long

FIVE = f"cards={','.join(FIVE_CARDS)}"
NINE_IN_A_PLANE = "1111,1112,1113,1121,1122,1123,1131,1132,1133"


def linked(built, fragment):
    return f"{(built.out / 'play/board/index.html').as_uri()}#{fragment}"


def practice(built, fragment=""):
    return f"{(built.out / 'play/practice/index.html').as_uri()}#{fragment}"


def cards_on(page):
    expect_state(page, re.compile("."))
    return page.locator(".board [data-card]").evaluate_all("all => all.map(card => card.dataset.card)")


def next_cards(page, action):
    before = page.locator(".puzzle").element_handle()
    action()
    page.wait_for_function("old => !old.isConnected", arg=before)
    return cards_on(page)


def test_a_linked_board_states_its_count_hides_its_answers_and_touches_no_streak(visit, built):
    page = visit(linked(built, FIVE))
    expect_board(page, FIVE_CARDS)
    expect(page.locator(".task")).to_have_text("Find both sets.")
    answers = page.locator("[data-answer]")
    assert [text.strip() for text in answers.all_text_contents()] == ["A B C", "A D E"]
    assert is_blank(page, answers.first)
    pick(page, [0, 1, 2])
    page.reload()
    pick(page, [0, 3, 4])
    expect_state(page, "solved")
    expect(page.locator(".finish").get_by_text("Streak")).to_be_hidden()
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if re.search("classic|2026", key)]
    link = shared(page, "Challenge a friend").split()[-1]
    board = f"game=set&kind=find&shapes=classic&check=copb&{FIVE}"
    assert re.fullmatch(rf"https://example.org/puzzles/play/board/#{board}&beat=\d+", link)


@pytest.mark.parametrize(
    ("game", "dots", "kind"), [("superset", None, "find"), ("quads", None, "sort"), ("proset", 7, "complete")]
)
def test_any_game_and_kind_can_be_played_from_a_link(visit, built, game, dots, kind):
    (puzzle,) = generator.deal(game, dots=dots, kind=kind, seed=1)
    name = f"{game}-{dots}" if dots else game
    page = visit(linked(built, f"game={name}&kind={kind}&cards={','.join(puzzle['cards'])}"))
    expect_board(page, puzzle["cards"])
    for group in puzzle["sets"]:
        pick(page, group[-1:] if kind == "complete" else group)
    expect_state(page, "solved")
    assert page.locator(".found .absent").count() == (len(puzzle["sets"]) if game == "superset" else 0)


def test_what_is_no_puzzle_gets_a_reason_as_plain_text_and_no_game(visit, built):
    page = visit(linked(built, FIVE))
    for fragment, reason in {
        "cards=1111,1112,1121": "These cards hold no set.",
        f"kind=sort&cards={NINE_IN_A_PLANE}": "These cards can be sorted in more than one way.",
        "cards=1111,1112,1111": "The card 1111 is on the board twice.",
        "cards=1111,<img/src=x>,1113": "“<img/src=x>” is not a card of this game.",
        "cards=" + "1111," * 5000: "It has too many cards: 5000, where the most is 21.",
        "game=__proto__&cards=1": "There is no game called “__proto__”.",
        "kind=constructor&cards=1": "There is no kind of puzzle called “constructor”.",
        "game=proset&kind=sort&cards=1,2,12": "This game has no puzzles of that kind.",
        "game=proset&cards=1,2,12,3,4,34": "Two of its sets together make a larger one",
        "cards=1111": "It needs from 3 to 21 cards.",
        "": "It names no cards.",
    }.items():
        page.goto(linked(built, fragment))
        expect(page.get_by_role("alert")).to_contain_text(reason)
        assert page.locator("main [data-card], main img").count() == 0


def test_a_link_survives_the_ways_that_people_pass_it_on(visit, built):
    page = visit(linked(built, "game=ProSet&cards=21%2C32+13)."))
    expect_board(page, ["12", "23", "13"])


def link_to_board(page):
    page.get_by_role("button", name="Link to this board").click()
    expect(page.locator(".own-link [role=status]")).to_have_text("Copied.")
    return page.locator(".own-link textarea").input_value()


def test_a_link_keeps_its_series_shapes_and_knows_when_it_is_cut_short(visit, site):
    site.edit("play = false\n[series.classic]", '[series.classic]\n[series.snow]\nshapes = "winter"')
    site.build()
    page = visit(practice(site, "series=snow"))
    cards_on(page)
    names = page.locator(".board .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")
    link = link_to_board(page)
    page.goto(link)
    assert page.locator(".board .card").evaluate_all("cards => cards.map(card => card.ariaLabel)") == names
    page.goto(link.rsplit(",", 2)[0])
    expect(page.locator(".reason")).to_contain_text("cut short")


def test_a_download_that_hangs_says_so_and_can_be_tried_again(visit, url):
    page = visit(f"{url}play/practice/#series=classic")
    cards_on(page)
    page.route("**/practice/dots.js", lambda route: None)
    page.get_by_label("Puzzle").select_option("dots")
    expect(page.locator(".reason")).to_have_text("Loading the boards…")
    page.clock.fast_forward(10_000)
    expect(page.locator(".reason")).to_contain_text("couldn’t be loaded")
    page.get_by_role("button", name="Next board").click()
    assert len(cards_on(page)) == 7


def test_practice_gives_proven_boards_by_a_tap_or_a_key_and_keeps_each_in_the_history(visit, built):
    page = visit(practice(built, "series=junior&level=3"))
    first = cards_on(page)
    page.reload()
    assert cards_on(page) == first
    boards = [
        first,
        next_cards(page, page.get_by_role("button", name="Next board").click),
        next_cards(page, lambda: page.keyboard.press("PageDown")),
        next_cards(page, lambda: page.keyboard.press("+")),
    ]
    assert len({frozenset(board) for board in boards}) == 4
    assert [(len(board), len(true_sets("junior", board))) for board in boards] == [(9, 4)] * 4
    assert next_cards(page, lambda: page.evaluate("history.back()")) == boards[2]

    page.goto(linked(built, link_to_board(page).partition("#")[2]))
    assert cards_on(page) == boards[2]
    go_back(page)
    for group in true_sets("junior", cards_on(page)):
        pick(page, group)
    expect_state(page, "solved")
    assert "Streak" not in status(page)
    assert next_cards(page, page.locator(".finish").get_by_role("button", name="Next board").click)


def test_a_double_tap_on_next_brings_one_board(visit, built):
    page = visit(practice(built))
    cards_on(page)
    before = page.evaluate("history.length")
    next_cards(page, page.get_by_role("button", name="Next board").dblclick)
    assert page.evaluate("history.length") == before + 1


def test_the_menus_choose_the_series_and_level_and_the_clock_can_be_hidden(visit, built):
    page = visit(practice(built, "series=gone&level=9"))
    assert len(cards_on(page)) == 12
    assert len(next_cards(page, lambda: page.get_by_label("Puzzle").select_option("dots"))) == 7
    next_cards(page, lambda: page.get_by_label("Level").select_option(label="Gentle"))
    assert page.url.endswith("#series=dots&level=1")
    assert "rules/proset" in page.get_by_role("link", name="How to play").get_attribute("href")
    page.get_by_role("checkbox", name="Show the timer").uncheck()
    expect(page.locator(".timer")).to_have_text("Timer")


def test_practice_of_one_sort_of_set_always_has_such_a_set(visit, built):
    page = visit(practice(built, "series=classic&with=1"))
    cards_on(page)
    for _ in range(5):
        cards = next_cards(page, lambda: page.keyboard.press("PageDown"))
        sets = [[cards[position] for position in group] for group in true_sets("set", cards)]
        assert 1 in [sum(len(set(values)) > 1 for values in zip(*each, strict=True)) for each in sets]


def test_showing_an_answer_marks_it_as_on_a_days_board(visit, built):
    page = visit(linked(built, FIVE))
    page.get_by_label("Show set 2").click()
    expect_state(page, "revealed")
    assert " ".join(page.locator(".card.answer b").all_inner_texts()) == as_letters([0, 3, 4])


def test_practice_and_its_links_work_offline_after_one_visit(visit, built):
    with serving(built.out) as origin:
        page = visit(f"{origin}play/practice/#series=classic")
        cards_on(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    cards_on(page)
    cards = next_cards(page, lambda: page.get_by_label("Puzzle").select_option("dots"))
    page.goto(link_to_board(page).replace(BASE_URL, origin))
    expect_board(page, cards)


def test_practice_comes_from_no_seed_and_is_not_made_again(site):
    site.edit("play = false", "")
    site.build()
    stock = site.out / "assets/practice/classic.js"
    before = (stock.read_bytes(), stock.stat().st_mtime_ns)
    site.edit('seed = "s"', 'seed = "another"')
    site.build(date="2026-12-11")
    assert (stock.read_bytes(), stock.stat().st_mtime_ns) == before


def test_a_selection_that_outlasts_one_board_shows_nothing_of_the_next(visit, built):
    page = visit(practice(built))
    cards_on(page)
    page.keyboard.press("ControlOrMeta+a")
    next_cards(page, lambda: page.keyboard.press("PageDown"))
    assert is_blank(page, page.locator("[data-answer]").first)
    expect_state(page, "playing")


def test_the_way_back_from_the_rules_leads_to_the_same_practice_board(visit, built):
    page = visit(practice(built, "series=junior&level=2"))
    cards = cards_on(page)
    page.get_by_role("link", name="How to play").click()
    page.get_by_role("link", name="Back to the puzzle").last.click()
    page.wait_for_url("**/practice/**")
    assert cards_on(page) == cards


def test_after_the_menus_and_the_clock_the_keys_still_play(visit, built):
    page = visit(practice(built, "series=classic&level=2"))
    cards_on(page)
    page.get_by_label("Level").focus()
    next_cards(page, lambda: page.keyboard.press("PageDown"))
    assert page.url.endswith("level=2")
    page.get_by_role("checkbox").click()
    page.keyboard.press("d")
    expect(page.locator("[aria-pressed=true] b")).to_have_text("D")


def test_on_a_sideways_phone_the_finish_is_clear_of_the_board(visit, built):
    page = visit(practice(built, "series=junior"), size=(740, 360))
    for group in true_sets("junior", cards_on(page)):
        pick(page, group, "keyboard")
    assert shared(page).startswith("Daily: Junior")
    board = page.locator(".board").bounding_box()
    assert page.locator(".finish").bounding_box()["x"] > board["x"] + board["width"]
