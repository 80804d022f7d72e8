"""A theme: a user's folder in front of the default one, file by file and key by key."""

import logging
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

from generator.art.faces import FACES, Face
from generator.art.overrides import Overrides, review_overrides
from generator.art.theme_keys import check_tag, default_keys, laid_over, own_keys
from generator.errors import Report, SetpressError
from generator.files import bundled, files_in, web_name
from generator.games import Game
from generator.language.locales import WEEKDAYS, base_of, is_english, locale_keys
from generator.language.sentences import Sentences
from generator.language.wording import Wording
from generator.phrases import listing, suggestion

_LOG = logging.getLogger("setpress").warning
_FOLDERS = {
    ".css": "static",
    ".js": "static",
    ".html": "templates",
    ".typ": "print",
    ".ttf": "fonts",
    ".otf": "fonts",
}


@dataclass(frozen=True, eq=False)
class Theme:
    folders: tuple[Path, ...]  # searched in order; the default theme is last
    data: dict[str, Any]  # its keys
    own: dict[str, Any] = field(default_factory=dict)  # those that the user set
    overrides: Overrides = field(default_factory=Overrides)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process makes its own wording."""
        return Theme, (self.folders, self.data, self.own, self.overrides)

    def built_in(self) -> "Theme":
        """With the default theme's files alone."""
        return Theme(self.folders[-1:], self.data)

    def files(self, part: str) -> dict[str, Path]:
        """The files of `templates`, `static`, `print` or `fonts`, by their names within it."""
        return {
            web_name(path.relative_to(folder / part)): path
            for folder in reversed(self.folders)
            for path in files_in(folder / part)
            if path not in self.overrides.unused
        }

    def languages(self) -> dict[str, Path]:
        """Those that are shipped, besides English."""
        return {path.stem: path for path in files_in(self.folders[-1] / "languages")}

    @property
    def first_weekday(self) -> int:
        return WEEKDAYS.index(self.data["first_day_of_week"])

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.data)

    def sentences(self, game: Game, mono: bool = False) -> Sentences:
        return Sentences(game, self.wording, mono)

    def face(self, game: Game, mono: bool = False) -> Face:
        return FACES[game.deck.name](game.deck, self.data["colours"]["cards"], mono)


def load_theme(
    name: str = "default", root: Path = Path(), language: str | None = None, report: Report = _LOG
) -> Theme:
    """The theme in `root/themes/NAME`, or at the path `name`. Its own keys win over a language's."""
    default = bundled("themes") / "default"
    data, folder = default_keys(default), _own_folder(name, root, default)
    overrides = review_overrides(folder, default) if folder else Overrides()
    for notice in overrides.notices:
        report(notice)
    own = {}
    if folder and (folder / "theme.toml").is_file() and folder / "theme.toml" not in overrides.unused:
        own = own_keys(data, folder / "theme.toml")
    theme = Theme((folder, default) if folder else (default,), data, own, overrides)
    tag = check_tag(language.strip().replace("_", "-")) if language else own.get("language", data["language"])
    if file := theme.languages().get(base_of(tag)):
        spoken = _giving_way(own_keys(data, file), own, data)
    elif language and not is_english(tag) and "words" not in own:
        shipped = listing(["en", *theme.languages()], "or")
        raise SetpressError(
            f"setpress has no wording for the language '{tag}'. Use {shipped}, or translate it in a theme."
        )
    else:
        spoken = {}
    return replace(
        theme,
        data=reduce(
            laid_over,
            [data, locale_keys(tag), spoken, own, {"language": base_of(tag) + tag[len(base_of(tag)) :]}],
        ),
    )


def _giving_way(spoken: dict[str, Any], own: dict[str, Any], default: dict[str, Any]) -> dict[str, Any]:
    """Where a theme words a reason, a language's versions of it for single attributes would hide that."""
    for section, phrases in own.get("words", {}).items():
        its = spoken["words"].get(section, {})
        for key in [key for key in its if key not in default["words"][section]]:
            if key.rpartition("_")[0] in phrases:
                del its[key]
    return spoken


def _own_folder(name: str, root: Path, default: Path) -> Path | None:
    is_path = Path(name).name != name or name == ".." or (Path(name) / "theme.toml").is_file()
    own = Path(name) if is_path and not (root / "themes" / name).is_dir() else root / "themes" / name
    if not own.is_dir() and name.lower() != "default":
        names = {"default", *(path.name for path in (root / "themes").glob("*") if path.is_dir())}
        raise SetpressError(f"There is no theme '{name}' at {own}. {suggestion(name.lower(), sorted(names))}")
    if not own.is_dir() or own.samefile(default):
        return None
    for file in files_in(own):
        if file.parent == own and (part := _FOLDERS.get(file.suffix.lower())):
            raise SetpressError(f"{file} would have no effect there. Move it into {own / part}.")
    return own
