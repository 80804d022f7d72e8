"""Find all the sets."""

from collections import Counter
from itertools import chain

from generator.games import Board, Game, Group
from generator.puzzles.answers import Answers
from generator.puzzles.kind import Hint, Kind, Step

# This kind's wording has no section of its own in a theme, so each phrase is looked up here.
_KEYS = {"task": "puzzle.task", "goal": "rules.goal", "title": "booklet.title", "how": "booklet.how"}


class Find(Kind):
    name = "find"
    lists_every_set = True
    stored_name = None

    def key(self, phrase: str) -> str:
        return _KEYS[phrase]

    def sizes(self, game: Game) -> range:
        return game.board_sizes

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        return sets

    def steps(self, puzzle: Answers) -> list[Step]:
        return [Step(group) for group in puzzle.sets]

    def hint(self, puzzle: Answers) -> Hint:
        """A few cards, such that every set has one of them."""
        cards: list[int] = []
        unmet = list(puzzle.sets)
        while unmet:
            sets_by_card = Counter(chain(*unmet))
            busiest = max(sets_by_card, key=lambda card: sets_by_card[card])
            cards.append(busiest)
            unmet = [group for group in unmet if busiest not in group]
        return Hint("booklet.hint", tuple(sorted(cards)))
