"""Other programs' notations. Each program orders its attributes in its own way, so none can be guessed."""

import re

from generator.games import Game
from generator.reading.cards import how_to_write

_LIST_OF_OBJECTS = re.compile(r"\s*(\{[^\[]*)?\[\s*\{")
_INITIALS = re.compile(r"(?=.*\d)(?=.*[A-Za-z]{2})\w{3,4}|[A-Z]{4}")
_BITS = re.compile(r"[01]{4,9}")
_FROM_ZERO = re.compile(r"[0-3]{3,4}")
_SMALL_NUMBER = re.compile(r"\d\d?")
_MOST = 0.7  # the share of the words that must fit a notation


def foreign_notation(text: str, game: Game) -> str | None:
    """What a board that we couldn't read looks like, and how to write ours."""
    look = _look_of(text, game)
    if look is None:
        return None
    return f"this looks like {look}, which each program uses differently. {how_to_write(game)}"


def _look_of(text: str, game: Game) -> str | None:
    words = re.findall(r"\w+", re.sub("#.*", "", text))
    if _LIST_OF_OBJECTS.match(text):
        return "a JSON list of objects"
    if _most_match(_INITIALS, words):
        return "initials, such as 1GED"
    with_zero = [word for word in words if "0" in word]
    if _most_match(_BITS if game.deck.is_lists else _FROM_ZERO, words) and len(with_zero) > 1:
        return "digits that count from 0"
    has_two_digits = any(re.fullmatch(r"\d\d", word) for word in words)
    codes_are_longer = min(map(len, game.deck.cards)) > 2
    if codes_are_longer and has_two_digits and _most_match(_SMALL_NUMBER, words):
        return "the cards' numbers in a deck"
    return None


def _most_match(pattern: re.Pattern[str], words: list[str]) -> bool:
    matching = [word for word in words if pattern.fullmatch(word)]
    return len(matching) > max(1, _MOST * len(words))
