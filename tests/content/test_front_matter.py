"""Front matter as other generators' users write it."""

import re
from html import unescape

import pytest

from tests.support import FIVE_CARDS, TODAY

TITLES = {
    "---\ntitle: Club\nsubtitle: Tuesdays\n---": "Club",
    "---\ntitle: Club\nmenu:\n  main:\n    title: Join\n---": "Club",
    '---\ntitle: "Club" # in the tab\n# a comment\ntags: [a, b]\n---': "Club",
    '+++\ntitle = "Club"\n\n[extra]\ntoc = true\ntitle = "No"\n+++': "Club",
    "Date: 2026-01-02\nTitle: Club\n": "Club",
    '{\n"title": "Club",\n"weight": 2\n}': "Club",
    "---\nsummary: not: YAML\n'title': >-\n  The\n  Club\nnotes: |\n  ---\n  title: No\n---": "The Club",
    "---\ntitle: Sets: a primer #1\n# a comment\n---": "Sets: a primer #1",
    '---\ntitle: \'Tis "Set" time\n---': '\'Tis "Set" time',
    '---\ntitle: "Caf\\u00e9"\n---': "Café",
    "---\ntitle: no\n---": "no",
    "# The *best* `club` &amp; [more](#top) {#club}": "The best club & more",
}


def test_each_page_gets_its_title_and_other_keys_earn_one_line(site):
    for number, head in enumerate(TITLES):
        site.write(f"content/pages/{number}.md", f"{head}\nBody")
    (notice,) = [line for line in site.build().stderr.splitlines() if "content/pages" in line]
    assert "'subtitle'" in notice and "'date'" in notice
    pages = [site.read(f"{number}/index.html") for number in range(len(TITLES))]
    assert [unescape(re.search("<title>(.*) · Daily", page)[1]) for page in pages] == list(TITLES.values())
    assert all(re.search(r"</h1>\s*<p>Body</p>", page) for page in pages)


@pytest.mark.parametrize(
    "head",
    [
        "+++\ncards = [1111, 1112, 1113, 2111, 3111]\n[extra]\ncard = 1\n+++",
        "---\ncards: |\n  1111 1112 1113\n  2111 3111\nlayout: post\n---",
        "---\ntitle: T\n  cards: 1111 1112 1113 2111 3111\n---",
    ],
)
def test_a_pin_is_read_in_each_form(site, head):
    site.edit("[series.classic]", "[series.classic]\ncards = 5\nsets = 2")
    site.write(f"content/days/classic/{TODAY}.md", head)
    site.build()
    assert site.puzzle()["cards"] == FIVE_CARDS


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("---\ncrads: 1111\n---", "Did you mean 'cards'?"),
        ("---\nextra:\n  cards: 1111 1112\n---", "left margin"),
        ("Cards: all of these are old friends.", "two lines of '---' above it"),
    ],
)
def test_what_might_be_a_pin_is_never_ignored(site, note, expected):
    site.write(f"content/days/classic/{TODAY}.md", note)
    assert expected in site.error()


def test_empty_front_matter_keeps_a_sentence_as_prose(site):
    site.write(f"content/days/classic/{TODAY}.md", "---\n---\nCards: all of these are old friends.")
    site.build()
    assert "<p>Cards: all of these" in site.read("index.html")
