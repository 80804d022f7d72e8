"""Prints what Python says about each game, for the browser's code to be held to."""

import json
from itertools import chain, combinations, takewhile

from msgspec import to_builtins

from generator.chance import Chance
from generator.dealing.dealer import deal_many, request_for
from generator.dealing.levels import ANY
from generator.dealing.solver import publishable
from generator.dealing.stock import stock_of
from generator.games import EVERY_GAME, game_named
from generator.markup.scripts import wording_data
from generator.method.deduction import deduced
from generator.method.steps import Suppose
from generator.puzzles import KINDS, WrongPuzzle
from generator.puzzles.verifier import search
from generator.theme.theme import load_theme


def answers_or_none(kind, game, board):
    try:
        return publishable(kind, game, board, None).sets or None
    except WrongPuzzle:
        return None


def linked_boards(game, kind):
    """Puzzles, and boards that are one card or many from being one, with the verifier's word on each."""
    chance = Chance("linked")
    sizes = kind.sizes(game)
    boards = [tuple(chance.shuffled(game.deck.cards)[:size]) for size in range(2, 16) for _ in range(3)]
    if sizes:
        for puzzle in deal_many(request_for(kind, game), ANY, "linked", 12):
            others = chance.shuffled(game.deck.cards)[:3]
            boards += [puzzle.cards, *((*puzzle.cards[:-1], other) for other in others)]
    if kind.name == "sort" and sizes:  # small corners of a deck can be sorted in many ways
        boards += [game.deck.cards[:size] for size in sizes]
    verdicts = [{"cards": board, "answers": answers_or_none(kind, game, board)} for board in boards]
    return {"sizes": list(sizes), "boards": verdicts}


def facts(game, theme):
    chance, rule = Chance("oracle"), game.rule
    boards = [tuple(chance.shuffled(game.deck.cards)[: game.usual_cards + extra % 3]) for extra in range(30)]
    misses = [cards for cards in combinations(boards[2], rule.size or 3) if not rule.accepts(cards)]
    return {
        "deck": game.deck.cards,
        "values": game.deck.values,
        "isLists": game.deck.is_lists,
        "stock": stock_of(request_for(KINDS["find"], game)),
        "linked": {name: linked_boards(game, kind) for name, kind in KINDS.items()},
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


def deductions():
    """Boards of several decks and sizes, each with its steps up to the first that supposes."""
    chance = Chance("deductions")
    for dots, size in [(6, 7), (6, 7), (6, 9), (4, 5), (5, 4), (8, 9)] * 50:
        deck = game_named("proset", dots).deck
        board = tuple(chance.shuffled(deck.cards)[:size])
        steps = takewhile(lambda step: not isinstance(step, Suppose), deduced(deck, board))
        yield {"cards": board, "steps": to_builtins(list(steps))}


if __name__ == "__main__":
    theme = load_theme()
    language = wording_data(theme, EVERY_GAME, theme.data["words"]) | {"dates": theme.data["dates"]}
    language["deductions"] = list(deductions())
    print(json.dumps(language | {"facts": {game.id: facts(game, theme) for game in EVERY_GAME}}))
