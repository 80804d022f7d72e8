"""A stock of proven boards, from which a browser makes a thousand or more by renaming their values.

To rename is to shuffle each attribute's values, so that all the red cards turn blue, say. That keeps a
board's sets and its level. scripts/free/practice.ts does the same.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, permutations, product

from generator.chance import Chance
from generator.dealing.kinds import dealer_of
from generator.dealing.kinds.kind_dealer import Candidate
from generator.dealing.levels import ALL
from generator.dealing.variety import is_dull
from generator.errors import SetpressError
from generator.games import Board, Deck
from generator.games.board import fingerprint
from generator.puzzles.request import Request
from generator.puzzles.verifier import prove

DIFFERENT_BOARDS = 1000  # that a level's stock can be renamed into, where there are so many

_FEWEST_BOARDS = 12  # so that practice doesn't feel like one board in disguise
# After so many candidates in a row that are only renamings of the stock, it is taken to hold every board.
_ALL_WERE_MET = 150
_MEETINGS = 3  # if the work runs out first, so many such candidates for each board of the stock will do
_MOST_ORDERS = 5040  # the most orders of one attribute's values that are tried, which is all for seven dots
# Work is counted in random bytes, so that every machine deals the same stock.
_WORK = 120_000  # for each level
_WORK_OF_RATING = 2  # for each card of a candidate


class _OutOfWork(Exception):
    pass


class _LimitedChance(Chance):
    """A chance that cuts short a search that would take too long."""

    def take(self, length: int) -> bytes:
        if self.drawn > _WORK:
            raise _OutOfWork
        return super().take(length)


@lru_cache(maxsize=128)  # the preview asks again after every edit
def stock_of(request: Request) -> dict[int, list[Board]]:
    """The boards by level, the same for every site. A level that is slow or impossible to deal is omitted."""
    by_level = {level: _stock_at(request, level) for level in ALL}
    return {level: boards for level, boards in by_level.items() if boards}


def _stock_at(request: Request, level: int) -> list[Board]:
    stock: list[Candidate] = []
    reachable: set[str] = set()  # the fingerprints of its boards' renamings, until there are enough
    stale = 0
    for candidate in _varied_first(request, level):
        if fingerprint(candidate.board) in reachable:
            stale += 1
        else:
            stale = 0
            stock.append(candidate)
            _add_renamings(candidate.board, request.game.deck, reachable)
        if stale == _ALL_WERE_MET or (len(reachable) >= DIFFERENT_BOARDS and len(stock) >= _FEWEST_BOARDS):
            break
    is_whole = stale >= min(_ALL_WERE_MET, _MEETINGS * len(stock))
    if len(reachable) < DIFFERENT_BOARDS and not is_whole:
        return []
    return [prove(request.kind, request.game, board, sets, request.sets).cards for board, sets in stock]


def _varied_first(request: Request, level: int) -> Iterator[Candidate]:
    """As many candidates at the level as the work allows. The dull ones come last."""
    dealer = dealer_of(request.kind, request.game)
    chance = _LimitedChance("practice", request.key, level)
    dull = []
    try:
        for candidate in dealer.candidates(request, level, chance):
            chance.take(_WORK_OF_RATING * request.cards)
            if dealer.level(candidate) != level:
                continue
            if is_dull(request, candidate):
                dull.append(candidate)
            else:
                yield candidate
    except (_OutOfWork, SetpressError):  # a search that gives up raises SetpressError
        yield from dull


def _add_renamings(board: Board, deck: Deck, fingerprints: set[str]) -> None:
    """Add the fingerprints of the board's renamings, until there are DIFFERENT_BOARDS in all."""
    if len(fingerprints) >= DIFFERENT_BOARDS:
        return
    orders = [islice(permutations(values), _MOST_ORDERS) for values in deck.values]
    for names in product(*orders):
        fingerprints.add(fingerprint(deck.renamed(board, names)))
        if len(fingerprints) >= DIFFERENT_BOARDS:
            return
