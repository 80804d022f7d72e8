"""A theme's keys: the default's, with a user's checked and laid over them."""

import re
from pathlib import Path
from typing import Any

from generator.art.faces import FACES
from generator.content.settings import UNPRINTABLE, Settings
from generator.errors import SetpressError, suggestion
from generator.files import read_toml
from generator.language.wording import PLACEHOLDER

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_DATE_PARTS = {"weekday", "day", "dd", "month", "mm", "year"}


def default_keys(folder: Path) -> dict[str, Any]:
    """Each game and kind brings its own, in a file of its own."""
    keys: dict[str, Any] = {}
    for path in [folder / "theme.toml", *sorted(folder.glob("*/*.toml"))]:
        _add(keys, read_toml(path))
    return keys


def with_own_keys(default: dict[str, Any], path: Path) -> dict[str, Any]:
    keys = _merged(default, read_toml(path), path, "")
    _check_cards(keys["colours"]["cards"], path)
    return keys


def _add(keys: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if key in keys:
            _add(keys[key], value)
        else:
            keys[key] = value


def _merged(default: dict[str, Any], own: dict[str, Any], path: Path, prefix: str) -> dict[str, Any]:
    spelled = {key.lower().replace("color", "colour"): value for key, value in own.items()}
    settings, merged = Settings(spelled, default, path, prefix), dict(default)
    for key, value in settings.values.items():
        if isinstance(default[key], dict) and not isinstance(default[key].get("other"), str):
            merged[key] = _merged(default[key], settings.get(key, dict) or {}, path, f"{prefix}{key}.")
        else:
            with settings.at(key):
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


def _check_cards(colours: dict[str, Any], path: Path) -> None:
    """Cards that looked alike would make a right answer key seem wrong."""
    for face in FACES.values():
        inks = colours[f"{face.paint}s"]
        if face.is_told_by_colour and len(set(inks)) < len(inks):
            raise SetpressError(f"{path}, colours.cards.{face.paint}s: these colours must differ.")
        if colours["paper"] in (*inks, colours["ink"]):
            raise SetpressError(f"{path}, colours.cards: every colour must differ from the paper's.")
