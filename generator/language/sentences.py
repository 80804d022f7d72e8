"""A game in words: its cards, reasons and rules. The browser's twin is scripts/language/reasons.ts."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from generator.games import Card, Game, Reason
from generator.games.board import letter
from generator.games.figure import UNKNOWN
from generator.language.wording import IN_A_LIST, IN_A_REASON, Phrase, Wording

_COUNT = "count"  # the attribute whose value is also the number that other words agree with
_SAME = "same"  # the patterns of two reasons
_DIFFERENT = "different"


class Sentences:
    """For one palette, since black and white has other attributes.

    An attribute is known here by its index in the deck. These are the theme's keys that a game needs, where
    NAMES is the deck's `names_at`:

    - `NAMES.attributes.KEY` names an attribute, and the list `NAMES.KEYs` its values. KEY is the attribute's
      name, or in black and white its `in_mono`.
    - `NAMES.card` and `NAMES.mono_card` put a card's values together, with a placeholder for each KEY.
    - `words.games.GAME` is the game's title.
    - `words.rules.DECK_cards` describes the deck, and `DECK_in_colour` may add to that. `RULE_set` and
      `RULE_tip` beside it teach the rule, and `RULE_line` says it in one line.
    - `words.RULE.PATTERN`, or else `words.why.PATTERN`, words a reason. `_blanks` lists its placeholders.
    """

    def __init__(self, game: Game, wording: Wording, mono: bool, shapes: Sequence[Phrase] = ()) -> None:
        """`shapes` are names that take the place of the theme's `NAMES.shapes`."""
        self.game = game
        self._deck = game.deck
        self.wording = wording
        self._mono = mono
        self._keys = [attribute.shown_as(mono) for attribute in game.deck.attributes]
        self._names: Any = wording.data
        for section in game.deck.names_at.split("."):
            self._names = self._names[section]
        if shapes:
            self._names = self._names | {"shapes": shapes}
        self.describe = cache(self._describe)

    @property
    def title(self) -> str:
        return self.wording.say(f"games.{self.game.name}")

    def _describe(self, card: Card) -> str:
        if card == UNKNOWN:
            return self.wording.say("puzzle.unknown")
        if self._deck.is_lists:
            return self.wording.listing(self._value(0, digit, count=1) for digit in card)
        digits = dict(zip(self._keys, card, strict=True))
        words = {key: self._word(f"{key}s", digit) for key, digit in digits.items()}
        pattern = self._names["mono_card" if self._mono else "card"]
        return self._agreeing(pattern, words, count=int(digits.get(_COUNT, 1)))

    def label(self, card: Card, position: int) -> str:
        return self.wording.say("puzzle.card", letter=letter(position), card=self.describe(card))

    def explain(self, reasons: Sequence[Reason], positions: Sequence[int]) -> str:
        """First what the cards share, and last how they all differ.

        `positions` are where the cards lie, for reasons that name some of them.
        """
        varying = set(self._varying())
        relevant = [reason for reason in reasons if varying.issuperset(reason.attributes)]
        shared = [reason for reason in relevant if self._is_shared_trait(reason)]
        different = [reason for reason in relevant if reason.pattern == _DIFFERENT]
        others = [reason for reason in relevant if reason not in shared + different]
        clauses = [self._clause(reason, positions) for reason in others + self._merged(different)]
        if shared:
            clauses.insert(0, self.wording.listing(self._clause(reason, positions) for reason in shared))
        return self.wording.say("list.clauses").join(clauses)

    def rules(self) -> list[str]:
        """How to play, a paragraph at a time: the cards, the rule, and a tip."""
        say = self.wording.say
        deck = self._deck
        rule = self.game.rule.name
        attributes = "" if deck.is_lists else self.wording.listing(map(self._with_values, self._varying()))
        cards = say(f"rules.{deck.name}_cards", len(deck.values[0]), attributes=attributes)
        colour_note = f"rules.{deck.name}_in_colour"
        if not self._mono and colour_note in self.wording.phrases:
            cards += f" {say(colour_note)}"
        return [cards, say(f"rules.{rule}_set"), say(f"rules.{rule}_tip")]

    def rule_line(self) -> str:
        attributes = self.wording.listing(map(self._attribute, self._varying()))
        return self.wording.say(f"rules.{self.game.rule.name}_line", attributes=attributes)

    def rule_on_a_sheet(self) -> str:
        """In a child's words, if the game has such."""
        if not is_for_children(self.game, self.wording):
            return self.rule_line()
        return self.wording.say(f"sheets.{self.game.name}_rule{'_in_mono' if self._mono else ''}")

    def reminder(self) -> str:
        """What a player who knows the game must be told about this palette."""
        for index, key in enumerate(self._keys):
            if f"booklet.{key}s" in self.wording.phrases:
                return self.wording.say(f"booklet.{key}s", values=self.wording.listing(self.values_of(index)))
        return ""

    def lexicon(self) -> dict[str, object]:
        """What the browser needs to word any reason: each attribute's key, name and values."""
        values = []
        for index, digits in enumerate(self._deck.values):
            # The browser finds a value by its digit, so the list starts from 1 even if the deck doesn't.
            every_digit = map(str, range(1, int(digits[-1]) + 1))
            values.append([self._value_in_a_reason(index, digit) for digit in every_digit])
        return {
            "keys": [(each.name, each.shown_as(self._mono)) for each in self._deck.attributes],
            "names": [self._attribute(index) for index in range(len(self._keys))],
            "values": values,
        }

    def values_in_reasons(self, key: str) -> list[str]:
        """Those of one attribute, as the lexicon has them."""
        index = self._keys.index(key)
        return [self._value_in_a_reason(index, digit) for digit in self._deck.values[index]]

    def attribute_named(self, name: str) -> str:
        """What this palette calls one of the deck's attributes."""
        return self._attribute(self._index_of(name))

    def value_named(self, name: str, digit: str) -> str:
        """One of that attribute's values, as it is said of several cards."""
        return self._value_in_a_reason(self._index_of(name), digit)

    def _index_of(self, name: str) -> int:
        return [attribute.name for attribute in self._deck.attributes].index(name)

    def _varying(self) -> list[int]:
        """The attributes that have more than one value in this deck."""
        return [index for index, values in enumerate(self._deck.values) if len(values) > 1]

    def _is_shared_trait(self, reason: Reason) -> bool:
        """Such as "all are red". A theme's "colour: red" is a label, which wouldn't read well in a list."""
        return reason.pattern == _SAME and "{attribute}" not in str(self._phrase(reason))

    def _merged(self, reasons: list[Reason]) -> list[Reason]:
        """Reasons that differ only in their attribute become one, if the theme has a form for such a list."""
        phrases = [self._phrase(reason) for reason in reasons]
        if not phrases or any(phrase != phrases[0] for phrase in phrases):
            return reasons
        if isinstance(phrases[0], str) or IN_A_LIST not in phrases[0]:
            return reasons
        attributes = tuple(index for reason in reasons for index in reason.attributes)
        return [reasons[0]._replace(attributes=attributes)]

    def _clause(self, reason: Reason, positions: Sequence[int]) -> str:
        number = reason.times
        if reason.values and self._keys[reason.attributes[0]] == _COUNT:
            number = int(reason.values[0])
        is_list = len(reason.values) > 1 or len(reason.attributes) > 1
        text = self.wording.form(self._phrase(reason), number, IN_A_LIST if is_list else "")
        return self.wording.fill(text, number, **self._blanks(reason, positions))

    def _blanks(self, reason: Reason, positions: Sequence[int]) -> dict[str, str]:
        """What fills a reason's placeholders. All its values, as a list, go by their attribute's own name."""
        listing = self.wording.listing
        blanks = {}
        if reason.attributes:
            blanks["attribute"] = listing(map(self._attribute, reason.attributes))
        if reason.values:
            index = reason.attributes[0]
            value, *others = (self._value_in_a_reason(index, digit) for digit in reason.values)
            blanks["value"] = value
            blanks[self._deck.attributes[index].name] = listing([value, *others])
            if others:
                blanks["other"] = others[0]
        for name, part in zip(("first", "second"), reason.parts, strict=False):
            blanks[name] = listing(letter(positions[index]) for index in part)
        if reason.card:
            blanks["card"] = self.describe(reason.card)
        return blanks

    def _phrase(self, reason: Reason) -> Phrase:
        """The rule's own wording comes before the common one, and an attribute's before the general."""
        names = [reason.pattern]
        if reason.attributes:
            names.insert(0, f"{reason.pattern}_{self._keys[reason.attributes[0]]}")
        keys = [f"{section}.{name}" for section in (self.game.rule.name, "why") for name in names]
        phrases: dict[str, Phrase] = self.wording.phrases
        return next(phrases[key] for key in keys if key in phrases)

    def _attribute(self, index: int) -> str:
        if self._deck.is_lists:
            return ""
        return self.wording.fill(self._names["attributes"][self._keys[index]])

    def _with_values(self, index: int) -> str:
        values = self.wording.say("list.separator").join(self.values_of(index))
        return self.wording.say("rules.attribute", attribute=self._attribute(index), values=values)

    def values_of(self, index: int) -> list[str]:
        return [self._value(index, digit, count=1, place=IN_A_LIST) for digit in self._deck.values[index]]

    def _value_in_a_reason(self, index: int, digit: str) -> str:
        """A reason speaks of all of a set's cards, so its values are plural."""
        return self._value(index, digit, count=self.game.rule.size or 1, place=IN_A_REASON)

    def _value(self, index: int, digit: str, count: int, place: str = "") -> str:
        """In the form for so many, and for its `place` in a sentence."""
        attribute = self._deck.attributes[index]
        key = self._keys[index]
        if attribute.made_of and key == attribute.name:
            words = {part: self._word(names, digit) for part, names in attribute.made_of.items()}
            return self._agreeing(self._names[key], words, count)
        return self.wording.fill(self.wording.form(self._word(f"{key}s", digit), count, place), count)

    def _word(self, names: str, digit: str) -> Phrase:
        word: Phrase = self._names[names][int(digit) - 1]
        return word

    def _agreeing(self, pattern: Phrase, words: dict[str, Phrase], count: int) -> str:
        """The word that has a gender is the noun, and the others take theirs from it."""
        wording = self.wording
        genders = [
            word["gender"] for word in words.values() if not isinstance(word, str) and "gender" in word
        ]
        blanks = {
            key: wording.fill(wording.form(word, count, *genders), count) for key, word in words.items()
        }
        return wording.fill(pattern, count, **blanks)


def is_for_children(game: Game, wording: Wording) -> bool:
    return f"sheets.{game.name}_rule" in wording.phrases
