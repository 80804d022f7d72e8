"""Put every card into a set, using each once. There is one way, though the board may hold decoys."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

from generator.games import Board, Game, Group
from generator.games.board import letters
from generator.puzzles.answers import Answers, WrongPuzzle
from generator.puzzles.kind import Hint, Kind, Step

_MOST_CARDS = 15


class Sort(Kind):
    name = "sort"

    def sizes(self, game: Game) -> range:
        size = game.rule.size
        if size is None:
            return range(0)
        return range(2 * size, _MOST_CARDS + 1, size)

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        """Try every choice of as many sets as it would take to use all the cards."""
        self.check_size(game, len(board))
        needed = len(board) // game.rule.fewest
        ways = [way for way in combinations(sets, needed) if len(set(chain(*way))) == len(board)]
        if not ways:
            raise WrongPuzzle("There is no way to put every card into a set.")
        if len(ways) > 1:
            raise WrongPuzzle(
                f"The cards can be sorted in more than one way: {_spelled(ways[0])}; or {_spelled(ways[1])}."
            )
        return list(ways[0])

    def steps(self, puzzle: Answers) -> list[Step]:
        """Start each time from a card that lies in the fewest sets. scripts/kinds/sort.ts hints likewise."""
        left = set(range(len(puzzle.cards)))
        steps: list[Step] = []
        while left:
            possible = [group for group in puzzle.sets + puzzle.decoys if left.issuperset(group)]
            sets_by_card = Counter(chain(*possible))
            card = min(sorted(left), key=sets_by_card.__getitem__)
            answer = next(group for group in puzzle.sets if card in group)
            left -= set(answer)
            if sets_by_card[card] > 1:
                remark = "sort.trial"
            elif not left:
                remark = "sort.last"
            elif steps:
                remark = "sort.only_left"
            else:
                remark = "sort.only"
            through_card = tuple(sorted(group for group in possible if card in group))
            steps.append(Step(answer, "sort.step", remark, card, through_card))
        return steps + [Step(decoy, "sort.decoy", "sort.nowhere") for decoy in puzzle.decoys]

    def hint(self, puzzle: Answers) -> Hint:
        """All but one card of the set that the solution starts from, with the card that it starts from."""
        first = self.steps(puzzle)[0]
        others = [position for position in first.group if position != first.card]
        return Hint("sort.together", tuple(sorted([first.card, *others[:-1]])))


def _spelled(way: Sequence[Group]) -> str:
    return ", ".join(map(letters, way))
