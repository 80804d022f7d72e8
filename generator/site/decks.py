"""Whole decks as a page's data, from which scripts/board/decks.ts draws and names any card."""

from generator.games import EVERY_GAME, Game
from generator.markup.day import Look
from generator.site.renderer import Renderer


class Decks:
    """Gathers the decks that one page needs."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.data: dict[str, object] = {}

    def add(self, look: Look) -> dict[str, object]:
        """Returns what a script must know of a game in this look."""
        cards = self._renderer.views.cards(look)
        # Games that have the same deck and shapes share their drawings.
        art = look._replace(game=first_game_of_deck(look.game))
        if art.id not in self.data:
            self.data[art.id] = self._renderer.views.cards(art).deck
        return {
            "name": cards.colour.title,
            "rules": self._renderer.site.rules_of(look),
            "art": art.id,
            "shapes": cards.shape_names,
        }


def first_game_of_deck(game: Game) -> Game:
    """The first game that has this game's deck. Scripts know the deck by that game's id."""
    return next(each for each in EVERY_GAME if each.deck is game.deck)
