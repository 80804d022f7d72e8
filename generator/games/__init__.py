"""The games' rules, one file a game, behind the `Game` interface."""

from functools import cache

from generator.errors import SetpressError, suggestion
from generator.games.game import Board, Game, Group
from generator.games.junior import Junior
from generator.games.proset import DOTS, Proset
from generator.games.set import Set

__all__ = ["DOTS", "GAMES", "Board", "Game", "Group", "Proset", "Set", "game_named"]

GAMES: dict[str, Game] = {game.name: game for game in (Set("set"), Junior("junior"), Proset("proset", 6))}


@cache
def game_named(name: str, dots: int | None = None) -> Game:
    game = GAMES.get(name.strip().lower())
    if game is None:
        raise SetpressError(f"There is no game '{name}'. {suggestion(name.lower(), GAMES)}")
    if dots is None or dots == game.dots:
        return game
    if game.dots is None:
        raise SetpressError(f"The game {game} has no dots. Leave dots out, or choose the game proset.")
    if dots not in DOTS:
        raise SetpressError(f"{game.name} can't have {dots} dots. Choose from {DOTS[0]} to {DOTS[-1]}.")
    return type(game)(game.name, dots)
