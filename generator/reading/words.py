"""Splitting a typed line into its cells and words."""

import re
import unicodedata

from generator.reading.columns import Cells

FILLER = {"board", "card", "cards", "dot", "dots"}  # words that may stand among cards, and say nothing

_COMMENT = re.compile(
    r"""
    (?<!\S) \#
    (?! \d\d?\b              # but not #3, which is a label,
      | \#* [,;\t|]          # nor a spreadsheet's heading #,
      | n/a | [a-z/0]+[!?]   # nor its #REF! and the like, which would take a row with them
    ) .*
    """,
    re.VERBOSE,
)
_TIMES = re.compile(r"(?<=\b\d) ?[x×] (?=[a-z]{3})")  # `2 x red …`
_POINT_ZERO = re.compile(r"(?<=\d)\.0+\b")  # how some spreadsheets save whole numbers
_BOW_TIE = re.compile(r"\bbow[\s_-]+(?=ties?\b)")  # the one name that is two words
_SEPARATOR = re.compile(r"[,;\t|]|\band\b")
_WORD = re.compile(r"""[^\s,;|\-–—=*_~`"'“”‘’\[\](){}<>+:./\\•·◦▪#!&\u200b\ufeff]+""")


def plain_line(line: str) -> str:
    """In lower case, without its comment or the marks that change nothing."""
    plain = unicodedata.normalize("NFKC", line).lower()
    plain = _COMMENT.sub("", plain)
    plain = _TIMES.sub(" ", plain)
    return _POINT_ZERO.sub("", plain)


def words_in(text: str) -> list[str]:
    return _WORD.findall(_BOW_TIE.sub("bow", text))


def cells_in(text: str) -> Cells:
    return [words_in(cell) for cell in _SEPARATOR.split(text)]
