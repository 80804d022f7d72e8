"""Put every card into a set, using each once. There is one way, though the board may hold decoys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import ceil

from generator.chance import Chance
from generator.errors import SetpressError
from generator.games import Board, Game, Group
from generator.games.board import letters
from generator.puzzles.algebra import Algebra
from generator.puzzles.kind import Candidate, Kind, Puzzle, Request, Step, WrongPuzzle

_MOST_CARDS = 15
_ATTEMPTS = 20_000
_RELABELLINGS = 12
_LARGE = 5  # sets on a board that can be left with no forced first move


class Sort(Kind):
    name = "sort"

    def sizes(self, game: Game) -> range:
        size = game.rule.size
        return range(2 * size, _MOST_CARDS + 1, size) if size else range(0)

    def request(self, algebra: Algebra, cards: int | None, sets: int | None) -> Request:
        game, size = algebra.game, algebra.game.rule.size or 1
        cards = ceil(game.usual_cards / size) * size if cards is None else cards
        self.check_size(game, cards)
        self.refuse_count(sets)
        return Request(self, game, cards, cards // size)

    def candidates(
        self, request: Request, algebra: Algebra, level: int | None, chance: Chance
    ) -> Iterator[Candidate]:
        while True:
            board, sets = _search(request, algebra, chance)
            yield board, sets
            # Relabelling keeps the decoys and changes the sets' own hardness, for far less than a search.
            if level and level in (_level(request.sets, sets, hardness) for hardness in range(1, 6)):
                yield from ((algebra.relabel(board, chance), sets) for _ in range(_RELABELLINGS))

    def level(self, algebra: Algebra, board: Board, sets: list[Group]) -> int:
        answers = next(_ways(frozenset(range(len(board))), sets))
        return _level(len(answers), sets, algebra.level(board, answers))

    def answers(self, game: Game, board: Board, sets: list[Group]) -> list[Group]:
        self.check_size(game, len(board))
        match list(islice(_ways(frozenset(range(len(board))), sets), 2)):
            case [way]:
                return sorted(way)
            case [one, other]:
                both = (", ".join(map(letters, sorted(way))) for way in (one, other))
                raise WrongPuzzle("The cards can be sorted in more than one way: {}; or {}.".format(*both))
        raise WrongPuzzle("There is no way to put every card into a set.")

    def steps(self, puzzle: Puzzle) -> list[Step]:
        """Start each time from a card that lies in the fewest sets. scripts/kinds/sort.ts hints likewise."""
        left, sets = set(range(len(puzzle.cards))), [*puzzle.sets, *puzzle.decoys]
        steps: list[Step] = []
        while left:
            choices = Counter(chain(*(group for group in sets if left.issuperset(group))))
            card = min(sorted(left), key=choices.__getitem__)
            answer = next(group for group in puzzle.sets if card in group)
            forced = "last" if len(left) == len(answer) else "only_left" if steps else "only"
            steps.append(Step(answer, "sort.step", f"sort.{forced if choices[card] == 1 else 'trial'}", card))
            left -= set(answer)
        return steps + [Step(decoy, "sort.decoy", "sort.nowhere") for decoy in puzzle.decoys]

    def hint(self, puzzle: Puzzle) -> tuple[str, Group]:
        first = self.steps(puzzle)[0]
        return first.remark, (first.card,)


def _level(answers: int, sets: list[Group], hardness: int) -> int:
    """A level for each decoy up to three, and one more if the answers are hard to find in themselves."""
    if not (decoys := len(sets) - answers):
        return max(1, min(3, hardness - 1))
    if answers < _LARGE:
        return 1 + min(3, decoys) + (hardness >= 3 + (decoys < 3))
    if min(Counter(chain(*sets)).values()) > 1:
        return 5
    return min(4, 1 + ceil(decoys / 2) + (hardness > 3))


def _ways(left: frozenset[int], sets: Sequence[Group]) -> Iterator[list[Group]]:
    """Every way to sort the positions that are `left`: the first of them has to go into one of its sets."""
    if not left:
        yield []
        return
    first = min(left)
    for group in sets:
        if first in group and left.issuperset(group):
            yield from ([group, *rest] for rest in _ways(left.difference(group), sets))


def _search(request: Request, algebra: Algebra, chance: Chance) -> Candidate:
    """Lay out random sets that share no card, until there is no other way to sort them."""
    for _ in range(_ATTEMPTS):
        cards: set[str] = set()
        while len(cards) < request.cards:
            more = algebra.random_set(chance)
            if cards.isdisjoint(more):
                cards.update(more)
        sets = algebra.find_sets(board := tuple(sorted(cards)))[0]
        if len(list(islice(_ways(frozenset(range(request.cards)), sets), 2))) == 1:
            board = tuple(chance.shuffled(board))
            return board, algebra.find_sets(board)[0]
    raise SetpressError(f"Searched for a board of {request}, but none was found. Use fewer cards.")
