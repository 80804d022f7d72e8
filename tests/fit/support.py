"""One property of every page that has a board, in any engine: nothing covers a card, or is cut off.

A page here is anything with `evaluate(script, argument)`, as Playwright's has.
"""

from itertools import combinations, islice
from pathlib import Path

from tests.support import TODAY, TRUE_RULES, Site, obeys, true_sets

LANGUAGES = ["en", "fr", "de", "es", "pl"]
SERIES = {
    "set": "",
    "junior": 'game = "junior"',
    "proset": 'game = "proset"\ndots = 9',
    "superset": 'game = "superset"',
    "quads": 'game = "quads"',
    "sort": 'kind = "sort"',
    "complete": 'game = "superset"\nkind = "complete"',
}
DECKS = {"set": "set", "junior": "junior", "proset": "proset-9", "superset": "superset", "quads": "quads"}

_MODULE = Path(__file__).with_name("faults.mjs").read_text("utf-8")
_FAULTS = f"() => {{ {_MODULE.replace('export ', '')}; return faults(); }}"
_CARDS = "() => [...document.querySelectorAll('.board [data-card]')].map(card => card.dataset.card)"
# Gives what the status says after each pick.
_PICK = """groups => groups.map(group => {
    const press = selector => document.querySelector(selector)?.click();
    press(".clear");
    press(".buzzer[data-status=ready]");
    for (const position of group) press(`.board > :nth-child(${position + 1})`);
    return document.querySelector(".status").textContent;
})"""
_MISSES_TO_TRY = 20


def site_in(language, folder):
    head = f'title = "Daily Sets"\nseed = "s"\nstart = {TODAY}\nahead = 0\nlanguage = "{language}"\n'
    site = Site(folder, head + "".join(f"[series.{name}]\n{keys}\n" for name, keys in SERIES.items()))
    site.build()
    return site


def faults(page):
    return page.evaluate(_FAULTS, None)


def pick(page, *groups):
    return page.evaluate(_PICK, [list(group) for group in groups])


def wordiest_miss(page, game, given=()):
    """Of some wrong picks, the one that has the longest reason."""
    cards = page.evaluate(_CARDS, None)
    groups = combinations(range(len(cards)), TRUE_RULES[game].size or 3)
    picks = (group for group in groups if group[: len(given)] == tuple(given))
    misses = (group for group in picks if not obeys(game, [cards[position] for position in group]))
    tried = list(islice(misses, _MISSES_TO_TRY))
    reasons = pick(page, *tried)
    return tried[reasons.index(max(reasons, key=len))]


def take_a_set(page, game):
    pick(page, true_sets(game, page.evaluate(_CARDS, None))[0])
