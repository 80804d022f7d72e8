"""The decks of the whole-deck games, as the data that their pages carry."""

from typing import Any

from generator.art.faces import Face, face_of
from generator.art.svg import page_figures, page_svg
from generator.art.theme import Theme
from generator.games import DOTS, GAMES, game_named


def whole_decks(theme: Theme) -> dict[str, Any]:
    """Every level, smallest deck of each game first, with the pieces that its cards are drawn from."""
    levels: dict[str, Any] = {}
    for usual in sorted(GAMES.values(), key=lambda game: (game.dots or 0, len(game.deck))):
        for game in [game_named(usual.name, dots) for dots in DOTS] if usual.dots else [usual]:
            name = f"{game.name}-{game.dots}" if game.dots else game.name
            levels[name] = {"game": game.name, "dots": game.dots, "deck": game.deck, "size": game.usual[0]}
            levels[name] |= _kit(face_of(game, theme))
    return levels


def _kit(face: Face) -> dict[str, Any]:
    pieces = face.pieces()
    return {
        "blank": page_svg(face, []),
        "art": {piece: page_figures(figures) for piece, figures in pieces.items()},
        "names": {piece: face.describe(piece) for piece in pieces if piece},
    }
