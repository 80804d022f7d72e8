"""Finding boards of a requested kind, with a bounded amount of work."""

from generator.errors import SetpressError
from generator.games import Board
from generator.games.chance import Chance
from generator.puzzles.request import Request

# Work is counted in attempts, never in seconds, so that every machine gets the same result.
_ATTEMPTS = 100
_ATTEMPTS_WHEN_KNOWN = 5000  # such boards exist, and giving up would be mere bad luck
_SAMPLE_MISSES = 5
_SAMPLE_BYTES = 400_000


def find_board(request: Request, chance: Chance) -> Board:
    game = request.game
    for attempt in range(_ATTEMPTS_WHEN_KNOWN):
        if attempt == _ATTEMPTS and request.sets not in game.known_counts(request.cards):
            break
        if board := game.attempt(request.cards, request.sets, chance):
            return tuple(chance.shuffled(board))
    raise SetpressError(f"Searched for a board of {request}, but none was found. {request.nearest_counts()}")


def sample_boards(request: Request, chance: Chance, most: int) -> list[Board]:
    """Up to `most` boards: fewer where they are slow to find, but always one."""
    boards = [find_board(request, chance)]
    misses = 0
    while len(boards) < most and misses < _SAMPLE_MISSES and chance.drawn < _SAMPLE_BYTES:
        if board := request.game.attempt(request.cards, request.sets, chance):
            boards.append(board)
        else:
            misses += 1
    return boards
