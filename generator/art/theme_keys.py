"""A theme's keys: the default's, with a user's checked and laid over them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.art.faces import FACES
from generator.content.settings import UNPRINTABLE, Settings
from generator.errors import SetpressError
from generator.files import read_toml
from generator.games import EVERY_GAME
from generator.language.locales import WEEKDAYS
from generator.language.wording import GENDERS, PLACEHOLDER, WEIGHTS
from generator.phrases import listing, suggestion

_DATE_PARTS = {"weekday", "day", "dd", "month", "month_alone", "mm", "year"}
_CHOICES = {"first_day_of_week": WEEKDAYS, "direction": ("ltr", "rtl")}
_ATTRIBUTES = {
    each.shown_as(mono) for game in EVERY_GAME for each in game.deck.attributes for mono in (False, True)
}
_REASONS = {"words.why.", *(f"words.{game.rule.name}." for game in EVERY_GAME)}


def default_keys(folder: Path) -> dict[str, Any]:
    """Each game and kind brings its own, in a file of its own."""
    keys: dict[str, Any] = {}
    for path in [
        folder / "theme.toml",
        *sorted([*folder.glob("games/*.toml"), *folder.glob("kinds/*.toml")]),
    ]:
        _add(keys, read_toml(path))
    keys["dates"]["months_alone"] = keys["dates"]["months"]
    return keys


def own_keys(default: dict[str, Any], path: Path) -> dict[str, Any]:
    """Those that a theme's or a language's file sets, checked against the default's."""
    keys = _checked(default, read_toml(path), path, "")
    if "months" in keys.get("dates", {}):
        keys["dates"].setdefault("months_alone", keys["dates"]["months"])
    _check_cards(default["colours"]["cards"] | keys.get("colours", {}).get("cards", {}), path)
    return keys


def laid_over(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return under | {
        key: laid_over(under[key], its) if _is_section(under.get(key)) else its for key, its in over.items()
    }


def flattened(keys: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in keys.items():
        yield from flattened(value, f"{prefix}{key}.") if _is_section(value) else [(prefix + key, value)]


def check_tag(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]+)*", text):
        raise SetpressError(f"'{text}' is not a language tag. Write it like 'fr' or 'de-AT'.")
    return text


def _is_section(value: object) -> bool:
    return isinstance(value, dict) and not isinstance(value.get("other"), str)


def _add(keys: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if key in keys:
            _add(keys[key], value)
        else:
            keys[key] = value


def _checked(default: dict[str, Any], own: dict[str, Any], path: Path, prefix: str) -> dict[str, Any]:
    if prefix in _REASONS:  # any reason may be worded apart for one attribute
        default = {f"{key}_{each}": text for key, text in default.items() for each in _ATTRIBUTES} | default
    spelled = {key.lower().replace("color", "colour"): value for key, value in own.items()}
    settings, checked = Settings(spelled, default, path, prefix), {}
    for key, value in settings.values.items():
        if _is_section(default[key]):
            checked[key] = _checked(default[key], settings.get(key, dict) or {}, path, f"{prefix}{key}.")
        else:
            with settings.at(key):
                checked[key] = _value(prefix + key, default[key], value)
    return checked


def _value(key: str, default: Any, value: Any) -> Any:
    if isinstance(default, list):
        if not isinstance(value, list) or len(value) != len(default):
            raise SetpressError(f"this must be a list of {len(default)}, like {default}.")
        return [_value(key, usual, item) for usual, item in zip(default, value, strict=True)]
    if isinstance(value, dict) and key.startswith(("words.", "cards.")):
        tags = {tag for form in value.keys() - {"gender"} for tag in form.split("_") if not tag.isdigit()}
        if "other" not in value or tags - WEIGHTS.keys():
            raise SetpressError(
                f'plural forms are written {{ one = "…", other = "…" }}, with {listing(WEIGHTS, "or")}.'
            )
        if value.get("gender", "m") not in GENDERS:
            raise SetpressError(f"a gender is {listing(GENDERS, 'or')}.")
        return {form: _text(key, default, text) for form, text in value.items()}
    return _text(key, default, value)


def _text(key: str, default: Any, text: Any) -> str:
    if not isinstance(text, str):
        raise SetpressError(f"{text!r} won't do. It must be text in quotes.")
    if key.startswith("colours."):
        return _colour(text)
    if choices := _CHOICES.get(key):
        if text.lower() not in choices:
            raise SetpressError(f"'{text}' won't do. {suggestion(text.lower(), choices)}")
        return text.lower()
    if key == "language":
        return check_tag(text)
    known = _DATE_PARTS if key.startswith("dates.") else set(PLACEHOLDER.findall(str(default)))
    known = known | {"n"} if isinstance(default, dict) else known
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
