"""A theme: a user's folder in front of the default one, file by file and key by key."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.art.faces import FACES, Face
from generator.art.theme_keys import WEEKDAYS, default_keys, with_own_keys
from generator.errors import SetpressError, suggestion
from generator.files import bundled, files_in, web_name
from generator.games import Game
from generator.language.sentences import Sentences
from generator.language.wording import Wording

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

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process makes its own wording."""
        return Theme, (self.folders, self.data)

    def built_in(self) -> "Theme":
        """With the default theme's files alone."""
        return Theme(self.folders[-1:], self.data)

    def files(self, part: str) -> dict[str, Path]:
        """The files of `templates`, `static`, `print` or `fonts`, by their names within it."""
        return {
            web_name(path.relative_to(folder / part)): path
            for folder in reversed(self.folders)
            for path in files_in(folder / part)
        }

    def stale_overrides(self) -> list[Path]:
        """The theme's own files that replace one which the default theme no longer has."""
        retired = (self.folders[-1] / "retired.txt").read_text("utf-8").splitlines()
        paths = (folder / name for folder in self.folders[:-1] for name in retired if name[:1].isalpha())
        return [path for path in paths if path.is_file()]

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


def load_theme(name: str = "default", root: Path = Path()) -> Theme:
    """The theme in `root/themes/NAME`, or in the folder that `name` is a path to."""
    default = bundled("themes") / "default"
    data = default_keys(default)
    is_path = Path(name).name != name or name == ".." or (Path(name) / "theme.toml").is_file()
    own = Path(name) if is_path and not (root / "themes" / name).is_dir() else root / "themes" / name
    if not own.is_dir() and name.lower() != "default":
        names = {"default", *(path.name for path in (root / "themes").glob("*") if path.is_dir())}
        raise SetpressError(f"There is no theme '{name}' at {own}. {suggestion(name.lower(), sorted(names))}")
    if not own.is_dir() or own.samefile(default):
        return Theme((default,), data)
    for file in files_in(own):
        if file.parent == own and (part := _FOLDERS.get(file.suffix.lower())):
            raise SetpressError(f"{file} would have no effect there. Move it into {own / part}.")
    path = own / "theme.toml"
    return Theme((own, default), with_own_keys(data, path) if path.is_file() else data)
