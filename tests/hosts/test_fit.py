"""A sample of tests/fit/, in Firefox and WebKit."""

from types import SimpleNamespace

import pytest

from tests.fit.support import DECKS, faults, pick, site_in, wordiest_miss

SIZES = [(320, 568), (390, 664), (667, 375)]
SAMPLE = [("fr", "quads"), ("de", "superset"), ("pl", "proset")]


@pytest.fixture(scope="module")
def sites(built):
    return {language: site_in(language, built.out / language) for language, _ in SAMPLE}


@pytest.fixture
def page(screen):
    def evaluate(script, argument):
        return screen.driver.execute_script(f"return ({script})(arguments[0])", argument)

    return SimpleNamespace(evaluate=evaluate)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("language", "game"), SAMPLE)
def test_a_puzzle_and_a_whole_deck_fit(screen, page, sites, language, game, size):
    screen.show(f"{language}/site/{game}/", size)
    pick(page, wordiest_miss(page, game))
    assert faults(page) == []
    pick(page, *sites[language].puzzle(game)["sets"])
    assert screen.all("[data-state=solved]")
    assert faults(page) == []

    screen.show(f"{language}/site/play/solitaire/#level={DECKS[game]}&deal=a", size)
    screen.resize(size)
    pick(page, wordiest_miss(page, game))
    assert faults(page) == []
