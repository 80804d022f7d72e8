"""A game in words: its cards, reasons and rules. The browser's twin is scripts/language/reasons.ts."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import getitem
from typing import Any

from generator.games import Card, Game, Group, Reason
from generator.games.board import letter
from generator.language.wording import Phrase, Wording
from generator.puzzles import Puzzle


def task(wording: Wording, puzzle: Puzzle) -> str:
    given = wording.listing(map(letter, puzzle.given)) if puzzle.given else ""
    asked = wording.say(puzzle.kind.key("task"), len(puzzle.sets), given=given)
    # A game that could be taken for another says which it is.
    return wording.fill(wording.phrases.get(f"{puzzle.game.rule.name}.task", "{task}"), task=asked)


def worded_steps(wording: Wording, puzzle: Puzzle) -> Iterator[tuple[Group, str, str]]:
    """Each step of the solution: its cards, its heading and its remark."""
    for number, (group, heading, remark, card) in enumerate(puzzle.kind.steps(puzzle), 1):
        yield (
            group,
            wording.say(heading, number, card=letter(card)),
            remark and wording.say(remark, card=letter(card)),
        )


def hint(wording: Wording, puzzle: Puzzle) -> str:
    if not puzzle.sets:
        return wording.say("booklet.no_set")
    key, group = puzzle.kind.hint(puzzle)
    named = wording.listing(map(letter, group))
    return wording.say(key, len(group), cards=named, card=named)


class Sentences:
    """For one palette, since black and white has other attributes."""

    def __init__(self, game: Game, wording: Wording, mono: bool) -> None:
        self.game, self._wording, self._mono = game, wording, mono
        self._deck = deck = game.deck
        self._names: Any = reduce(getitem, deck.names_at.split("."), wording.data)
        self._keys = [attribute.shown_as(mono) for attribute in deck.attributes]

    @property
    def title(self) -> str:
        return self._wording.say(f"games.{self.game.name}")

    def describe(self, card: Card) -> str:
        if self._deck.is_lists:
            return self._wording.listing(self._value(0, digit, 1) for digit in card)
        count = int(card[self._keys.index("count")]) if "count" in self._keys else 1
        words = {
            key: self._names[f"{key}s"][int(digit) - 1] for key, digit in zip(self._keys, card, strict=True)
        }
        return self._agreeing(self._names["mono_card" if self._mono else "card"], words, count)

    def label(self, card: Card, position: int) -> str:
        return self._wording.say("puzzle.card", letter=letter(position), card=self.describe(card))

    def explain(self, reasons: Sequence[Reason], positions: Sequence[int]) -> str:
        """`positions` are where the cards lie, for reasons that name some of them."""
        return self._wording.say("list.clauses").join(self._clause(each, positions) for each in reasons)

    def rules(self) -> list[str]:
        """How to play, a paragraph at a time: the cards, the rule, and a tip."""
        say, deck, rule = self._wording.say, self._deck, self.game.rule
        varying = (self._with_values(index) for index, values in enumerate(deck.values) if values[1:])
        attributes = "" if deck.is_lists else self._wording.listing(varying)
        cards = say(f"rules.{deck.name}_cards", len(deck.values[0]), attributes=attributes)
        return [cards, say(f"rules.{rule.name}_set"), say(f"rules.{rule.name}_tip")]

    def rule_line(self) -> str:
        varying = (index for index, values in enumerate(self._deck.values) if values[1:])
        attributes = self._wording.listing(map(self._attribute, varying))
        return self._wording.say(f"rules.{self.game.rule.name}_line", attributes=attributes)

    def reminder(self) -> str:
        """What a player who knows the game must be told about this palette."""
        for index, key in enumerate(self._keys):
            if f"booklet.{key}s" in self._wording.phrases:
                return self._wording.say(f"booklet.{key}s", values=self._wording.listing(self._values(index)))
        return ""

    def lexicon(self) -> dict[str, object]:
        """What the browser needs to word any reason: each attribute's key, name and values."""
        size = self.game.rule.size or 1
        digits = [values[-1] for values in self._deck.values]
        return {
            "keys": [(each.name, each.shown_as(self._mono)) for each in self._deck.attributes],
            "names": [self._attribute(index) for index in range(len(self._keys))],
            "values": [
                [self._value(i, str(d), size, "reason") for d in range(1, int(n) + 1)]
                for i, n in enumerate(digits)
            ],
        }

    def _clause(self, reason: Reason, positions: Sequence[int]) -> str:
        listing, blanks = self._wording.listing, {}
        if reason.attributes:
            index = reason.attributes[0]
            values = [
                self._value(index, digit, self.game.rule.size or 1, "reason") for digit in reason.values
            ]
            blanks["attribute"] = listing(map(self._attribute, reason.attributes))
            blanks |= zip(("value", "other"), values, strict=False)
            blanks |= zip([self._deck.attributes[index].name], values, strict=False)
        parts = (listing(letter(positions[at]) for at in part) for part in reason.parts)
        blanks |= zip(("first", "second"), parts, strict=False)
        if reason.card:
            blanks["card"] = self.describe(reason.card)
        is_count = reason.values and self._keys[reason.attributes[0]] == "count"
        return self._wording.fill(
            self._phrase(reason), int(reason.values[0]) if is_count else reason.times, **blanks
        )

    def _phrase(self, reason: Reason) -> Phrase:
        """The rule's own wording comes before the common one, and an attribute's before the general."""
        endings = [*(f"_{self._keys[index]}" for index in reason.attributes[:1]), ""]
        keys = (
            f"{section}.{reason.pattern}{end}" for section in (self.game.rule.name, "why") for end in endings
        )
        phrase: Phrase = self._wording.phrases[next(key for key in keys if key in self._wording.phrases)]
        return phrase

    def _attribute(self, index: int) -> str:
        return "" if self._deck.is_lists else self._wording.fill(self._names["attributes"][self._keys[index]])

    def _with_values(self, index: int) -> str:
        values = self._wording.say("list.separator").join(self._values(index))
        return self._wording.say("rules.attribute", attribute=self._attribute(index), values=values)

    def _values(self, index: int) -> list[str]:
        return [self._value(index, digit, 1, "list") for digit in self._deck.values[index]]

    def _value(self, index: int, digit: str, count: int, *place: str) -> str:
        attribute, key, at = self._deck.attributes[index], self._keys[index], int(digit) - 1
        if attribute.made_of and key == attribute.name:
            words = {part: self._names[names][at] for part, names in attribute.made_of.items()}
            return self._agreeing(self._names[key], words, count)
        return self._wording.fill(self._wording.form(self._names[f"{key}s"][at], count, *place), count)

    def _agreeing(self, pattern: Phrase, words: dict[str, Phrase], count: int) -> str:
        """The word that has a gender is the noun, and the others take theirs from it."""
        fill, form = self._wording.fill, self._wording.form
        genders = [
            word["gender"] for word in words.values() if not isinstance(word, str) and "gender" in word
        ]
        return fill(
            pattern, count, **{key: fill(form(word, count, *genders), count) for key, word in words.items()}
        )
