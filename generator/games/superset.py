"""SuperSet: four cards of the Set deck that split into two pairs which the same third card would complete."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.games.deck import Card
from generator.games.game import Game
from generator.games.rule import Reason, Rule
from generator.games.set import SET

_Pairing = tuple[tuple[int, int], tuple[int, int]]
_PAIRINGS = (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2)))


class TwoPairsOneCard(Rule):
    name = "superset"
    size = 4

    def accepts(self, cards: Sequence[Card]) -> bool:
        return any(_pairings(cards))

    def reasons(self, cards: Sequence[Card]) -> list[Reason]:
        for pairing in _pairings(cards):
            first, second = pairing[0]
            return [Reason("completed", parts=pairing, card=_third(cards[first], cards[second]))]
        # Either one attribute allows no pairing, or two or three allow none in common.
        columns = list(zip(*cards, strict=True))
        allowed = [set(_pairings(values)) for values in columns]
        groups = (group for size in (1, 2, 3) for group in combinations(range(len(columns)), size))
        culprits = next(group for group in groups if not set.intersection(*(allowed[at] for at in group)))
        if len(culprits) > 1:
            return [Reason("clash", culprits)]
        return [Reason("lone", culprits, sorted(columns[culprits[0]])[1])]


def _pairings(cards: Sequence[str]) -> Iterator[_Pairing]:
    """The splits that work: of four cards, or of their values of one attribute."""
    for (a, b), (c, d) in _PAIRINGS:
        if _third(cards[a], cards[b]) == _third(cards[c], cards[d]):
            yield (a, b), (c, d)


def _third(one: str, other: str) -> str:
    """What makes a set with two cards: what they share, and elsewhere the value that neither has."""
    return "".join(
        a if a == b else "123".replace(a, "").replace(b, "") for a, b in zip(one, other, strict=True)
    )


SUPERSET = Game(
    "superset",
    SET.deck,
    TwoPairsOneCard(),
    board_sizes=range(4, 13),
    usual_cards=8,
    usual_sets=3,
    examples=(
        ("1132", "3132", "2232", "2332"),
        ("1111", "3333", "1223", "3221"),
        ("1131", "2131", "2132", "1232"),
        ("1132", "2232", "1233", "2133"),
    ),
)
