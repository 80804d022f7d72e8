"""A whole style sheet: the theme's colours, a built sheet, and the theme's own rules."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from generator.content.config import Series
from generator.files import read_text
from generator.games import EVERY_GAME
from generator.markup.templating import Templates
from generator.player import built
from generator.theme.tints import palette, tints_of

_COMMENT_OR_IMPORT = re.compile(
    r"""
      /\* .*? \*/
    | @import \s* (?:url\(\s*)?
      (?: (["']) (?P<quoted>.*?) \1 | (?P<bare>[^\s)"']+) ) \s* \)?
      (?P<conditions>[^;]*) ;
    """,
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)


def style_sheet(templates: Templates, name: str, series: Sequence[Series] = ()) -> str:
    """One of the built sheets, after the theme's colours, the series' tints and the sizes that games need."""
    theme = templates.theme
    longest = max(game.rule.sizes(game.board_sizes[-1])[-1] for game in EVERY_GAME)
    return "".join(
        [
            templates.render("colours.css"),
            templates.render("tints.css", palette=palette(theme), tints=tints_of(series, theme)),
            templates.render("sizes.css", longest=longest),
            built(name),
        ]
    )


class CustomStyles:
    """A theme's custom.css, which comes after our styles.

    An `@import` works only at the top of a style sheet, so those are moved to `imports`. But an
    `@import` of one of the theme's own files is replaced by that file's rules, which then follow our styles.
    """

    def __init__(self, css: str, static: dict[str, Path], published_name: Callable[[str], str]) -> None:
        self._static = static
        self._published_name = published_name
        self._included: set[str] = set()
        self.imports = ""
        self.rules = self._without_imports(css)

    def _without_imports(self, css: str) -> str:
        return _COMMENT_OR_IMPORT.sub(self._replacement, css)

    def _replacement(self, match: re.Match[str]) -> str:
        rule = match[0]
        if rule.startswith("/*"):
            return rule
        name = (match["quoted"] or match["bare"] or "").removeprefix("./")
        if name not in self._static:
            self.imports += rule
            return ""
        # A file in a folder has addresses that start there, and one with conditions mustn't always apply.
        if "/" in name or match["conditions"].strip():
            self.imports += rule.replace(name, self._published_name(name))
            return ""
        if name in self._included:  # each goes in once, even if two import each other
            return ""
        self._included.add(name)
        return self._without_imports(read_text(self._static[name]))
