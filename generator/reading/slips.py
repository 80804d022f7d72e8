"""Telling a misspelt setting from a title. Read as a title, it would quietly give another puzzle."""

import re
from collections.abc import Mapping

from generator.errors import SetpressError
from generator.games import GAMES, Game
from generator.phrases import is_slip_for
from generator.puzzles import DEFAULT_KIND, KINDS
from generator.reading.words import FILLER

Settings = Mapping[str, str]  # each name, with a pattern for its values

BOARD_SETTINGS: Settings = {
    "game": rf"({'|'.join(GAMES)})(\W.*dots)?",
    "kind": "|".join(KINDS),
    "dots": r"\d",
}

_CHOICES = {"game": list(GAMES), "kind": list(KINDS)}
_ORDINARY_WORD = "galore"  # a setting that would take this takes any word, so its value tells nothing
_LINE = re.compile(r"\s*(?P<key>[A-Za-z]+)(?:\s*(?P<colon>[:=])|\s)(?P<value>.+)")


def check_not_a_setting(line: str, settings: Settings, game: Game) -> None:
    """For a line that wasn't read as a setting. The board is of this `game` so far."""
    entry = _LINE.fullmatch(line)
    if not entry or entry["key"].lower() in FILLER:
        return
    value = entry["value"].strip(" \t\"'")
    if entry["colon"]:
        meant = _meant_with_colon(entry["key"], value.lower(), settings, game)
    else:
        meant = _meant_without_colon(entry["key"].lower(), value.lower(), settings)
    if meant is None:
        return
    choices = _CHOICES.get(meant)
    if choices and not re.fullmatch(settings[meant], value.lower()):
        advice = f"Write '{meant}: NAME', with one of these names: {', '.join(choices)}."
    elif entry["colon"] and entry["key"].lower() == meant:
        advice = f"Put '{meant}: {value}' on a line of its own, above the cards."
    else:
        advice = f"Did you mean '{meant}: {value}'?"
    raise SetpressError(f"'{line.strip()}' sets nothing. {advice}")


def _meant_with_colon(typed: str, value: str, settings: Settings, game: Game) -> str | None:
    key = typed.lower()
    if key in settings:
        return key
    for name, pattern in settings.items():
        starts_like_it = typed[0] == name[0]  # where a title would have a capital
        if is_slip_for(key, name) and (starts_like_it or re.fullmatch(pattern, value)):
            return name
    if value in GAMES and value != game.name:
        return "game"
    if value in KINDS and value != DEFAULT_KIND.name:
        return "kind"
    return None


def _meant_without_colon(key: str, value: str, settings: Settings) -> str | None:
    """`Set 6` and `Shapes galore` are titles, while `sets 6` and `gmae quads` are not."""
    for name, pattern in settings.items():
        if re.fullmatch(pattern, _ORDINARY_WORD) or not re.fullmatch(pattern, value):
            continue
        if key == name or (is_slip_for(key, name) and not value.isdigit()):
            return name
    return None
