"""Drawing the blocks and inline cards in a site that another generator has built."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten

from markupsafe import Markup

from generator.embeds.elements import Page
from generator.embeds.highlighted import Code, code_in
from generator.embeds.proven import block_html
from generator.embeds.snippet import Snippet, insistent
from generator.errors import Report, SetpressError
from generator.files import decode
from generator.markup.templating import Templates
from generator.markup.views import Views
from generator.phrases import counted
from generator.reading.markdown import BLOCK_NAME, names_itself, read_block, read_inline
from generator.theme.theme import Theme
from generator.writing.whole import replace_all

_SUFFIXES = (".html", ".htm")
# What a highlighter calls a language that it doesn't know.
_UNKNOWN_LANGUAGE = frozenset(["plaintext", "plain", "fallback"])
_SHELLS = frozenset(["sh", "bash", "zsh", "shell", "console"])  # where a line `setpress` is a command
_FEWEST_CARDS = 3  # for code to look like a board
_SIGNS_OF_CARDS = (b"setpress", b"cards:")
_KEEPING_EVERY_BYTE = "surrogateescape"
_QUOTED = 60  # characters of a block, in a message
_MOST_ERRORS = 20


@dataclass
class Tally:
    pages: int = 0  # that were looked at
    changed: int = 0
    blocks: int = 0
    spans: int = 0


def render_site(folder: Path, theme: Theme, report: Report, *, mono: bool) -> Tally:
    """If any block is wrong, no file is changed. The error names up to `_MOST_ERRORS` such pages."""
    guest = _Guest(theme, report, mono)
    changed = {}
    errors = []
    for path in _pages_in(folder):
        guest.tally.pages += 1
        data = path.read_bytes()
        if not _may_have_cards(data):
            continue
        try:
            drawn = guest.drawn(data, path)
        except SetpressError as error:
            errors.append(str(error))
            continue
        if drawn != data:
            changed[path] = drawn
    if errors:
        raise SetpressError(_summary_of(errors))
    replace_all(changed)
    guest.tally.changed = len(changed)
    return guest.tally


def _may_have_cards(page: bytes) -> bool:
    """Most pages needn't even be parsed."""
    page = page.lower()
    if any(sign in page for sign in _SIGNS_OF_CARDS):
        return True
    return b"<pre" in page and any(label.encode() in page for label in _UNKNOWN_LANGUAGE)


def _summary_of(errors: list[str]) -> str:
    lines = errors[:_MOST_ERRORS]
    left_out = len(errors) - len(lines)
    if left_out:
        lines.append(f"A wrong block is in {counted(left_out, 'more page')} too.")
    return "\n".join([*lines, "No file was changed."])


def _pages_in(folder: Path) -> Iterator[Path]:
    """Links are passed over. They lead to a page that is here anyway, or to one outside the site."""
    for parent, folders, names in os.walk(folder):
        folders.sort()
        for name in sorted(names):
            path = Path(parent, name)
            if name.lower().endswith(_SUFFIXES) and not path.is_symlink() and path.is_file():
                yield path


class _Guest:
    def __init__(self, theme: Theme, report: Report, mono: bool) -> None:
        self.tally = Tally()
        self._report = report
        self._templates = Templates(theme)
        self._views = Views(self._templates)
        self._snippet = Snippet(self._templates, mono, site_views=self._views)
        guest_styles = self._templates.render("snippets/guest.css", mono=mono)
        self._styles = self._snippet.styles + insistent(guest_styles)

    def drawn(self, data: bytes, path: Path) -> bytes:
        html = data.decode(errors=_KEEPING_EVERY_BYTE)
        page = Page(html)
        codes = list(code_in(page.root))
        edits: dict[tuple[int, int], str] = {}  # what takes the place of each stretch of the text
        blocks = [code for code in codes if self._is_our_block(code, path) and self._is_whole(code, path)]
        for number, code in enumerate(blocks, 1):
            kept = "".join(html[place] for place in code.kept)
            drawn = self._anchor(code) + self._block(code, f"{path}, block {number}")
            edits[code.start, code.end] = kept + _in_ascii(drawn)
        for code in codes:
            cards = None if code.is_block else self._inline(code, path)
            if cards:
                edits[code.start, code.end] = _in_ascii(cards)
        if not edits:
            return data
        # The shapes and styles go among the content. Some themes swap only that part to change the page.
        place = blocks[0].end if blocks else page.body_end
        edits[place, place] = _in_ascii(self._shared_by("".join(edits.values())))
        return _edited(html, edits).encode(errors=_KEEPING_EVERY_BYTE)

    def _is_our_block(self, code: Code, path: Path) -> bool:
        if not code.is_block:
            return False
        lines = code.text.split("\n")
        if BLOCK_NAME in code.labels or (names_itself(lines) and not code.labels & _SHELLS):
            return True
        if code.labels & _UNKNOWN_LANGUAGE and _reads_as_a_board(lines):
            self._report(
                f"{path}: the code with '{_telling_line(lines)}' reads as a board, but it is labelled as "
                "plain text, so it isn't drawn. Some generators drop the label `setpress`. "
                "To name the block, make `setpress` its first line."
            )
        return False

    def _is_whole(self, code: Code, path: Path) -> bool:
        """An excerpt may end in the middle of a block, and the cards so far would be another puzzle."""
        is_cut_short = code.text.rstrip().endswith(("…", "..."))
        if is_cut_short:
            self._report(f"{path}: a block ends in an ellipsis, as if it were cut short. It is left as code.")
        return not is_cut_short

    def _anchor(self, code: Code) -> str:
        return self._templates.render("snippets/anchor.html", id=code.id).strip() if code.id else ""

    def _block(self, code: Code, place: str) -> str:
        lines = _text_of(code, place).split("\n")
        where = f"{place} ('{_telling_line(lines)}')"
        self.tally.blocks += 1
        return block_html(read_block(lines, where), self._snippet, where, self._report)

    def _inline(self, code: Code, path: Path) -> str | None:
        """What can't be read as cards stays code, which it may well be."""
        try:
            found = read_inline(code.text)
        except SetpressError as error:
            self._report(f"{path}: {error} It is left as code.")
            return None
        if not found:
            return None
        game, cards = found
        self.tally.spans += 1
        return self._snippet.inline(game, cards)

    def _shared_by(self, drawn: str) -> str:
        shapes = Markup(self._views.outlines.used_in(drawn))
        return self._templates.render("snippets/guest.html", shapes=shapes, styles=self._styles).strip()


def _reads_as_a_board(lines: list[str]) -> bool:
    if any(BLOCK_NAME in line for line in lines):  # it shows how a block is written
        return False
    try:
        return len(read_block(lines, source="").typed.cards) >= _FEWEST_CARDS
    except SetpressError:
        return False


def _text_of(code: Code, place: str) -> str:
    return decode(code.text.encode(errors=_KEEPING_EVERY_BYTE), place)


def _telling_line(lines: list[str]) -> str:
    """A line by which the author can find a block in the post: its title, or else its last line."""
    filled = [line.strip() for line in lines if line.strip()] or [""]
    titles = [line for line in filled if line.lower().startswith("title")]
    return shorten(titles[0] if titles else filled[-1], _QUOTED, placeholder="…")


def _in_ascii(html: str) -> str:
    """Plain ASCII reads the same whatever encoding the page declares."""
    return html.encode("ascii", "xmlcharrefreplace").decode()


def _edited(html: str, edits: dict[tuple[int, int], str]) -> str:
    pieces = []
    done = 0
    for (start, end), new in sorted(edits.items()):
        pieces.append(html[done:start])
        pieces.append(new)
        done = end
    pieces.append(html[done:])
    return "".join(pieces)
