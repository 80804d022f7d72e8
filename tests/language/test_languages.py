"""The shipped languages, against forms that are written out in forms.toml."""

import re
import tomllib
from datetime import date
from pathlib import Path

import markdown
import pypdfium2
import pytest

from generator.games import game_named
from generator.theme.keys import flattened
from generator.theme.theme import load_theme
from tests.paper.reading import make, read_cards, text_of
from tests.support import BASE_URL, HEAD, ROOT, THREE_GAMES, Site, refused, run

FORMS = tomllib.loads(Path(__file__).with_name("forms.toml").read_text("utf-8"))
ENGLISH = {key: text for key, text in flattened(load_theme().data) if key.startswith(("words.", "cards."))}

every_language = pytest.mark.parametrize("language", FORMS)


def shipped(language):
    return dict(
        flattened(tomllib.loads((ROOT / f"themes/default/languages/{language}.toml").read_text("utf-8")))
    )


def spelled(language, one, two, count, choices):
    """A pattern with one of each of its alternatives, or none where the choice is."""
    words = (one if count == 1 else two).split(" ")
    words[0] = [None, words[0], words[0], *FORMS[language]["more"]][count]
    picks = iter(choices)
    chosen = [[*word.split("/"), ""][next(picks)] if "/" in word else word for word in words]
    return " ".join(filter(None, chosen)).replace("\xa0", " ")


def test_each_file_is_tested():
    assert load_theme().languages().keys() == FORMS.keys()


def forms_of(phrase):
    return phrase if isinstance(phrase, dict) else {"other": phrase}


@every_language
def test_a_language_has_every_key_and_placeholder(language):
    keys = shipped(language)
    assert ENGLISH.keys() - keys.keys() == {"words.list.separator", "words.list.last"}  # from CLDR
    for key in ENGLISH.keys() & keys.keys():
        english = forms_of(ENGLISH[key])
        for name, text in forms_of(keys[key]).items():
            wanted = set(re.findall(r"{\w+}", str(english.get(name, english["other"]))))
            may_lack = set() if name == "other" else {"{n}", "{value}"}  # a small number may be spelled out
            assert wanted - may_lack <= set(re.findall(r"{\w+}", str(text))), (key, name)


@every_language
@pytest.mark.parametrize("mono", [False, True])
def test_every_cards_words_agree(language, mono):
    theme, forms = load_theme(language=language), FORMS[language]

    def described(game, card):
        return theme.sentences(game, mono).describe(card).replace("\xa0", " ")

    for card in (game := game_named("set")).deck.cards:
        count, colour, fill, shape = (int(digit) - 1 for digit in card)
        words = spelled(language, *forms["shapes"][shape], count + 1, [-1 if mono else colour, fill])
        assert described(game, card) == (f"{words} {forms['borders'][colour]}" if mono else words)
    for card in (game := game_named("quads")).deck.cards:
        count, colour, shape = (int(digit) - 1 for digit in card)
        two = " ".join(word.split("|")[shape * ("|" in word)] for word in forms["two_quads"].split(" "))
        choices = [-1, colour] if mono else [colour, -1]
        assert described(game, card) == spelled(language, forms["one_quad"][shape], two, count + 1, choices)
    assert mono or described(game_named("proset", 9), "123456789") == forms["dots"]


@every_language
def test_every_reason_reads_as_written(language):
    theme = load_theme(language=language)
    for case, expected in FORMS[language]["reasons"].items():
        name, *cards = case.removeprefix("mono ").split()
        game = game_named(name)
        words = theme.sentences(game, case.startswith("mono")).explain(game.rule.reasons(cards), range(4))
        assert " ".join(words.split()) == expected


def test_dates_plurals_and_the_week_follow_cldr():
    polish, first = load_theme(language="pl").wording, date(2026, 12, 1)
    assert [polish.date(first, style) for style in ("short", "month")] == ["1 grudnia 2026", "grudzień 2026"]
    assert [polish.say("table.score", n) for n in (1, 2, 5, 22)] == ["1 set", "2 sety", "5 setów", "22 sety"]
    assert [load_theme(language=tag).first_weekday for tag in ("fr", "fr-CA")] == [0, 6]


def test_a_themes_wording_and_dates_win_but_not_its_language(site):
    months = ", ".join(f'"M{n}"' for n in range(1, 13))
    own = f'language = "de"\n[dates]\nmonths = [{months}]\n[words.why]\nsame = "{{attribute}} = {{value}}"'
    site.write("themes/t/theme.toml", own)
    site.edit("ahead", 'language = "pl"\ntheme = "t"\nahead')
    site.build()
    page = site.read("classic/index.html")
    assert all(text in page for text in ('lang="pl"', "czwartek, 10 M12 2026", "<caption>M12 2026", "Znajdź"))
    solved = run("solve", "--theme", site.root / "themes/t", stdin="1111 1112 1113").stdout
    assert "Anzahl = ein; Farbe = rot" in solved


@pytest.mark.long
def test_no_english_is_left_in_a_site_a_book_or_a_solution(tmp_path):
    site = Site(
        tmp_path, f'language = "pl"\nbase_url = "{BASE_URL}"\n{HEAD}{THREE_GAMES}[series.s]\nkind = "sort"'
    )
    site.write("content/pages/p.md", "Tekst[^1] `cards:1111`\n\n[^1]: Przypis")
    site.build()
    texts = [
        file.read_text("utf-8") for file in site.out.rglob("*") if file.suffix in (".html", ".xml", ".js")
    ]
    book = 'title = "T"\nauthor = "A"\nseed = "s"\nlanguage = "pl"\n'
    book += 'hints = true\nkey = "reasons"\n[[section]]\ncount = 1'
    run("book", site.write("b.toml", book))
    run("booklet", "-o", tmp_path / "w.pdf", "--worksheet", "--count", 1, "--language", "pl")
    site.run("export", "classic", "-o", tmp_path)
    texts += [text_of(page) for file in tmp_path.glob("*.pdf") for page in pypdfium2.PdfDocument(file)]
    texts += [
        run("solve", "--language", "pl", stdin=cards).stdout for cards in ("1111 1112", "1111 1112 1113")
    ]
    block = "```setpress\n1111 1112 1113\n```"
    texts.append(
        markdown.markdown(block, extensions=["setpress"], extension_configs={"setpress": {"language": "pl"}})
    )
    phrases = {
        part.strip()
        for text in ENGLISH.values()
        for part in re.findall(r"(?:[A-Za-z]+ ){2,}[a-z]+", str(text))
    }
    everything = "\n".join(texts)
    assert len(phrases) > 150
    assert [
        phrase for phrase in [*phrases, "Jump back", "December", "Thursday"] if phrase in everything
    ] == []
    assert "Zeigen" not in everything


def test_check_lists_what_a_translation_lacks_and_a_colour_without_its_name(site):
    own = (
        'language = "he"\n[words.answers]\nshow = "הצג"\n[colours.cards]\nshapes = ["red", "green", "purple"]'
    )
    site.write("themes/t/theme.toml", own)
    lacking, colours = [
        line for line in site.run("check", "--theme", "t").stderr.splitlines() if "theme.toml" in line
    ]
    assert "words.answers.help" in lacking and "words.answers.show," not in lacking
    assert "Set cards.colours too" in colours
    assert "theme.toml" not in site.run("check", "--language", "fr").stderr


def test_a_language_that_nobody_has_worded_is_refused():
    assert "Use en, de, es, fr or pl" in refused("deal", "--language", "it")


def test_right_to_left_leaves_printed_cards_in_the_order_of_their_letters(site):
    site.write("themes/t/theme.toml", 'language = "he"')
    args = ["--theme", site.root / "themes/t", "--count", 1, "--game", "junior"]
    page = make("booklet", site.root / "b.pdf", *args)[3]
    assert [letter for letter, _ in read_cards(page, game_named("junior"))] == list("ABCDEFGHI")
