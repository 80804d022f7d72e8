"""Rules that teach."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, pick
from tests.browser.tables import find_set, table_of
from tests.support import HEAD, TODAY, Site, obeys, tags

SERIES = """[series.find]
[series.sort]
kind = "sort"
[series.pairs]
game = "superset"
cards = 5
sets = 1"""


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("school"), HEAD + SERIES)
    # A and C have the same partner as B and D, which is 3333.
    site.write(f"content/days/pairs/{TODAY}.md", "cards: 1111 1112 2222 2221 1321")
    site.build()
    return site


def example_in(html):
    rule = re.search('<div class="example .*?</details>', html, re.DOTALL)[0]
    return [attributes["aria-label"] for _, attributes in tags(rule) if attributes.get("class") == "card"]


def drawings(locator):
    return locator.locator(".face").evaluate_all("all => all.map(face => face.innerHTML)")


def test_the_example_differs_in_everything_changes_from_day_to_day_and_is_never_an_answer(site):
    site.edit("[series.classic]", '[series.classic]\ngame = "junior"\ncards = 12\nsets = 12')
    site.edit("ahead = 2", "ahead = 60")
    site.build()
    examples = set()
    for page in site.out.glob("classic/*/index.html"):
        html = page.read_text("utf-8")
        example = example_in(html)
        words = [[word.removesuffix("s").replace("flie", "fly") for word in name.split()] for name in example]
        assert [len(set(values)) for values in zip(*words, strict=True)] == [3, 3, 1, 3]
        assert not all(f': {name}"' in html for name in example)
        examples.add(frozenset(example))
    assert len(examples) > 5


def test_the_rules_of_quads_say_in_colour_that_fill_follows_it(visit, school):
    page = visit((school.out / "play/rules/quads/index.html").as_uri())
    expect(page.get_by_text("Fill just follows colour")).to_be_visible()
    page.goto(f"{page.url}?palette=mono")
    expect(page.get_by_text("Fill just follows colour")).to_be_hidden()


@pytest.mark.parametrize(("series", "goal"), [("sort", "To sort a board"), ("find", "Find them all")])
def test_the_rules_give_the_goal_of_the_puzzle_that_they_were_opened_from(visit, school, series, goal):
    page = visit((school.out / series / "index.html").as_uri())
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".goal:visible")).to_contain_text([goal])
    expect(page.locator(".goal:visible")).to_have_count(1)


def test_supersets_lesson_moves_its_answer_about_and_draws_each_pair_with_the_partner(visit, school):
    page = visit((school.out / "play/rules/superset/index.html").as_uri())
    answers = []
    for step in page.locator(".step").all():
        cards = step.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")
        answers += [at for at in range(3, len(cards)) if obeys("superset", [*cards[:3], cards[at]])]
        expect(step.locator(".because")).to_be_hidden()
        pick(step, answers[-1:])
        expect(step.locator(".row .card:visible")).to_have_count(6)
        expect(step.locator(".absent:visible")).to_have_count(2)
        expect(step.locator(".why")).to_contain_text("have the same partner as")
        if len(answers) < 3:
            step.get_by_text("Next").press("Enter")
    assert len(set(answers)) == 3


def test_a_superset_that_is_found_is_drawn_as_two_pairs_around_their_partner(visit, school):
    page = visit((school.out / f"pairs/{TODAY}/index.html").as_uri())
    assert page.locator(".absent:not(.rule *)").count() == 0
    a, b, c, d, _ = drawings(page.locator(".board"))
    pick(page, range(4))
    *first, partner, third, fourth = drawings(page.locator(".found"))
    assert [*first, third, fourth] == [a, c, b, d]
    assert re.search(r'class="shape3"[^>]*>(<use [^>]*></use>){3}</g>', partner)  # three blue solid symbols
    assert_accessible(page)


def test_so_is_one_that_is_taken_from_a_whole_deck(visit, school):
    page = visit(f"{(school.out / 'play/solitaire/index.html').as_uri()}#level=superset&deal=a")
    group = find_set(page, "superset")
    on_table = dict(zip(drawings(page.locator(".board")), filter(None, table_of(page)), strict=True))
    pick(page, group)
    one, two, _, three, four = (on_table.get(each) for each in drawings(page.locator(".status")))
    assert page.locator(".status .card:nth-child(3).absent").is_visible()
    assert [(int(a) + int(b)) % 3 for a, b in zip(one, two, strict=True)] == [
        (int(a) + int(b)) % 3 for a, b in zip(three, four, strict=True)
    ]
