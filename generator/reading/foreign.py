"""Other programs' notations. Each program orders its attributes in its own way, so none can be guessed."""

import re

from generator.games import Game
from generator.reading.cards import sample_of

_OBJECTS = re.compile(r"""\s*(\{[^\[]*)?\[\s*\{""")


def foreign_notation(text: str, game: Game) -> str | None:
    """What a board that we couldn't read looks like, and how to write ours."""
    words = re.findall(r"\w+", re.sub("#.*", "", text))

    def most_match(pattern: str) -> bool:
        return sum(bool(re.fullmatch(pattern, word)) for word in words) > max(1, 0.7 * len(words))

    if _OBJECTS.match(text):
        look = "a JSON list of objects"
    elif most_match(r"(?=.*\d)(?=.*[A-Za-z]{2})\w{3,4}|[A-Z]{4}"):
        look = "initials, such as 1GED"
    elif (
        most_match("[01]{4,9}" if game.deck.is_lists else "[0-3]{3,4}")
        and sum("0" in word for word in words) > 1
    ):
        look = "digits that count from 0"
    elif (
        not game.deck.is_lists and most_match(r"\d\d?") and any(re.fullmatch(r"\d\d", word) for word in words)
    ):
        look = "the cards' numbers in a deck"
    else:
        return None
    return f"this looks like {look}, which programs mean in different ways. {sample_of(game)}"
