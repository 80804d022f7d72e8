"""The stock that practice boards are made from."""

from itertools import permutations, product

import pytest

from generator.chance import Chance
from generator.dealing.dealer import request_for
from generator.dealing.solver import publishable, rated
from generator.dealing.stock import stock_of
from generator.games import GAMES, game_named
from generator.puzzles import KINDS
from tests.support import true_answers

USUAL = [(kind, game) for kind in KINDS for game in GAMES if KINDS[kind].sizes(GAMES[game])]


def renamed_and_shuffled(board, game, given, chance):
    cards = game.deck.renamed(board, [chance.shuffled(values) for values in game.deck.values])
    return (*chance.shuffled(cards[:given]), *chance.shuffled(cards[given:]))


@pytest.mark.parametrize(("kind", "game"), USUAL)
def test_a_board_keeps_its_one_solution_and_its_level_however_it_is_renamed(kind, game):
    request = request_for(KINDS[kind], GAMES[game])
    given = len(request.kind.given(request.game))
    chance = Chance("test")
    stock = stock_of(request)
    assert list(stock) == [1, 2, 3, 4, 5]
    for level, boards in stock.items():
        for board in boards[:4]:
            cards = renamed_and_shuffled(board, request.game, given, chance)
            (solution,) = true_answers(game, kind, cards)
            assert len(solution) == request.sets
            assert rated(publishable(request.kind, request.game, cards, request.sets)).difficulty == level


@pytest.mark.parametrize(
    ("game", "dots", "cards", "sets", "boards"), [("proset", 4, 5, 3, 315), ("set", None, 3, 1, 1080)]
)
def test_a_small_games_stock_reaches_all_its_boards(game, dots, cards, sets, boards):
    request = request_for(KINDS["find"], game_named(game, dots), cards, sets)
    deck = request.game.deck
    every_renaming = list(product(*map(permutations, deck.values)))
    stock = [board for at_level in stock_of(request).values() for board in at_level]
    assert (
        len({frozenset(deck.renamed(board, names)) for board in stock for names in every_renaming}) == boards
    )


def test_a_level_with_no_boards_is_left_out():
    assert list(stock_of(request_for(KINDS["sort"], GAMES["set"], 6))) == [1, 2, 3]
