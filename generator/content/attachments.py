"""Which page, note or day a file in the content folder belongs to."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.content.dates import read_date
from generator.content.document import Document
from generator.errors import SetpressError
from generator.files import web_name

# What comes before an address: in a link, a wiki link, a reference, an attribute, a `srcset` or a style.
_OPENING = re.compile(r"""(?:\]\(|\[\[|\]:|=|,|url\()\s*[<"'\[]*(?:\{\w+\}/?)?""")
_EXTENSION = re.compile(r"\.\w+")
_LONGEST_ADDRESS = 300
_YEAR_FIRST = re.compile(r"\d{4}[-_. ]?\d\d[-_. ]?\d\d")


def belonging_to(files: Collection[Path], documents: Collection[Document]) -> set[Path]:
    """The files that these documents link to, and those in a folder that one of them is the index of."""
    folders = {document.path.parent for document in documents if document.path.stem.lower() == "index"}
    return linked(files, documents) | {file for file in files if folders.intersection(file.parents)}


def linked(files: Collection[Path], documents: Iterable[Document]) -> set[Path]:
    """The files that these documents refer to, in Markdown or in HTML."""
    by_name = {posixpath.normpath(web_name(file)).casefold(): file for file in files}
    suffixes = {file.suffix.casefold() for file in files}
    names = (name for document in (documents if files else ()) for name in _addresses(document, suffixes))
    return {by_name[name] for name in names if name in by_name}


def named_day(name: Path) -> date | None:
    """The date in a file's name, or else in a folder's above it."""
    for part in (name.stem, *reversed(name.parent.parts)):
        with suppress(SetpressError):
            return read_date(found[0] if (found := _YEAR_FIRST.search(part)) else part)
    return None


def _addresses(document: Document, suffixes: Collection[str]) -> Iterator[str]:
    """Everything that could be the path of such a file. Names may hold spaces and brackets, so ends vary."""
    folder = PurePosixPath(web_name(document.path.parent).casefold())
    whole = "=".join([document.body, *(field.text for field in document.others)])
    text = unicodedata.normalize("NFC", unquote(html.unescape(whole))).casefold()
    for opening in _OPENING.finditer(text):
        start = opening.end()
        for end in _EXTENSION.finditer(text, start, start + _LONGEST_ADDRESS):
            if end[0] in suffixes:
                name = text[start : end.end()].replace("\\", "")
                # One from the top of the site could start at any folder above.
                tops = [folder, *folder.parents] if name.startswith("/") else [folder]
                yield from (posixpath.normpath(top / name.lstrip("/")) for top in tops)
