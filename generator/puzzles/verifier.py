"""The proof of an answer key, by trying every group of cards against the rule as players say it.

Nothing here is shared with the dealer, so a fault in one can't hide a fault in the other.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from generator.errors import counted
from generator.games import Board, Game, Group
from generator.games.board import letters
from generator.puzzles.kind import Kind, Puzzle, WrongPuzzle

_REMEMBERED = 100_000


def search(game: Game, board: Board) -> tuple[list[Group], list[Group]]:
    """The board's sets, then the groups that obey the rule but have a smaller one inside; both sorted."""
    if strays := set(board) - game.deck.codes:
        raise WrongPuzzle(f"'{min(strays)}' is not a card of {game}.")
    if len(set(board)) < len(board):
        raise WrongPuzzle("A card is on the board twice.")
    sets: list[Group] = []
    unions: list[Group] = []
    for size in game.rule.sizes(len(board)):
        smaller = [set(group) for group in sets]
        for accepted in _judge(game).accepted(board, size):
            group = tuple(sorted(map(board.index, accepted)))
            is_union = smaller and any(inner.issubset(group) for inner in smaller)
            (unions if is_union else sets).append(group)
    return sorted(sets), sorted(unions)


def prove(
    kind: Kind, game: Game, board: Board, claimed: list[Group], count: int | None, level: int | None = None
) -> Puzzle:
    """The board as a puzzle, if its sets are the `claimed` ones under both rules, with `count` answers."""
    sets, unions = search(game, board)
    if unions:
        raise WrongPuzzle(
            f"Cards {letters(unions[0])} are even, yet only a union of smaller sets, so players' two "
            "rules would give different answers."
        )
    answers = kind.answers(game, board, sets)
    if count is not None and len(answers) != count:
        raise WrongPuzzle(f"The board holds {counted(len(answers), 'set')}, not {count}.")
    if sets != claimed:
        raise WrongPuzzle("The answer key doesn't match the sets that the verifier found.")
    return Puzzle(kind, game, board, tuple(answers), level)


def prove_any(kind: Kind, game: Game, board: Board, claimed: tuple[list[Group], list[Group]]) -> Puzzle:
    """Like `prove`, for a board that won't be published and so may hold unions. They are claimed too."""
    if search(game, board) != claimed:
        raise WrongPuzzle("The solver and the verifier disagree about this board. Please report it.")
    return Puzzle(kind, game, board, tuple(kind.answers(game, board, claimed[0])))


class _Judge:
    """Asks the rule about each group, but only once, as many boards share it."""

    def __init__(self, game: Game) -> None:
        self._accepts = game.rule.accepts
        self._bit = {card: 1 << index for index, card in enumerate(sorted(game.deck.cards))}
        # For all but the last card of a group: the last cards tried with them, and those accepted, as bits.
        self._known: dict[Board, tuple[int, int]] = {}

    def accepted(self, board: Board, size: int) -> Iterator[Board]:
        cards, bit, known = sorted(board), self._bit, self._known
        everyone = sum(map(bit.__getitem__, cards))
        after = {card: everyone & -2 * bit[card] for card in cards}
        for start in combinations(cards[:-1], size - 1):
            lasts, (tried, right) = after[start[-1]], known.get(start, (0, 0))
            if new := lasts & ~tried:
                right |= sum(bit[card] for card in cards if bit[card] & new and self._accepts((*start, card)))
                if tried or len(known) < _REMEMBERED:
                    known[start] = tried | new, right
            if right := right & lasts:
                yield from ((*start, card) for card in cards if bit[card] & right)


_judge = cache(_Judge)
