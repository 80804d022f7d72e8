"""The face of a Set card: one to three rectangles, ovals or butterflies."""

from functools import cache
from typing import Any

from generator.art.faces.face import CUE, Face
from generator.art.geometry import HEIGHT, WIDTH, Contour, Figure, ellipse, hatching, polygon, polyline
from generator.art.words import fill
from generator.games import Board

_PITCH = 39.5  # from one shape to the next
# Both are heavy enough for a phone and a photocopier, and the stripes leave twice their width clear.
_OUTLINE = 3.8
_STRIPE = 2.6
_STRIPE_HEIGHTS = (-20, -12, -4, 4, 12, 20)

_WING = (
    (-13 - 5j, -17 - 16j, -14.5 - 25j),
    (-12.5 - 31.5j, -2 - 29.5j, 2 - 20j),
    (7 - 27j, 15.5 - 26j, 15.5 - 17j),
    (15.5 - 9j, 12 - 3j, 7 + 0j),
)
_WAIST = -6.5 + 0j


def _butterfly() -> Contour:
    """Flying left: one pair of wings, then the same pair mirrored and walked backwards."""
    points = [_WAIST, *(point for curve in _WING for point in curve)]
    back = [point.conjugate() for point in reversed(points[:-1])]
    return Contour(_WAIST, (*_WING, *(tuple(back[index : index + 3]) for index in range(0, len(back), 3))))


_SHAPES = (polygon(-13 - 28j, 13 - 28j, 13 + 28j, -13 + 28j), ellipse(14.5, 29), _butterfly().placed(0, 0.95))

# The mono palette's stand-ins for colour: a straight, a dotted and a zigzag border.
_BORDERS = (
    (3.4, [polyline([-44, 44])]),
    (6.0, [polyline([x, x + 0.1]) for x in range(-44, 45, 11)]),
    (2.6, [polyline(complex(x, 3.2 if x % 11 else -3.2) for x in (step * 5.5 for step in range(-8, 9)))]),
)

# Sets from plain to subtle, then near misses. A deck uses those that it has the cards for.
_EXAMPLES = (
    ("1132", "2132", "3132"),
    ("1233", "2332", "3131"),
    ("1113", "2221", "3332"),
    ("1222", "2222", "3232"),
    ("2131", "2232", "2233"),
    ("1333", "2333", "3331"),
)


@cache
def _figures(card: str) -> list[Figure]:
    count, colour, filling, shape = (int(digit) - 1 for digit in card)
    paint = f"shape{colour + 1}"
    centres = [complex(WIDTH / 2 + _PITCH * (index - count / 2), HEIGHT / 2) for index in range(count + 1)]
    figures = [Figure(tuple(_SHAPES[shape].placed(at) for at in centres), paint, filling == 2, _OUTLINE)]
    if filling == 1:
        stripes = hatching(_SHAPES[shape], _STRIPE_HEIGHTS)
        figures.append(Figure(tuple(s.placed(at) for at in centres for s in stripes), paint, False, _STRIPE))
    weight, border = _BORDERS[colour]
    edges = [(complex(WIDTH / 2, 10), 1), (complex(WIDTH / 2, HEIGHT - 10), -1)]
    return [*figures, Figure(tuple(c.placed(*edge) for edge in edges for c in border), CUE, False, weight)]


class Shapes(Face):
    def _inks(self, colours: dict[str, Any]) -> dict[str, str]:
        return {f"shape{number}": colour for number, colour in enumerate(colours["shapes"], 1)}

    def figures(self, card: str) -> list[Figure]:
        return _figures(card)

    def describe(self, card: str) -> str:
        count = int(card[0])
        values = {key: self._value(key, digit, count) for key, digit in zip(self._keys, card, strict=True)}
        return fill(self.names["mono_card" if self.mono else "card"], count, **values)

    def explain(self, cards: Board) -> str:
        say, clauses, faults = self.words.say, [], []
        for key, digits in zip(self._keys, zip(*cards, strict=True), strict=True):
            attribute = fill(self.names["attributes"][key])
            value = self._value(key, max(digits, key=digits.count), len(cards))
            if len(set(digits)) == 2:
                faults.append(say(f"why.odd_{key}", attribute=attribute, value=value))
            elif len(set(digits)) == 1:
                clauses.append(say("why.same", attribute=attribute, value=value))
            else:
                clauses.append(say("why.different", attribute=attribute))
        return say("list.clauses").join(faults or clauses)

    def rules(self) -> list[str]:
        say = self.words.say
        varying = [
            say(
                "rules.attribute",
                attribute=fill(self.names["attributes"][key]),
                values=say("list.separator").join(self._value(key, digit, 1) for digit in "123"),
            )
            for key, digits in zip(self._keys, zip(*self.game.deck, strict=True), strict=True)
            if len(set(digits)) > 1
        ]
        cards = say("rules.shapes_cards", attributes=self.words.listing(varying))
        return [cards, say("rules.shapes_set"), say("rules.shapes_tip")]

    def reminder(self) -> str:
        borders = (self._value("border", digit, 1) for digit in "123")
        return self.words.say("booklet.borders", values=self.words.listing(borders)) * self.mono

    def examples(self) -> list[Board]:
        usable = [board for board in _EXAMPLES if set(board).issubset(self.game.deck)]
        sets = [board for board in usable if self.game.balanced(board)]
        return [sets[0], sets[-1], *[board for board in usable if board not in sets][:2]]

    @property
    def _keys(self) -> tuple[str, ...]:
        return "count", "border" if self.mono else "colour", "fill", "shape"

    def _value(self, key: str, digit: str, count: int) -> str:
        return fill(self.names[f"{key}s"][int(digit) - 1], count)
