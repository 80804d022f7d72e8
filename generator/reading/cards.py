"""One typed card: its code, or its words in any order."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from generator.errors import SetpressError
from generator.games import GAMES, Card, Deck, Game
from generator.phrases import closest, listing

COUNT = 0  # the count's index among a deck's attributes

_SHORTEST_CODE = 3  # digits, unless a deck has fewer attributes
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Meaning(NamedTuple):
    """What a word says of a card."""

    attribute: int  # its index among the deck's attributes
    digit: str


@cache
def vocabulary(deck: Deck) -> Mapping[str, Meaning]:
    """The words of typed cards."""
    meanings: dict[str, Meaning] = {}
    for index, attribute in enumerate(deck.attributes):
        for digit, words in zip(attribute.digits, attribute.typed, strict=True):
            meanings |= dict.fromkeys(words.split(), Meaning(index, digit))
    return meanings


def usual_word(deck: Deck, attribute: int, digit: str) -> str:
    return deck.attributes[attribute].typed[int(digit) - 1].split()[0]


def is_code(word: str, deck: Deck) -> bool:
    """Whether a word is meant as a whole card. A shorter number is a count, or a row's number."""
    return word.isdigit() and len(word) >= min(_SHORTEST_CODE, len(deck.attributes))


def read_card(game: Game, words: Sequence[str]) -> Card:
    """The card that a code or some lower-case words name. Raises SetpressError with the fix."""
    deck = game.deck
    if "?" in words:
        raise SetpressError(
            "'?' is not a card, and only a figure can have one. In a block, add 'show: figure'."
        )
    if deck.is_lists:
        return _from_list(deck, words)
    if all(word.isdigit() for word in words):
        card = _from_code(deck, "".join(words))
    else:
        card = _from_words(deck, words)
    for index, values in enumerate(deck.values):
        if card[index] not in values:  # in a game that uses only part of a larger deck
            usual = usual_word(deck, index, values[0])
            raise SetpressError(
                f"'{' '.join(words)}' is not a {game} card, as those are all {usual}. "
                f"Make it {usual}, or choose the game {_games_with(card)}."
            )
    return card


def how_to_write(game: Game) -> str:
    """A sentence for a message."""
    deck = game.deck
    if deck.is_lists:
        return f"Write each card as its {deck.attributes[0].name}s, like 134."
    names = listing(attribute.name for attribute in deck.attributes)
    return f"Write each card like '{_sample(deck)}', or like {deck.cards[0]}: digits from 1, for {names}."


def _from_code(deck: Deck, code: str) -> Card:
    allowed = [attribute.digits for attribute in deck.attributes]
    has_allowed_digits = all(digit in digits for digit, digits in zip(code, allowed, strict=False))
    if len(code) == len(allowed) and has_allowed_digits:
        return code
    names = [attribute.name for attribute in deck.attributes]
    if len(set(allowed)) == 1:
        ranges = f"each 1 to {allowed[0][-1]}, for {listing(names)}"
    else:
        ranges = listing(f"1 to {digits[-1]} for {name}" for digits, name in zip(allowed, names, strict=True))
    message = f"'{code}' is not a card. A code is {_NUMBERS[len(allowed)]} digits, {ranges}."
    other_games = _games_with(code)
    if other_games:
        message += f" Or choose the game {other_games}, which has that card."
    raise SetpressError(message)


def _from_words(deck: Deck, words: Sequence[str]) -> Card:
    known = vocabulary(deck)
    said: dict[int, str] = {}  # the word for each attribute
    for word in words:
        if word not in known:
            raise SetpressError(f"'{word}' is not a word for a card. {_fix_for(word, deck)}")
        index = known[word].attribute
        first = said.setdefault(index, word)
        if known[first] != known[word]:
            raise SetpressError(
                f"the {deck.attributes[index].name} is given twice, as '{first}' and '{word}'. "
                "Remove one. If these are two cards, put a comma between them."
            )
    code = ""
    for index, values in enumerate(deck.values):
        if index in said:
            code += known[said[index]].digit
        elif len(values) == 1:  # what all the cards share goes without saying
            code += values
        else:
            choices = listing((usual_word(deck, index, digit) for digit in values), "or")
            raise SetpressError(f"'{' '.join(words)}' has no {deck.attributes[index].name}. Add {choices}.")
    return code


def _fix_for(word: str, deck: Deck) -> str:
    """Advice about a word that the deck lacks."""
    for game in GAMES.values():
        if word in vocabulary(game.deck):
            return f"It belongs to the game {game.name}. Choose that game, or correct the word."
    match = closest(word, vocabulary(deck))
    return f"Did you mean '{match}'?" if match else f"Write it like '{_sample(deck)}'."


def _from_list(deck: Deck, words: Sequence[str]) -> Card:
    """A card of dots, whose digits may be typed in any order."""
    typed = "".join(words)
    card = "".join(sorted(typed))
    if card in deck:
        return card
    name = deck.attributes[0].name
    most = deck.values[0][-1]
    is_of_larger_deck = (
        typed.isascii() and typed.isdigit() and "0" not in typed and len(set(typed)) == len(typed)
    )
    if is_of_larger_deck:
        raise SetpressError(
            f"'{typed}' has {name} {card[-1]}, but this deck has {most} {name}s. "
            f"Correct it, or set {name}s to {card[-1]}."
        )
    raise SetpressError(
        f"'{' '.join(words)}' is not a card. Write each of its {name}s once, as digits from 1 to "
        f"{most}, like 134."
    )


def _sample(deck: Deck) -> str:
    return " ".join(usual_word(deck, index, digit) for index, digit in enumerate(deck.cards[0]))


def _games_with(card: Card) -> str:
    """The first game of each deck that has such a card, if any does."""
    by_deck: dict[str, str] = {}
    for game in GAMES.values():
        if card in game.deck:
            by_deck.setdefault(game.deck.name, game.name)
    return listing(by_deck.values(), "or") if by_deck else ""
