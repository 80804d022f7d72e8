"""Which page or note a file in the content folder belongs to."""

import html
import os
import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.content.document import Document
from generator.files import is_litter, web_name

_OWN_FOLDERS = ("pages", "days")  # of the content, where any sort of file may be meant for readers
_MEDIA = (
    *(".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"),
    *(".m4a", ".mov", ".mp3", ".mp4", ".ogg", ".wav", ".webm", ".pdf"),
)
_BEFORE_ADDRESS = re.compile(
    r"""
    (?: \]\( | \[\[ | \]: | = | , | url\(    # in a link, a reference, an attribute or a style
      | ^[\w-]+: )                           # or after a key
    \s* [<"'\[]*
    (?: \{\w+\}/? )?                         # Pelican's {static} and {attach}
    """,
    re.MULTILINE | re.VERBOSE,
)
_EXTENSION = re.compile(r"\.\w+")
_LONGEST_ADDRESS = 300


def belonging_to(files: Collection[Path], documents: Collection[Document]) -> set[Path]:
    """The files that these documents link to, and those in a folder that one of them is the index of."""
    folders = {document.path.parent for document in documents if document.path.stem.lower() == "index"}
    in_folders = {file for file in files if folders.intersection(file.parents)}
    return linked(files, documents) | in_folders


def linked(files: Collection[Path], documents: Iterable[Document]) -> set[Path]:
    """The files that these documents may refer to, in any generator's way.

    This errs toward too many, so it serves to hold files back, and never to publish them.
    """
    if not files:
        return set()
    by_name = {posixpath.normpath(web_name(file)).casefold(): file for file in files}
    suffixes = {file.suffix.casefold() for file in files}
    names = {name for document in documents for name in _possible_paths(document, suffixes)}
    return {by_name[name] for name in names if name in by_name}


def media_in(content: Path) -> dict[Path, str]:
    """The site path of each picture, sound, film or PDF outside `pages/` and `days/`."""
    media = []
    for top, folders, names in os.walk(content):
        left_out = _OWN_FOLDERS if Path(top) == content else ()
        folders[:] = [name for name in folders if name not in left_out and not is_litter(name)]
        media += [Path(top, name) for name in names if is_media(name)]
    files = sorted(file for file in media if file.is_file())
    return {file: f"assets/media/{web_name(file.relative_to(content))}" for file in files}


def may_be_published(name: str) -> bool:
    """Whether a build could ever publish this file. The `name` is its path within the content folder."""
    top, _, _rest = name.partition("/")
    return top in _OWN_FOLDERS or (top != ".." and is_media(name))


def is_media(name: str) -> bool:
    return name.lower().endswith(_MEDIA) and not is_litter(name)


def _possible_paths(document: Document, suffixes: Collection[str]) -> Iterator[str]:
    """Where each possible address in a document could lead."""
    folder = PurePosixPath(web_name(document.path.parent).casefold())
    for address in _possible_addresses(document, suffixes):
        # An address from the top of the site could start at any folder above.
        tops = [folder, *folder.parents] if address.startswith("/") else [folder]
        for top in tops:
            yield posixpath.normpath(top / address.lstrip("/"))


def _possible_addresses(document: Document, suffixes: Collection[str]) -> Iterator[str]:
    """A file's name may hold spaces and brackets, so an address is taken to end at any of these suffixes."""
    # The `=` makes each value of the front matter, such as a cover picture's, look like an attribute's.
    whole = "=".join([document.body, *(field.text for field in document.others)])
    text = unicodedata.normalize("NFC", unquote(html.unescape(whole))).casefold()
    for opening in _BEFORE_ADDRESS.finditer(text):
        start = opening.end()
        for extension in _EXTENSION.finditer(text, start, start + _LONGEST_ADDRESS):
            if extension[0] in suffixes:
                yield text[start : extension.end()].replace("\\", "")
