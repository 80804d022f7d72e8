"""Projective Set: three or more cards on which every dot appears an even number of times."""

from collections import defaultdict
from collections.abc import Sequence

from generator.games.deck import Attribute, Card, Deck
from generator.games.game import Game
from generator.games.rule import Reason, Rule

_DOT = Attribute("dot", in_mono="mark", made_of={"colour": "dot_colours", "mark": "marks"})


class EvenDots(Rule):
    name = "dots"
    size = None

    def accepts(self, cards: Sequence[Card]) -> bool:
        dots = "".join(cards)
        return len(dots) % 2 == 0 and all(dots.count(dot) % 2 == 0 for dot in dots)

    def reasons(self, cards: Sequence[Card]) -> list[Reason]:
        """Dots that appear equally often share a reason."""
        dots = "".join(cards)
        dots_by_times: defaultdict[int, str] = defaultdict(str)
        for dot in sorted(set(dots)):
            dots_by_times[dots.count(dot)] += dot
        reasons = [Reason("dot", (0,), values, times) for times, values in dots_by_times.items()]
        odd = [reason for reason in reasons if reason.times and reason.times % 2 == 1]
        return odd or reasons


def _game(dots: int, rule: Rule) -> Game:
    cards = [""]
    for dot in "123456789"[:dots]:
        cards += [card + dot for card in cards]
    return Game(
        "proset",
        Deck("dots", tuple(cards[1:]), (_DOT,), is_lists=True),
        rule,
        board_sizes=range(3, dots + 5),
        usual_cards=dots + 1,
        usual_sets=1,
        examples=(
            ("12", "23", "13"),
            ("124", "134", "14", "1234"),
            ("12", "23", "134"),
            ("14", "134", "1234"),
        ),
        dots=dots,
    )


_RULE = EvenDots()
PROSETS = tuple(_game(dots, _RULE) for dots in (6, 4, 5, 7, 8, 9))  # the usual deck first
