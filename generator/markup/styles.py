"""The theme's style sheets, joined and made small."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from generator.files import read_text
from generator.games import Game
from generator.markup.templates import Templates
from generator.puzzles import Kind

# Styles are edited as small files and served as one.
PUZZLE_STYLES = [
    f"css/{name}.css" for name in ("base", "cards", "sets", "puzzle", "answers", "controls", "finish")
]
FRAMED_STYLES = "css/framed.css"
PLAYER_STYLES = "css/player.css"
OWN_STYLES = ("css/games/", "css/kinds/")  # the folders in which a game or a kind may have a file

_COMMENT_OR_IMPORT = re.compile(
    r"""
      /\* .*? \*/
    | @import \s* (?:url\(\s*)?
      (?: (["']) (?P<quoted>.*?) \1 | (?P<bare>[^\s)"']+) ) \s* \)?
      (?P<conditions>[^;]*) ;
    """,
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_NEEDLESS = re.compile(
    r"""
      (?<=[{};:,(\n]) \s+     # space after punctuation or at the start of a line
    | \s+ (?=[{})])           # space before a brace or a closing bracket
    | (?<=[ (:-]) 0 (?=\.\d)  # the 0 of 0.5
    """,
    re.VERBOSE,
)


def puzzle_styles(templates: Templates, games: Sequence[Game], kinds: Iterable[Kind], shared: str) -> str:
    """The `shared` styles, with the colours, sizes and rules that these games and kinds add."""
    theme = templates.theme
    inks = {paint: ink for game in games for paint, ink in theme.face(game).inks.items()}
    longest = max(game.rule.sizes(game.board_sizes[-1])[-1] for game in games)
    names = [f"css/games/{game.name}.css" for game in games]
    names += [f"css/kinds/{kind.name}.css" for kind in kinds]
    static = theme.files("static")
    own = "".join(read_text(static[name]) for name in dict.fromkeys(names) if name in static)
    return (
        templates.render("colours.css", inks=inks)
        + templates.render("sizes.css", longest=longest)
        + shared
        + own
    )


def compact(css: str) -> str:
    """Without comments, and without the spaces and zeros that can mean nothing. For our own styles only."""
    css = _NEEDLESS.sub("", _COMMENT.sub("", css))
    return css.replace(";}", "}") + "\n"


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
