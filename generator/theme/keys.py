"""A theme's keys: the default's, with a user's checked and laid over them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.content.colours import as_hex
from generator.content.settings import UNPRINTABLE, Settings
from generator.errors import SetpressError
from generator.files import read_toml
from generator.games import EVERY_GAME
from generator.language.locales import WEEKDAYS
from generator.language.wording import GENDERS, PLACEHOLDER, WEIGHTS, Phrase
from generator.phrases import listing, suggestion

Keys = dict[str, Any]  # as TOML gives them

WORDING_SECTIONS = ("words.", "cards.")  # whose texts may have forms

_REASON_SECTIONS = ("words.why.", *(f"words.{game.rule.name}." for game in EVERY_GAME))
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]+)*")
_DATE_PARTS = {"weekday", "day", "dd", "month", "month_alone", "m", "mm", "year"}
_SAMPLE_SHAPES = [{"one": name, "other": f"{name}s"} for name in ("star", "tree", "bell")]
_TINTS = "colours.series.tints"  # the one list that may have any length
_CHOICES = {"first_day_of_week": WEEKDAYS, "direction": ("ltr", "rtl")}


def key_files(folder: Path) -> list[Path]:
    """Each game's and each kind's file, and then theme.toml, which wins."""
    files = [
        *sorted(folder.glob("games/*.toml")),
        *sorted(folder.glob("kinds/*.toml")),
        folder / "theme.toml",
    ]
    return [file for file in files if file.is_file()]


def default_keys(folder: Path) -> Keys:
    keys: Keys = {}
    for file in key_files(folder):
        keys = laid_over(keys, read_toml(file))
    keys["dates"]["months_alone"] = keys["dates"]["months"]
    return keys


def own_keys(default: Keys, path: Path) -> Keys:
    """The keys that a theme's or a language's file sets, checked against the default's."""
    keys = _checked_section(default, read_toml(path), path, prefix="")
    if "months" in keys.get("dates", {}):
        keys["dates"].setdefault("months_alone", keys["dates"]["months"])
    return keys


def shipped_keys(folder: Path, language: str) -> Keys:
    """The default keys, with the translation if one is shipped for this language."""
    keys = default_keys(folder)
    translation = folder / "languages" / f"{language}.toml"
    return laid_over(keys, own_keys(keys, translation)) if translation.is_file() else keys


def laid_over(under: Keys, over: Keys) -> Keys:
    """Sections are merged, and any other value is replaced whole."""
    keys = dict(under)
    for key, value in over.items():
        keys[key] = laid_over(under[key], value) if _is_section(under.get(key)) else value
    return keys


def without_repeats(keys: Keys, default: Keys) -> Keys:
    """The keys that differ from the default's."""
    changes = {}
    for key, value in keys.items():
        if _is_section(value):
            value = without_repeats(value, default[key])
        if value not in ({}, default.get(key)):
            changes[key] = value
    return changes


def is_reason_section(name: str) -> bool:
    return f"words.{name}." in _REASON_SECTIONS


def flattened(keys: Keys, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value with its full key, such as `words.play.hint`."""
    for key, value in keys.items():
        if _is_section(value):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def check_tag(text: str) -> str:
    if not _LANGUAGE_TAG.fullmatch(text):
        raise SetpressError(f"'{text}' is not a language tag. Write it like 'fr' or 'de-AT'.")
    return text


def checked_shape_names(names: list[Any]) -> tuple[Phrase, ...]:
    """Each is written like an entry of `cards.shapes`."""
    checked = _checked_value("cards.shapes", _SAMPLE_SHAPES, names)
    singulars = [singular_of(name) for name in checked]
    if not all(singulars) or len(set(singulars)) < len(singulars):
        raise SetpressError("each shape needs a name of its own.")
    return tuple(checked)


def singular_of(name: Phrase) -> str:
    """In lower case, for comparing."""
    text = name if isinstance(name, str) else name.get("one", name["other"])
    return text.strip().lower()


def _is_section(value: object) -> bool:
    """A table that has a text for `other` is no section, but one phrase in several forms."""
    return isinstance(value, dict) and not isinstance(value.get("other"), str)


def _checked_section(default: Keys, own: Keys, path: Path, prefix: str) -> Keys:
    default = _reason_variants(default, prefix) | default
    settings = Settings(own, default, path, prefix)
    checked = {}
    for key, value in settings.values.items():
        if _is_section(default[key]):
            checked[key] = _checked_section(
                default[key], settings.get(key, dict) or {}, path, f"{prefix}{key}."
            )
        else:
            with settings.at(key):
                checked[key] = _checked_value(prefix + key, default[key], value)
    return checked


def _reason_variants(default: Keys, prefix: str) -> Keys:
    """In a section of reasons, any may be worded apart for one attribute, as `odd_count`."""
    if prefix not in _REASON_SECTIONS:
        return {}
    attributes = [attribute for game in EVERY_GAME for attribute in game.deck.attributes]
    names = sorted({attribute.shown_as(mono) for attribute in attributes for mono in (False, True)})
    return {f"{key}_{name}": text for key, text in default.items() for name in names}


def _checked_value(key: str, default: Any, value: Any) -> Any:
    if key == _TINTS and isinstance(value, list) and value:
        return [_checked_text(key, "", tint) for tint in value]
    if isinstance(default, list):
        if not isinstance(value, list) or len(value) != len(default):
            raise SetpressError(f"this must be a list of {len(default)}, like {_as_toml(default)}.")
        return [_checked_value(key, usual, item) for usual, item in zip(default, value, strict=True)]
    if isinstance(value, dict) and key.startswith(WORDING_SECTIONS):
        _check_form_names(value)
        return {form: _checked_text(key, default, text) for form, text in value.items()}
    return _checked_text(key, default, value)


def _as_toml(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_as_toml(each)}" for key, each in value.items()) + " }"
    return f'"{value}"'


def _check_form_names(forms: Keys) -> None:
    tags = {tag for form in forms if form != "gender" for tag in form.split("_")}
    if "other" not in forms or not all(tag in WEIGHTS or tag.isdigit() for tag in tags):
        raise SetpressError(
            'plural forms are written { one = "…", other = "…" }, and must include other. '
            f"Name each form {listing(WEIGHTS, 'or')}."
        )
    if "gender" in forms and forms["gender"] not in GENDERS:
        raise SetpressError(f"the gender must be {listing(GENDERS, 'or')}.")


def _checked_text(key: str, default: Any, text: Any) -> str:
    if not isinstance(text, str):
        raise SetpressError(f"{text!r} won't do. It must be text in quotes.")
    if key.startswith("colours."):
        return as_hex(text)
    if key in _CHOICES:
        if text.lower() not in _CHOICES[key]:
            raise SetpressError(f"'{text}' won't do. {suggestion(text.lower(), _CHOICES[key])}")
        return text.lower()
    if key == "language":
        return check_tag(text)
    _check_placeholders(key, default, text)
    return UNPRINTABLE.sub(" ", text)


def _check_placeholders(key: str, default: Any, text: str) -> None:
    """A text may use the placeholders of any form of the default text. A reason may name its attribute."""
    known = set(_DATE_PARTS if key.startswith("dates.") else PLACEHOLDER.findall(str(default)))
    if isinstance(default, dict):
        known.add("n")
    if key.startswith(_REASON_SECTIONS):
        known.add("attribute")
    unknown = set(PLACEHOLDER.findall(text)) - known
    if unknown:
        name = min(unknown)
        fix = suggestion(name, sorted(known)) if known else "This text takes none."
        raise SetpressError(f"there is no placeholder {{{name}}}. {fix}")
