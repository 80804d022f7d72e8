"""A book to work on."""

import json

import pypdfium2

from tests.support import refused, run, tree

HEAD = 'title = "Train"\nseed = "hush-hush"\npaper = "6x9"\n'
JUNIOR = '[[section]]\ntitle = "Warm"\ngame = "junior"\ncount = 3\n'
SORT = '[[section]]\nkind = "sort"\ncount = 2\n'
TEXT = '[[section]]\ntext = "text.md"\n'


class Book:
    def __init__(self, folder, name="book"):
        self.folder, self.file = folder, folder / f"{name}.toml"

    def make(self, toml, text=None, *, force=False):
        self._write(toml, text)
        self.result = run("book", self.file, *(["--force"] if force else []))
        return self.pdf()

    def error(self, toml, text=None):
        self._write(toml, text)
        before = tree(self.folder)
        message = refused("book", self.file)
        assert tree(self.folder) == before
        return message

    def pdf(self, ending=""):
        return pypdfium2.PdfDocument((self.folder / f"{self.file.stem}{ending}.pdf").read_bytes())

    def ledger(self):
        return list(map(json.loads, self.file.with_suffix(".jsonl").read_text().splitlines()))

    def boards(self):
        return [line["cards"] for line in self.ledger()]

    def _write(self, toml, text):
        self.file.write_text(toml, "utf-8")
        if text is not None:
            (self.folder / "text.md").write_text(text, "utf-8")
