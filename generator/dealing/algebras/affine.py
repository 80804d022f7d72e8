"""The Set deck as the points of an affine space over three values, where sets are the lines.

Points are small numbers and boards are `bytes`, because `bytes.translate` then maps a whole board
through a table in one call.
"""

from bisect import bisect
from functools import cache
from itertools import accumulate
from math import comb
from operator import itemgetter
from struct import iter_unpack

from generator.chance import Chance

_DEALS = 400  # plain deals in an attempt: enough for any count that one deal in a hundred has
_STEPS = 1200  # moves in the walk that follows
ON_BOARD = 64  # above any number of sets through one card


class Space:
    """The 3^`dimensions` points, with searches for boards that hold a given number of lines."""

    def __init__(self, dimensions: int) -> None:
        size: int = 3**dimensions
        self.size = size
        rows = [[0]]
        for _ in range(dimensions):
            rows = [[3 * t + -(a + b) % 3 for t in row for b in range(3)] for row in rows for a in range(3)]
        # third[a][b] completes the line through a and b, and third[a][a] is a.
        self.third = [bytes(row).ljust(256, b"\0") for row in rows]
        self._to_point = bytes(byte % size for byte in range(256))
        self._surplus = bytes(range(256 - 256 % size, 256))
        self._lanes = [
            [(ON_BOARD if a == b else 1) << 8 * third for b, third in enumerate(row)]
            for a, row in enumerate(rows)
        ]

    def lines(self, board: bytes) -> list[tuple[int, ...]]:
        """The positions of every line on the board, sorted."""
        lines: list[tuple[int, ...]] = []
        for first, point in enumerate(board[:-2]):
            later = board[first + 1 :]
            # The later points whose thirds are later too come in pairs, a pair for each line.
            thirds = later.translate(self.third[point])
            for third in thirds.translate(None, thirds.translate(None, later)):
                second, last = board.index(self.third[point][third]), board.index(third)
                if second < last:
                    lines.append((first, second, last))
        return lines

    def attempt(self, points: int, lines: int, chance: Chance) -> bytes | None:
        """Deal until the count is right, which is exactly fair; failing that, walk towards it."""
        # Where more lines than average are wanted, every deal starts from one random line. That is
        # still fair: each board with the right count has equally many lines to be reached from.
        head = self.random_line(chance) if lines * (self.size - 2) > comb(points, 3) else b""
        span = points + 3 * points * points // self.size  # leaves room for repeats
        # Of the points² thirds, each point is its own and each line gives six: the rest are off the board.
        off_board = points * points - points - 6 * lines
        third, board = self.third, b""
        for _ in range(_DEALS // 20):
            stream = self._points(20 * span, chance)
            for start in range(0, len(stream) - span, span):
                drawn = bytes(dict.fromkeys(head + stream[start : start + span]))
                if len(drawn) >= points:
                    board = drawn[:points]
                    thirds = b"".join(map(board.translate, itemgetter(*board)(third)))
                    if len(thirds.translate(None, board)) == off_board:
                        return board
        return self._walk(board, lines, chance) if board else None

    def random_line(self, chance: Chance) -> bytes:
        step, first = divmod(chance.below(self.size * (self.size - 1)), self.size)
        second = (first + 1 + step) % self.size
        return bytes([first, second, self.third[first][second]])

    def _walk(self, start: bytes, target: int, chance: Chance) -> bytes | None:
        """Heat-bath moves: lift a point, then put down any other, the likelier the nearer the target.

        The moves treat all points alike, so the walk favours none. Byte `p` of `tally` counts the
        lines that point `p` would complete.
        """
        board = list(start)
        lanes, size = self._lanes, self.size
        tally = sum(lanes[a][b] for index, a in enumerate(board) for b in board[: index + 1])
        count = len(self.lines(start))
        coldness = 4 + chance.below(4)  # no one temperature suits every count
        for (draw,) in iter_unpack(">I", chance.take(4 * _STEPS)):
            lifted = board.pop(0)
            tally -= sum(map(lanes[lifted].__getitem__, board), lanes[lifted][lifted])
            gains = tally.to_bytes(size, "little")
            count -= gains[lifted]
            odds = list(accumulate(map(odds_by_gain(target - count, coldness).__getitem__, gains)))
            point = bisect(odds, odds[-1] * draw / 2**32)
            count += gains[point]
            tally += sum(map(lanes[point].__getitem__, board), lanes[point][point])
            board.append(point)
            if count == target:
                return bytes(board)
        return None

    def symmetry(self, chance: Chance) -> bytes:
        """A translation table for a uniformly random affine map, which takes lines to lines."""
        image = bytes([chance.below(self.size)])
        while len(image) < self.size:
            for point in self._points(8, chance):
                if point not in image:
                    # Reflecting in two points in turn is a translation by their difference.
                    there, back = self.third[image[0]], self.third[point]
                    layer = image.translate(there).translate(back)
                    image += layer + layer.translate(there).translate(back)
        return image.ljust(256, b"\0")

    def _points(self, about: int, chance: Chance) -> bytes:
        return chance.take(about).translate(self._to_point, self._surplus)


@cache
def odds_by_gain(wanted: int, coldness: int) -> list[float]:
    """The weight of a point by the lines it adds. Powers of two are exact on every machine."""
    return [2.0 ** (-coldness * abs(wanted - gain)) if gain < ON_BOARD else 0.0 for gain in range(128)]
