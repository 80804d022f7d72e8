"""Tokens for the dealer, with no more than `Algebra` asks for."""

from collections import Counter
from itertools import combinations

from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.bands import band


def _is_set(cards):
    return all(len(set(values)) != 2 for values in zip(*cards, strict=True))


class TokensAlgebra(Algebra):
    def __init__(self, game):
        super().__init__(game)
        sets = filter(_is_set, combinations(game.deck.cards, 3))
        efforts = Counter(game.deck.distance(one, other) for one, other, _ in sets)
        self._efforts = tuple(sorted(efforts.items()))

    def find_sets(self, board):
        groups = combinations(range(len(board)), 3)
        return [group for group in groups if _is_set([board[position] for position in group])], []

    def completions(self, cards):
        return [card for card in self.game.deck.cards if card not in cards and _is_set([*cards, card])]

    def why_impossible(self, cards, sets):
        return None

    def known_counts(self, cards):
        return list(range(cards // 2 + 1))

    def census(self, cards, sets):
        return None

    def attempt(self, cards, sets, chance):
        board = tuple(chance.shuffled(self.game.deck.cards)[:cards])
        found, _ = self.find_sets(board)
        return board if len(found) == sets else None

    def relabel(self, board, chance):
        """Renaming an attribute's values keeps them all the same, or all different."""
        renamings = [
            dict(zip(digits, chance.shuffled(digits), strict=True)) for digits in self.game.deck.values
        ]
        return tuple("".join(renamings[index][digit] for index, digit in enumerate(card)) for card in board)

    def level(self, board, sets):
        total = sum(self.game.deck.distance(board[one], board[other]) for one, other, _ in sets)
        return band(total, len(sets), self._efforts)
