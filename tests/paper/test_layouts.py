"""A theme's own layouts may import any name that a released layout defined."""

import re

from generator.theme.theme import load_theme
from tests.compatibility.support import copy_default_theme
from tests.paper.books import HEAD, JUNIOR, TEXT
from tests.paper.reading import text_of

DEFINITION = re.compile(r"^#let (?:\((?P<several>[^)]*)\)|(?P<one>[\w-]+))", re.MULTILINE)


def test_a_books_layouts_still_have_every_name_that_they_were_released_with(book, tmp_path):
    released = copy_default_theme("1.1.0", tmp_path / "released") / "print"
    present = load_theme().files("print")
    own = book.folder / "themes/mine/print"
    own.mkdir(parents=True)
    for layout in released.glob("*.typ"):
        names = [found["several"] or found["one"] for found in DEFINITION.finditer(layout.read_text("utf-8"))]
        using_each = f"\n#let released-names = ({', '.join(names)})\n"
        (own / layout.name).write_text(present[layout.name].read_text("utf-8") + using_each, "utf-8")
    settings = 'theme = "mine"\nkdp = "white"\n'
    book.make(f'{settings}{HEAD}[cover]\nstyle = "plain"\n{TEXT}{JUNIOR}', "Hello.")
    assert "Train" in text_of(book.pdf("-cover")[0])
