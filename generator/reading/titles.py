"""Telling a title above a board from a card that is mistyped."""

import re

from generator.games import Deck
from generator.phrases import closest
from generator.reading.cards import vocabulary
from generator.reading.words import FILLER, words_in

_MOST_WORDS = 50  # that are looked at
_SHORTEST_OWN_WORD = 3  # letters
_FEWEST_RUN_TOGETHER = 3  # words of a card, as in `tworedovals`
_STARTS_LIKE_A_CARD = re.compile(r"\s*(#|[-•]\s|\(?[a1][:.)]\s)")  # with a bullet or the first label
_ENDS_WITH_A_NUMBER = re.compile(r":\s*\d+\W*$")


def is_title(plain: str, deck: Deck) -> bool:
    """Whether a line has a word of its own, and too little of a card in it to be a mistyped one."""
    words = words_in(plain)[:_MOST_WORDS]
    codes = [word for word in words if word in deck]
    most_codes = 1 if deck.is_lists else 0  # any small number is a card of dots, as in `Week 12`
    if _STARTS_LIKE_A_CARD.match(plain) or len(codes) > most_codes:
        return False
    if codes and _ENDS_WITH_A_NUMBER.search(plain):
        return False
    attributes = set()
    has_own_word = False
    for word in words:
        card_words = _card_words_like(word, deck)
        attributes |= {vocabulary(deck)[each].attribute for each in card_words}
        if not card_words and _could_be_of_a_title(word):
            has_own_word = True
    return has_own_word and len(attributes) < 2


def _card_words_like(word: str, deck: Deck) -> list[str]:
    """The words of a card that this one is, or is a slip for, or has run together."""
    known = vocabulary(deck)
    inside = [each for each in known if each.isalpha() and each in word]
    if len(inside) >= _FEWEST_RUN_TOGETHER:
        return inside
    match = word if word in known else closest(word, known)
    return [match] if match else []


def _could_be_of_a_title(word: str) -> bool:
    if word in FILLER:
        return word == "board"
    return word.isalpha() and len(word) >= _SHORTEST_OWN_WORD
