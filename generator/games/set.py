"""Set: three cards on which every attribute is all the same or all different."""

from collections.abc import Sequence

from generator.games.deck import Attribute, Card, Deck, every_combination
from generator.games.game import Game
from generator.games.rule import Reason, Rule

OPEN = "open empty outlined outline hollow unfilled unshaded"
STRIPED = "striped shaded hatched stripy stripey stripes lined"
SOLID = "solid filled full"


def _nouns(words: str) -> str:
    return " ".join(f"{word} {word}s" for word in words.split())


_ATTRIBUTES = (
    Attribute("count", ("one 1", "two 2", "three 3"), "number quantity qty"),
    Attribute("colour", ("red", "green teal", "blue purple violet"), "color", in_mono="border"),
    Attribute("fill", (OPEN, STRIPED, SOLID), "shading filling pattern texture"),
    Attribute(
        "shape",
        (
            _nouns("rectangle diamond lozenge") + " rhombus rhombuses rhombi",
            _nouns("oval ellipse pill capsule"),
            "butterfly butterflies hourglass hourglasses squiggly wavy "
            + _nouns("bowtie squiggle wave tilde peanut bean"),
        ),
        "symbol",
    ),
)


class SameOrDifferent(Rule):
    name = "shapes"
    size = 3

    def accepts(self, cards: Sequence[Card]) -> bool:
        """The verifier asks this of every three cards, and a loop is three times as fast as `zip`."""
        first, second, third = cards
        for attribute in range(len(first)):
            a = first[attribute]
            b = second[attribute]
            c = third[attribute]
            if not (a == b == c or a != b != c != a):
                return False
        return True

    def reasons(self, cards: Sequence[Card]) -> list[Reason]:
        reasons = [_reason(index, *sorted(values)) for index, values in enumerate(zip(*cards, strict=True))]
        return [reason for reason in reasons if reason.pattern == "odd"] or reasons


def _reason(attribute: int, low: str, middle: str, high: str) -> Reason:
    if low != middle != high:
        return Reason("different", (attribute,))
    return Reason("same" if low == high else "odd", (attribute,), middle)


SET = Game(
    "set",
    Deck("shapes", every_combination(*_ATTRIBUTES), _ATTRIBUTES),
    SameOrDifferent(),
    board_sizes=range(3, 22),
    usual_cards=12,
    usual_sets=6,
    examples=(
        ("1132", "2132", "3132"),
        ("1113", "2221", "3332"),
        ("1222", "2222", "3232"),
        ("2131", "2232", "2233"),
    ),
)
