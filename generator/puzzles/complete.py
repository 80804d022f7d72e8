"""Choose the card that completes a set. The given cards come first, and then the choices."""

from zlib import crc32

from generator.games import Board, Card, Game, Group
from generator.games.board import letter
from generator.phrases import listing
from generator.puzzles.answers import Answers, WrongPuzzle
from generator.puzzles.kind import Hint, Kind, Step

_FEWEST_CHOICES = 2
_MOST_CHOICES = 8


class Complete(Kind):
    name = "complete"

    def sizes(self, game: Game) -> range:
        given = len(self.given(game))
        return range(given + _FEWEST_CHOICES, given + _MOST_CHOICES + 1)

    def given(self, game: Game) -> Group:
        return tuple(range(game.rule.fewest - 1))

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        """Try every choice with the given cards."""
        self.check_size(game, len(board))
        given = self.given(game)
        right = [choice for choice in range(len(given), len(board)) if (*given, choice) in sets]
        given_letters = listing(map(letter, given))
        if not right:
            raise WrongPuzzle(f"No card makes a set with the given ones, {given_letters}.")
        if len(right) > 1:
            raise WrongPuzzle(
                f"Both {letter(right[0])} and {letter(right[1])} make a set with {given_letters}."
            )
        return [(*given, right[0])]

    def steps(self, puzzle: Answers) -> list[Step]:
        (answer,) = puzzle.sets
        steps = [Step(answer, "complete.right", card=answer[-1])]
        for choice in _wrong_choices(puzzle):
            steps.append(Step((*self.given(puzzle.game), choice), "complete.wrong", card=choice))
        return steps

    def hint(self, puzzle: Answers) -> Hint:
        """Narrow the choices to two. Where there are only two, rule one out."""
        wrong = _wrong_choices(puzzle)
        if len(wrong) == 1:
            return Hint("complete.rule_out", (wrong[0],))
        (answer,) = puzzle.sets
        # Which wrong one is named depends on the cards, so that its place says nothing.
        decoy = min(wrong, key=lambda choice: crc32(" ".join([puzzle.cards[choice], *puzzle.cards]).encode()))
        return Hint("complete.either", tuple(sorted([answer[-1], decoy])))

    def longest_answer(self, game: Game, cards: int) -> int:
        return game.rule.fewest


def completions(game: Game, board: Board) -> list[Card]:
    """The cards that would make a set of a board that is one card short of the smallest."""
    if len(board) != game.rule.fewest - 1:
        return []
    return [card for card in game.deck.cards if card not in board and game.rule.accepts([*board, card])]


def _wrong_choices(puzzle: Answers) -> list[int]:
    (answer,) = puzzle.sets
    return [position for position in range(len(puzzle.cards)) if position not in answer]
