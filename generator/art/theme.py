"""A theme: a user's folder in front of the default one, file by file and key by key."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.content.table import UNPRINTABLE, Table
from generator.errors import SetpressError, suggestion
from generator.files import bundled, files_in, read_toml, web_name

PLACEHOLDER = re.compile(r"\{(\w+)\}")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_PARTS = {
    ".css": "static",
    ".js": "static",
    ".html": "templates",
    ".typ": "print",
    ".ttf": "fonts",
    ".otf": "fonts",
}
_DATE_PARTS = {"weekday", "day", "dd", "month", "mm", "year"}


@dataclass(frozen=True, eq=False)
class Theme:
    folders: tuple[Path, ...]  # searched in order; the default theme is last
    data: dict[str, Any]  # theme.toml

    def files(self, part: str) -> dict[str, Path]:
        """The files of `templates`, `static`, `print` or `fonts`, by their names within it."""
        return {
            web_name(path.relative_to(folder / part)): path
            for folder in reversed(self.folders)
            for path in files_in(folder / part)
        }

    @property
    def first_weekday(self) -> int:
        return WEEKDAYS.index(self.data["first_day_of_week"])


def load_theme(name: str = "default", root: Path = Path()) -> Theme:
    """The theme in `root/themes/NAME`, or in the folder that `name` is a path to."""
    default = bundled("themes") / "default"
    data = read_toml(default / "theme.toml")
    is_path = Path(name).name != name or name == ".." or (Path(name) / "theme.toml").is_file()
    own = Path(name) if is_path and not (root / "themes" / name).is_dir() else root / "themes" / name
    if not own.is_dir() and name.lower() != "default":
        names = {"default", *(path.name for path in (root / "themes").glob("*") if path.is_dir())}
        raise SetpressError(f"There is no theme '{name}' at {own}. {suggestion(name.lower(), sorted(names))}")
    if not own.is_dir() or own.samefile(default):
        return Theme((default,), data)
    for file in files_in(own):
        if file.parent == own and (part := _PARTS.get(file.suffix.lower())):
            raise SetpressError(f"{file} would have no effect there. Move it into {own / part}.")
    if (path := own / "theme.toml").is_file():
        data = _merged(data, read_toml(path), path, "")
        _check_cards(data, path)
    return Theme((own, default), data)


def _merged(default: dict[str, Any], own: dict[str, Any], path: Path, prefix: str) -> dict[str, Any]:
    spelled = {key.lower().replace("color", "colour"): value for key, value in own.items()}
    table, merged = Table(spelled, default, path, prefix), dict(default)
    for key, value in table.values.items():
        if isinstance(default[key], dict) and "other" not in default[key]:
            merged[key] = _merged(default[key], table.get(key, dict) or {}, path, f"{prefix}{key}.")
        else:
            with table.at(key):
                merged[key] = _value(prefix + key, default[key], value)
    return merged


def _value(key: str, default: Any, value: Any) -> Any:
    if isinstance(default, list):
        if not isinstance(value, list) or len(value) != len(default):
            raise SetpressError(f"this must be a list of {len(default)}, like {default}.")
        return [_value(key, usual, item) for usual, item in zip(default, value, strict=True)]
    if isinstance(value, dict) and key.startswith(("words.", "cards.")):
        if "other" not in value or not all(form in ("one", "other") or form.isdigit() for form in value):
            raise SetpressError('plural forms are written { one = "…", other = "…" }.')
        return {form: _text(key, default, text) for form, text in value.items()}
    return _text(key, default, value)


def _text(key: str, default: Any, text: Any) -> str:
    if not isinstance(text, str):
        raise SetpressError(f"{text!r} won't do. It must be text in quotes.")
    if key.startswith("colours."):
        return _colour(text)
    if key == "first_day_of_week":
        if text.lower() not in WEEKDAYS:
            raise SetpressError(f"'{text}' is not a day. {suggestion(text.lower(), WEEKDAYS)}")
        return text.lower()
    if key == "language" and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]+)*", text):
        raise SetpressError(f"'{text}' is not a language tag. Write it like 'fr' or 'pt-BR'.")
    known = _DATE_PARTS if key.startswith("dates.") else set(PLACEHOLDER.findall(str(default)))
    if unknown := set(PLACEHOLDER.findall(text)) - known:
        fix = suggestion(min(unknown), sorted(known)) if known else "This text takes none."
        raise SetpressError(f"there is no placeholder {{{min(unknown)}}}. {fix}")
    return UNPRINTABLE.sub(" ", text)


def _colour(text: str) -> str:
    from PIL.ImageColor import getrgb  # slow to import, and the default theme needs no checking

    try:
        return "#" + bytes(getrgb(text.strip())[:3]).hex()
    except ValueError:
        raise SetpressError(f"'{text}' is not a colour. Write it like '#d42a00'.") from None


def _check_cards(data: dict[str, Any], path: Path) -> None:
    """Cards that looked alike would make a right answer key seem wrong."""
    colours = data["colours"]["cards"]
    if len({*colours["shapes"], colours["paper"]}) < 4 or colours["paper"] in (
        *colours["dots"],
        colours["ink"],
    ):
        raise SetpressError(
            f"{path}, colours.cards: the three shape colours must differ, and no colour may be the paper's."
        )
