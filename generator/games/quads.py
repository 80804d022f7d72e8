"""Quads: four cards on which every attribute is all the same, all different, or two pairs."""

from collections.abc import Sequence

from generator.games.deck import Attribute, Card, Deck, every_combination
from generator.games.game import Game
from generator.games.rule import Reason, Rule
from generator.games.set import OPEN, SOLID, STRIPED

_ATTRIBUTES = (
    Attribute("count", ("one 1", "two 2", "three 3", "four 4"), "number quantity qty"),
    # Four colours can't stay far apart for everyone, so each has its own fill.
    Attribute(
        "colour",
        (f"red {SOLID}", f"green {STRIPED}", f"blue {OPEN}", "amber orange yellow dotted"),
        "color fill",
        in_mono="fill",
    ),
    # The printed game has an icosahedron and a spiral where we have a triangle and a heart.
    Attribute(
        "shape",
        (
            "circle circles",
            "square squares",
            "triangle triangles icosahedron icosahedrons icosahedra",
            "heart hearts spiral spirals",
        ),
        "symbol",
    ),
)
_RIGHT = ("same", "different", "pairs")


class SameDifferentOrPairs(Rule):
    name = "quads"
    size = 4

    def accepts(self, cards: Sequence[Card]) -> bool:
        return all(_pattern(*sorted(values))[0] in _RIGHT for values in zip(*cards, strict=True))

    def reasons(self, cards: Sequence[Card]) -> list[Reason]:
        patterns = (_pattern(*sorted(values)) for values in zip(*cards, strict=True))
        reasons = [Reason(pattern, (index,), values) for index, (pattern, values) in enumerate(patterns)]
        return [reason for reason in reasons if reason.pattern not in _RIGHT] or reasons


def _pattern(a: str, b: str, c: str, d: str) -> tuple[str, str]:
    """What four sorted values make, and which of them to speak of."""
    if a == d:
        return "same", a
    if a != b != c != d:
        return "different", ""
    if a == b and c == d:
        return "pairs", a + c
    if a == c or b == d:
        return "lone", b
    return "one_pair", c if c == d else b


QUADS = Game(
    "quads",
    Deck("quads", every_combination(*_ATTRIBUTES), _ATTRIBUTES, names_at="cards.quads"),
    SameDifferentOrPairs(),
    board_sizes=range(4, 13),
    usual_cards=9,
    usual_sets=2,
    examples=(
        ("111", "211", "311", "411"),
        ("112", "224", "334", "442"),
        ("114", "223", "332", "441"),
        ("213", "223", "233", "244"),
        ("124", "134", "224", "334"),
    ),
)
