"""What an author may write, and where a book's teaching stands."""

import re

import pypdfium2
from PIL import ImageStat

from tests.paper.books import HEAD, JUNIOR, TEXT
from tests.paper.reading import text_of

CHAPTER = """# Solving

See [our site](https://example.org/a).[^n] It costs $5 or $6.

> [!TIP]
> Count first.

| Level | Pairs |
| --- | --: |
| Gentle | 9 |

```setpress
1111 1112 1113 1121 1131 2222
```

[^n]: A note at the foot.
"""


def pages_of(pdf):
    return [text_of(page) for page in pdf]


def test_a_chapter_has_a_link_a_tip_a_table_a_footnote_and_a_puzzle_whose_answer_is_at_the_back(book):
    pages = pages_of(book.make(HEAD + TEXT + JUNIOR, CHAPTER))
    chapter = next(text for text in pages if "Count first." in text)
    for part in (
        "our site (",
        "example.",
        "Level Pairs Gentle 9",
        "Try it 1. Find both sets.",
        "A note at the foot.",
    ):
        assert part in chapter
    assert "TIP" not in chapter
    (answer,) = [index for index, text in enumerate(pages) if "Try it 1. A B C · A D E" in text]
    assert answer > max(index for index, text in enumerate(pages) if "Answers: page" in text)
    assert "mathematics" not in book.result.stderr


def test_all_of_a_texts_faults_are_told_at_once(book):
    text = (
        "~~a~~\n\n![](gone.png) `cards:1114`\n\n---\n\nSo.[^x]\n\n```setpress\nsets: 2\n1111 1112 1113\n```"
    )
    assert re.findall(r"line (\d+):", book.error(HEAD + TEXT, text)) == ["1", "3", "3", "5", "7", "9"]


def test_mathematics_gets_a_notice(book):
    book.make(HEAD + TEXT, r"In $\mathbb{F}_2^6$.")
    assert r"line 1: a book doesn't typeset mathematics, so $\mathbb{F}_2^6$" in book.result.stderr


def test_sections_place_the_rules_and_the_method_and_a_log_of_times_comes_last(book):
    teaching = f'[[section]]\nrules = "junior"\n{TEXT}[[section]]\nsolving = "junior"\n'
    toml = f"time_log = true\n{HEAD}{teaching}{JUNIOR}"
    pages = pages_of(book.make(toml, "My own chapter."))
    parts = ["These are sets", "My own chapter.", "Why there can be no other", "Answers: page"]
    found = [[index for index, text in enumerate(pages) if part in text] for part in parts]
    assert [len(each) for each in found[:3]] == [1, 1, 1]
    assert found == sorted(found)
    assert "Count one two three" in pages[found[0][0]]
    assert "Your times" in pages[-1]
    assert "no puzzle of proset" in book.error(toml.replace('rules = "junior"', 'rules = "proset"'), "x")


def test_a_black_books_sample_is_black_and_a_translated_one_is_to_be_declared(book):
    book.make(f'kdp = "white"\n{HEAD}{JUNIOR}[cover]\ncolour = "#333333"\n')
    assert "translated by an AI" not in book.result.stderr
    (cover,) = pypdfium2.PdfDocument(book.file.with_name("book-cover.pdf").read_bytes())
    assert "count, border and shape" in text_of(cover)
    picture = cover.render().to_pil().convert("HSV")
    sample = picture.crop((0, picture.height // 4, picture.width * 2 // 5, picture.height * 3 // 4))
    assert ImageStat.Stat(sample.getchannel("S")).mean[0] < 4
    book.make(f'kdp = "white"\nlanguage = "fr"\n{HEAD}{JUNIOR}')
    assert "translated by an AI" in book.result.stderr


def test_a_table_loses_no_cell_and_never_overprints(book):
    assert "line 3: this row has more cells" in book.error(HEAD + TEXT, "| a | b |\n| - | - |\n| 1 | 2 | 3 |")
    wide = "| n " * 6 + "|\n" + "| - " * 6 + "|\n" + "| 70,724,320,184,700 " * 6 + "|"
    assert "too wide for the page" in book.error(HEAD + TEXT, wide)
    long = "| n | about |\n| - | - |\n" + f"| 70,724,320,184,700 | {'many words ' * 20}|\n" * 20
    assert " ".join(pages_of(book.make(HEAD + TEXT, long))).count("70,724,320,184,700") == 20
