import json
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from generator.games import game_named
from tests.browser.support import (
    PHONE,
    assert_accessible,
    expect_state,
    pick,
    small_targets,
    solve,
    spoken,
    status,
)
from tests.browser.tables import cards_on, find_set, is_over, play_out, table_of
from tests.serving import serving
from tests.support import TODAY, dealt, obeys

pytestmark = pytest.mark.long

TABLET = (1024, 768)


@pytest.mark.parametrize("means", ["touch", "keyboard"])
@pytest.mark.parametrize("level", ["junior", "set", "proset-6"])
def test_a_whole_deck_plays_to_its_end_and_sets_a_best_time(visit, url, built, level, means):
    top = url if means == "touch" else f"{built.out.as_uri()}/"
    page = visit(
        f"{top}play/solitaire/index.html#level={level}&deal=a",
        has_touch=True,
        size=PHONE,
    )
    assert_accessible(page)
    assert small_targets(page) == []
    while not is_over(page):
        pick(page, find_set(page, level.partition("-")[0]), means)
    assert_accessible(page)
    page.locator(".finish").get_by_role("button", name="New deal").click()
    expect_state(page, "playing")
    page.reload()
    expect(page.locator(f"[data-best={level}]")).to_have_text(re.compile(r"\d:\d\d"))


@pytest.mark.parametrize("means", ["touch", "keyboard"])
def test_three_players_with_a_wrong_call_and_a_late_one(visit, url, means):
    page = visit(
        f"{url}play/together/",
        has_touch=True,
        size=TABLET,
    )
    buzzers = [page.get_by_role("button", name=f"Player {n}") for n in (1, 2, 3)]

    def buzz(player):
        buzzers[player].tap(force=True) if means == "touch" else page.keyboard.press("10z"[player])

    def statuses():
        return [buzzer.get_attribute("data-status") for buzzer in buzzers]

    page.locator("[name=players]").select_option("3")
    page.locator("[name=seconds]").select_option("60")
    assert_accessible(page)
    page.get_by_role("link", name="Junior Set").press("Enter")
    expect_state(page, "playing")
    table = table_of(page)
    buzz(0)
    pick(page, next(g for g in combinations(range(9), 3) if not obeys("set", [table[i] for i in g])), means)
    buzz(0)
    buzz(1)
    assert statuses() == ["silenced", "calling", "ready"]
    assert_accessible(page)
    page.clock.fast_forward(61_000)
    assert status(page) == "Time is up. Player 2 must wait."
    page.reload()
    assert statuses() == ["silenced", "silenced", "ready"]
    sets = 0
    while not is_over(page):
        buzz(0 if sets == 1 else 2)
        pick(page, find_set(page, "junior"), means)
        sets += 1
    assert page.locator(".result").inner_text() == f"Player 3 wins with {sets - 1} sets."
    assert_accessible(page)


def test_a_game_with_a_hint_sets_no_best_time(visit, url):
    page = visit(f"{url}play/solitaire/#level=proset-4&deal=a")
    page.keyboard.press("?")
    play_out(page, "proset")
    assert status(page).endswith("with 1 hint.")
    expect(page.locator("[data-best=proset-4]")).to_have_text("–")


def test_a_link_replays_its_deal_in_every_release_and_a_game_survives_a_reload(visit, url):
    page = visit(f"{url}play/solitaire/#level=proset-4&deal=k3f9")
    first = table_of(page)
    assert first == ["34", "234", "13", "24", "14"]
    pick(page, find_set(page, "proset"))
    page.clock.fast_forward(60_000)
    later = table_of(page)
    page.reload()
    assert table_of(page) == later != first
    expect(page.locator(".timer")).to_have_text(re.compile("^1:"))
    assert table_of(visit(page.get_by_label("Link to this deal").input_value())) == first


def test_hints_lead_to_a_set_and_a_pause_hides_the_cards_and_stops_the_clock(visit, url):
    page = visit(f"{url}play/solitaire/#level=set&deal=a", before='Storage.prototype.getItem = () => "[1"')
    for _ in range(3):
        page.keyboard.press("?")
    needed = status(page).partition("make a set with ")[2].removesuffix(".")
    cards = page.locator(".hinted").or_(page.locator(".board").get_by_label(needed))
    assert obeys("set", cards.evaluate_all("all => all.map(card => card.dataset.card)"))
    page.get_by_role("button", name="Pause").click()
    page.clock.fast_forward(600_000)
    expect(page.locator(".face:visible")).to_have_count(0)
    assert "A: " not in spoken(page)
    page.get_by_role("button", name="Resume").click()
    expect(page.locator(".face:visible")).to_have_count(len(cards_on(page)))
    expect(page.locator(".timer")).to_have_text(re.compile("^0:"))


@pytest.mark.parametrize("size", [TABLET, TABLET[::-1]])
def test_twenty_one_cards_fit_a_tablet_between_four_players(visit, url, built, size):
    page = visit("about:blank", size=size, service_workers="block")
    cap = dealt("--cards", 20, "--sets", 0, "--seed", 1)[0]["cards"]
    deck = json.dumps([*cap, min({"1111", "2222", "3333", "1123"}.difference(cap))])
    html = built.read("play/together/index.html").replace(
        json.dumps(game_named("set").deck.cards).replace(" ", ""), deck
    )
    page.route("**/together/", lambda route: route.fulfill(body=html, content_type="text/html"))
    for seed in range(40):
        page.goto(f"{url}play/together/#level=set&deal={seed}&players=4")
        page.reload()
        if len(cards_on(page)) == 21:
            break
    boxes = [part.bounding_box() for part in page.locator(".board [data-card], .buzzer").all()]
    assert len(boxes) == 25
    assert all(min(b["width"], b["height"]) >= 44 and b["y"] + b["height"] <= size[1] for b in boxes)
    assert boxes[20]["y"] + boxes[20]["height"] <= page.locator(".status").bounding_box()["y"]


def test_the_games_their_page_and_the_decks_rules_load_offline_after_one_visit(visit, built):
    with serving(built.out) as origin:
        page = visit(f"{origin}play/solitaire/")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.goto(f"{origin}play/")
    for name in ("Around one screen", "Projective Set, 8 dots"):
        page.get_by_role("link", name=name).click()
    expect(page.locator(".board [data-card]")).to_have_count(9)
    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_text("There are 8 dots").first).to_be_visible()


def test_a_finished_puzzle_links_to_the_games(visit, url, built):
    page = visit(f"{url}dots/{TODAY}/")
    solve(page, built.puzzle("dots"), "keyboard")
    page.get_by_role("link", name="Want more?").click()
    expect(page.locator(".game-name")).to_have_text("Projective Set")


def test_a_games_name_deals_its_usual_deck_and_an_unknown_one_is_said_to_be(visit, url):
    page = visit(f"{url}play/solitaire/#level=proset")
    expect(page.locator(".left")).to_have_text("56 to come")
    page.goto(f"{url}play/solitaire/#level=chess")
    expect(page.get_by_role("alert")).to_have_text("There is no game called “chess”.")


def test_copied_goes_with_its_deal(visit, url):
    page = visit(f"{url}play/solitaire/#level=set", permissions=["clipboard-write"])
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.get_by_role("button", name="New deal").first.click()
    expect(page.get_by_text("Copied.")).to_have_count(0)
