"""One typed card: its code, or its words in any order."""

from collections.abc import Mapping, Sequence
from functools import cache

from generator.errors import SetpressError
from generator.games import GAMES, Card, Deck, Game
from generator.phrases import closest, listing

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@cache
def vocabulary(deck: Deck) -> Mapping[str, tuple[int, str]]:
    """The words of typed cards, each with the index of its attribute and its digit."""
    return {
        word: (index, str(digit))
        for index, attribute in enumerate(deck.attributes)
        for digit, words in enumerate(attribute.typed, 1)
        for word in words.split()
    }


def usual_word(deck: Deck, attribute: int, digit: str) -> str:
    return deck.attributes[attribute].typed[int(digit) - 1].split()[0]


def read_card(game: Game, words: Sequence[str]) -> Card:
    """The card that a code or some lower-case words name. Raises SetpressError with the fix."""
    deck = game.deck
    if deck.is_lists:
        return _listed(deck, words)
    card = _coded(game, "".join(words)) if all(word.isdigit() for word in words) else _described(deck, words)
    for index, (digit, values) in enumerate(zip(card, deck.values, strict=True)):
        if digit not in values:
            usual = usual_word(deck, index, values[0])
            raise SetpressError(
                f"'{' '.join(words)}' is not a {game} card, as those are all {usual}. "
                f"Make it {usual}, or choose the game {_home_of(card)}."
            )
    return card


def sample_of(game: Game) -> str:
    """How a card is written, for a message."""
    deck = game.deck
    if deck.is_lists:
        return f"Write each card as its {deck.attributes[0].name}s, like 134."
    names = listing(attribute.name for attribute in deck.attributes)
    return f"Write each card like '{_sample(deck)}', or like {deck.cards[0]}: digits from 1, for {names}."


def _coded(game: Game, code: str) -> Card:
    attributes = game.deck.attributes
    most = len(attributes[0].typed)
    if len(code) == len(attributes) and all("1" <= digit <= str(most) for digit in code):
        return code
    other = f" Or choose the game {home}, which has that card." if (home := _home_of(code)) else ""
    raise SetpressError(
        f"'{code}' is not a card. A code is {_NUMBERS[len(attributes)]} digits, each 1 to {most}, for "
        f"{listing(attribute.name for attribute in attributes)}.{other}"
    )


def _described(deck: Deck, words: Sequence[str]) -> Card:
    known = vocabulary(deck)
    said: dict[int, str] = {}
    for word in words:
        if word not in known:
            match = closest(word, known)
            fix = f"Did you mean '{match}'?" if match else f"Write it like '{_sample(deck)}'."
            if others := [game.name for game in GAMES.values() if word in vocabulary(game.deck)]:
                fix = f"It is one of the game {others[0]}."
            raise SetpressError(f"'{word}' is not a word for a card. {fix}")
        index = known[word][0]
        if known[said.setdefault(index, word)] != known[word]:
            raise SetpressError(
                f"the {deck.attributes[index].name} is given twice, as '{said[index]}' and '{word}'. "
                "They disagree: remove one, or put a comma between two cards."
            )
    for index, values in enumerate(deck.values):
        if index not in said and len(values) > 1:  # what all the cards share goes without saying
            choices = listing((usual_word(deck, index, digit) for digit in values), "or")
            raise SetpressError(f"'{' '.join(words)}' has no {deck.attributes[index].name}. Add {choices}.")
    return "".join(known[said[i]][1] if i in said else values for i, values in enumerate(deck.values))


def _listed(deck: Deck, words: Sequence[str]) -> Card:
    typed, most, name = "".join(words), deck.values[0][-1], deck.attributes[0].name
    card = "".join(sorted(typed))
    if card in deck:
        return card
    if typed.isascii() and typed.isdigit() and len(set(typed)) == len(typed) and "0" not in typed:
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


def _home_of(card: Card) -> str:
    """The games that have such a card, one for each deck."""
    homes = {game.deck.name: game.name for game in reversed(GAMES.values()) if card in game.deck}
    return listing(reversed(homes.values()), "or") if homes else ""
