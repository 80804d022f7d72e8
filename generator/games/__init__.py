"""The games: each a deck and a rule, in a file of its own."""

import copyreg

from generator.errors import SetpressError
from generator.games.deck import Attribute, Board, Card, Deck, Group
from generator.games.game import Game
from generator.games.junior import JUNIOR
from generator.games.proset import PROSETS
from generator.games.quads import QUADS
from generator.games.rule import Reason, Rule
from generator.games.set import SET
from generator.games.superset import SUPERSET
from generator.phrases import listing, suggestion

__all__ = [
    "DEFAULT_GAME",
    "EVERY_GAME",
    "GAMES",
    "Attribute",
    "Board",
    "Card",
    "Deck",
    "Game",
    "Group",
    "Reason",
    "Rule",
    "game_named",
]

# Of games that share a name, the first is the one that the name alone means.
EVERY_GAME = (
    SET,
    JUNIOR,
    *PROSETS,
    SUPERSET,
    QUADS,
)
DEFAULT_GAME = EVERY_GAME[0]
GAMES = {game.name: next(first for first in EVERY_GAME if first.name == game.name) for game in EVERY_GAME}

_BY_OPTIONS = {(game.name, game.dots): game for game in EVERY_GAME}
_BY_OPTIONS |= {(name, None): game for name, game in GAMES.items()}


def game_named(name: str, dots: int | None = None) -> Game:
    key = name.strip().lower()
    if (key, dots) in _BY_OPTIONS:
        return _BY_OPTIONS[key, dots]
    if key not in GAMES:
        raise SetpressError(f"There is no game '{name}'. {suggestion(key, GAMES)}")
    choices = sorted(game.dots for game in EVERY_GAME if game.name == key and game.dots)
    if choices:
        raise SetpressError(f"{key} can't have {dots} dots. Choose from {choices[0]} to {choices[-1]}.")
    dotted = listing((game.name for game in GAMES.values() if game.dots), "or")
    raise SetpressError(f"The game {key} has no dots. Leave dots out, or choose the game {dotted}.")


# There is one of each game, in a worker process too.
copyreg.pickle(Game, lambda game: (game_named, (game.name, game.dots)))
