"""Playing a whole deck."""

from tests.browser.support import pick
from tests.support import true_sets


def table_of(page):
    return page.locator(".board > *").evaluate_all("all => all.map(place => place.dataset.card)")


def find_set(page, game):
    table = table_of(page)
    places = [position for position, card in enumerate(table) if card]
    return [places[index] for index in true_sets(game, [table[at] for at in places])[0]]


def is_over(page):
    return page.locator(".board").get_attribute("data-state") == "solved"


def cards_on(page):
    return list(filter(None, table_of(page)))


def take(page, game, sets=1):
    for _ in range(sets):
        pick(page, find_set(page, game), "keyboard")


def play_out(page, game):
    while not is_over(page):
        take(page, game)
