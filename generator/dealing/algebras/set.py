"""Set for the dealer: cards are points, and sets are lines."""

from collections.abc import Sequence

from generator.chance import Chance
from generator.dealing.algebras.affine import Space
from generator.games import Board, Game, Group
from generator.puzzles.algebra import Algebra

# The most sets on 3, 4, … 21 cards (OEIS A380167): proved up to 12 cards, the best known above.
_MOST = dict(enumerate((1, 1, 2, 3, 5, 8, 12, 12, 13, 14, 16, 19, 23, 26, 30, 36, 41, 47, 54), start=3))
_PROVED_UP_TO = 12
_LARGEST_WITHOUT_SET = 20  # Pellegrino, 1971
# Lower counts that exhaustive search rules out, then those that search has never met.
_RULED_OUT = {7: {4}, 8: {6, 7}, 9: {7, 9, 10, 11}}
_NEVER_MET = {10: {10, 11}, 11: {11}, 20: {1, 43}, 21: {1, 2, 43, 48, 49, 50}}

# The boards that a long series could use up. The deck has 1,080 sets and 1,170 planes
# (nine cards with twelve sets), and 40 sets go through each card.
_CENSUS = {
    (3, 0): 84_240,
    (3, 1): 1080,
    (4, 1): 1080 * 78,  # a set and any other card
    (5, 2): 81 * 780,  # two of the 40 sets through a card
    (6, 3): 1170 * 72,  # a plane less three cards that aren't a set
    (7, 5): 1170 * 36,  # a plane less two cards
    (8, 8): 1170 * 9,  # a plane less one
    (9, 12): 1170,
    (10, 12): 1170 * 72,  # a plane and any other card
}


class SetAlgebra(Algebra):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._deck = game.deck.cards
        self._space = Space(sum(len(values) > 1 for values in game.deck.values))
        self._point_of = {card: point for point, card in enumerate(self._deck)}
        # One bit for each value of each attribute, so that `a & b` is what two cards have in common.
        self._traits = {
            card: sum(1 << 3 * index + int(digit) for index, digit in enumerate(card)) for card in self._deck
        }

    def find_sets(self, board: Board) -> tuple[list[Group], list[Group]]:
        return self._space.lines(self._points(board)), []

    def why_impossible(self, cards: int, sets: int) -> str | None:
        # Two cards lie in one set at most, so a card lies in at most half as many as there are others.
        most = _MOST[cards] if cards <= _PROVED_UP_TO else cards * ((cards - 1) // 2) // 3
        if sets > most:
            return f"{cards} cards can't hold more than {most}"
        if sets == 0 and cards > _LARGEST_WITHOUT_SET:
            return f"more than {_LARGEST_WITHOUT_SET} cards always hold a set"
        if sets in _RULED_OUT.get(cards, ()):
            return "exhaustive search shows that no board has that count"
        return None

    def known_counts(self, cards: int) -> list[int]:
        counts = (sets for sets in range(_MOST[cards] + 1) if not self.why_impossible(cards, sets))
        return [sets for sets in counts if sets not in _NEVER_MET.get(cards, ())]

    def census(self, cards: int, sets: int) -> int | None:
        return _CENSUS.get((cards, sets))

    def attempt(self, cards: int, sets: int, chance: Chance) -> Board | None:
        points = self._space.attempt(cards, sets, chance)
        return self._cards(points) if points else None

    def relabel(self, board: Board, chance: Chance) -> Board:
        return self._cards(self._points(board).translate(self._space.symmetry(chance)))

    def hardness(self, board: Board, sets: Sequence[Group]) -> int:
        # A set is harder for each attribute that differs, and easier for each card on the board
        # that has a value in common with one of its cards.
        traits = [self._traits[card] for card in board]
        everyone = sum(trait << 16 * index for index, trait in enumerate(traits))
        spread = (1 << 16 * len(board)) // 0xFFFF  # a 1 in every card's 16 bits
        company = [(trait * spread & everyone).bit_count() for trait in traits]
        return sum(
            len(board) * (traits[a] & ~traits[b]).bit_count() - company[a] - company[b] - company[c]
            for a, b, c in sets
        )

    def _points(self, board: Board) -> bytes:
        return bytes(map(self._point_of.__getitem__, board))

    def _cards(self, points: bytes) -> Board:
        return tuple(map(self._deck.__getitem__, points))
