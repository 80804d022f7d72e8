"""A game's cards as templates use them: each drawn and described once."""

from functools import cache, lru_cache

from markupsafe import Markup

from generator.art.faces import face_of
from generator.art.layout import columns_for
from generator.art.svg import page_svg
from generator.art.theme import Theme
from generator.games import Board, Game
from generator.puzzles.puzzle import Puzzle, letter


class Cards:
    def __init__(self, game: Game, theme: Theme) -> None:
        self.game = game
        self.colour, self.mono = face_of(game, theme), face_of(game, theme, mono=True)
        self.svg = cache(lambda card: Markup(page_svg(self.colour, self.colour.figures(card))))
        self.label = cache(self._label)
        self.alt_text = lru_cache(4)(self._alt_text)

    def _alt_text(self, board: Board) -> str:
        """The whole board in words."""
        say = self.colour.words.say
        labels = (self.label(card, position) for position, card in enumerate(board))
        return say("puzzle.picture", len(board), cards=say("list.clauses").join(labels))

    def columns(self, puzzle: Puzzle) -> int:
        return columns_for(len(puzzle.cards))

    def largest_set(self, puzzle: Puzzle) -> int:
        """The room to leave for any answer, which must not depend on the real ones."""
        return self.game.set_sizes(len(puzzle.cards))[-1]

    def _label(self, card: str, position: int, mono: bool = False) -> str:
        face = self.mono if mono else self.colour
        return face.words.say("puzzle.card", letter=letter(position), card=face.describe(card))
