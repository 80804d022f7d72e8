"""Pages in other languages."""

import pytest

from tests.browser.support import misses, pick, solve, status
from tests.support import HEAD, TODAY, Site, as_letters

# Pairs of controls or lines of text that lie over each other, and any that run out of their own box.
FAULTS = """() => {
    const all = `.masthead > :not(.skip), .bar > *, .help, .secret, .answers summary, .figures > *,
        .report > :not(.unseen), .buzzer, .board`;
    const parts = [...document.querySelectorAll(all)].filter(part => part.checkVisibility())
        .filter(part => !part.matches(".resting, .done .status"));
    const boxes = parts.map(part => part.getBoundingClientRect());
    const reaches = (a, b) => a.right > b.left + 1 && a.bottom > b.top + 1;
    const covers = at => boxes.slice(0, at).some(box => reaches(box, boxes[at]) && reaches(boxes[at], box));
    const spills = part => !part.matches(".tabs, .board") && part.scrollWidth > part.clientWidth + 1;
    return [
        ...parts.filter((part, at) => spills(part) || covers(at)).map(part => part.outerHTML.slice(0, 90)),
        ...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []),
    ];
}"""
POLISH = {"Został jeden.", "Zostały 2.", "Zostały 3.", "Zostały 4.", "Zostało 5."}


@pytest.mark.parametrize("language", ["fr", "de", "es", "pl"])
@pytest.mark.long
def test_nothing_overlaps_on_the_narrowest_phone(visit, tmp_path, language):
    site = Site(
        tmp_path, f'language = "{language}"\n{HEAD.replace("Daily", "Rätsel des Tages")}[series.classic]'
    )
    site.build()
    page = visit("about:blank", size=(320, 568))
    for path in (
        "play/together/index.html#level=proset&players=4",
        "play/solitaire/index.html",
        "classic/index.html",
    ):
        page.goto(f"{site.out.as_uri()}/{path}")
        assert page.evaluate(FAULTS) == [], path
    pick(page, misses(site.puzzle())[0], "keyboard")
    assert "{" not in status(page)
    endings = set()
    for group in site.puzzle()["sets"][:5]:
        pick(page, group, "keyboard")
        endings.add(status(page).partition(". ")[2])
    assert language != "pl" or endings == POLISH
    solve(page, site.puzzle(), "keyboard")
    assert page.evaluate(FAULTS) == []


def test_right_to_left_turns_the_page_but_not_the_cards(visit, site):
    site.write("themes/t/theme.toml", 'language = "he"\n[words.answers]\nshow = "הצג"')
    site.build("--theme", "t")
    page = visit((site.out / f"classic/{TODAY}/index.html").as_uri(), size=(1280, 720))
    first, second, answers = (
        page.locator(part).bounding_box()
        for part in ("[data-card] >> nth=0", "[data-card] >> nth=1", ".answers")
    )
    assert answers["x"] < first["x"] < second["x"]
    page.get_by_label("Show set 1").click()
    shown = page.locator(".shown:visible")
    assert shown.inner_text() == as_letters(site.puzzle()["sets"][0])
    assert shown.bounding_box() == pytest.approx(page.locator(".secret").first.bounding_box(), abs=1)
