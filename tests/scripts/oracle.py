"""Prints what Python says about each game, for the browser's code to be held to."""

import json
from itertools import chain, combinations

from generator.art.theme import load_theme
from generator.chance import Chance
from generator.games import EVERY_GAME
from generator.puzzles.verifier import search
from generator.web.scripts import language_of


def facts(game, theme):
    chance, rule = Chance("oracle"), game.rule
    boards = [tuple(chance.shuffled(game.deck.cards)[: game.usual_cards + extra % 3]) for extra in range(30)]
    misses = [cards for cards in combinations(boards[2], rule.size or 3) if not rule.accepts(cards)]
    return {
        "deck": game.deck.cards,
        "size": game.usual_cards,
        "boards": [{"cards": board, "groups": list(chain(*search(game, board)))} for board in boards],
        "misses": [
            {
                "cards": cards,
                "colour": theme.sentences(game).explain(rule.reasons(cards), ()),
                "mono": theme.sentences(game, mono=True).explain(rule.reasons(cards), ()),
            }
            for cards in misses
        ],
    }


if __name__ == "__main__":
    theme = load_theme()
    language = language_of(theme, EVERY_GAME, lambda key: True) | {"dates": theme.data["dates"]}
    print(json.dumps(language | {"facts": {game.id: facts(game, theme) for game in EVERY_GAME}}))
