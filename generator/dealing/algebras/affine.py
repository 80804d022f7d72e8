"""The Set deck as the points of an affine space over three values, where sets are the lines.

Points are small numbers and boards are `bytes`, because `bytes.translate` then maps a whole board
through a table in one call. With no table, it deletes the points that it is given instead.
"""

from math import comb
from operator import itemgetter

from generator.chance import Chance
from generator.dealing.algebras.heat_bath import ON_BOARD, draws, next_point

# An attempt makes nearly 400 plain deals, which is enough for any count that one deal in a hundred has.
_BATCHES = 20
_DEALS_IN_A_BATCH = 20
_STEPS = 1200  # moves in the walk that follows
_LEAST_COLDNESS = 4
_COLDNESSES = 4  # no one temperature suits every count
_BYTE_VALUES = 256  # and so the length of a table for `translate`


class Space:
    """The 3^`dimensions` points, with searches for boards that hold a given number of lines."""

    def __init__(self, dimensions: int) -> None:
        self.size: int = 3**dimensions
        thirds = _thirds(dimensions)
        # third[a][b] completes the line through a and b, and third[a][a] is a.
        self.third = [bytes(row).ljust(_BYTE_VALUES, b"\0") for row in thirds]
        # A random byte stands for a point, except for the last few, which would favour the low points.
        self._byte_to_point = bytes(byte % self.size for byte in range(_BYTE_VALUES))
        self._unfair_bytes = bytes(range(_BYTE_VALUES - _BYTE_VALUES % self.size, _BYTE_VALUES))
        # A walk keeps one counter for each point, as the bytes of one large number. This is what a pair adds.
        self._pair_tally = [
            [(ON_BOARD if a == b else 1) << 8 * third for b, third in enumerate(row)]
            for a, row in enumerate(thirds)
        ]

    def lines(self, board: bytes) -> list[tuple[int, ...]]:
        """The positions of every line on the board, sorted."""
        lines: list[tuple[int, ...]] = []
        for first, point in enumerate(board[:-2]):
            later = board[first + 1 :]
            thirds = later.translate(self.third[point])
            thirds_elsewhere = thirds.translate(None, later)  # which deletes those points
            thirds_on_board = thirds.translate(None, thirds_elsewhere)
            # They come in pairs, a pair for each line.
            for third in thirds_on_board:
                second = board.index(self.third[point][third])
                last = board.index(third)
                if second < last:
                    lines.append((first, second, last))
        return lines

    def attempt(self, points: int, lines: int, chance: Chance) -> bytes | None:
        """Deal until the count is right, which is exactly fair; failing that, walk towards it."""
        # Where more lines than average are wanted, every deal starts from one random line. That is
        # still fair: each board with the right count has equally many lines to be reached from.
        mean_lines = comb(points, 3) / (self.size - 2)  # of the other points, one completes a pair
        is_above_average = lines > mean_lines
        head = self.random_line(chance) if is_above_average else b""
        # Of the points² thirds, each point is its own and each line gives six: the rest are off the board.
        wanted_off_board = points * points - points - 6 * lines
        spare_draws = 3 * points * points // self.size  # six times the repeats that are to be expected
        draws_a_deal = points + spare_draws
        board = b""
        for _ in range(_BATCHES):
            stream = self._random_points(_DEALS_IN_A_BATCH * draws_a_deal, chance)
            for start in range(0, len(stream) - draws_a_deal, draws_a_deal):
                different = bytes(dict.fromkeys(head + stream[start : start + draws_a_deal]))
                if len(different) < points:
                    continue
                board = different[:points]
                if self._thirds_off_board(board) == wanted_off_board:
                    return board
        return self._walk(board, lines, chance) if board else None

    def random_line(self, chance: Chance) -> bytes:
        step, first = divmod(chance.below(self.size * (self.size - 1)), self.size)
        second = (first + 1 + step) % self.size
        return bytes([first, second, self.third[first][second]])

    def symmetry(self, chance: Chance) -> bytes:
        """A translation table for a uniformly random affine map, which takes lines to lines.

        The image grows a dimension at a time: any point outside it gives a step, which makes two more layers.
        """
        image = bytes([chance.below(self.size)])
        while len(image) < self.size:
            for point in self._random_points(8, chance):
                if point not in image:
                    layer = self._shifted(image, image[0], point)
                    image += layer + self._shifted(layer, image[0], point)
        return image.ljust(_BYTE_VALUES, b"\0")

    def _shifted(self, points: bytes, one: int, other: int) -> bytes:
        """Reflecting in two points in turn moves everything by the same step, along the line between them."""
        return points.translate(self.third[one]).translate(self.third[other])

    def _thirds_off_board(self, board: bytes) -> int:
        """Of all ordered pairs of the board's points. Dealing spends most of its time here."""
        tables = itemgetter(*board)(self.third)
        thirds = b"".join(map(board.translate, tables))
        return len(thirds.translate(None, board))

    def _walk(self, start: bytes, target: int, chance: Chance) -> bytes | None:
        """Move one point at a time until there are `target` lines.

        Byte `p` of `tally` is point `p`'s gain: the lines that it would add to the board.
        """
        board: list[int] = []
        tally = 0
        for point in start:
            tally += self._tally_with(point, board)
            board.append(point)
        count = len(self.lines(start))
        coldness = _LEAST_COLDNESS + chance.below(_COLDNESSES)
        for draw in draws(_STEPS, chance):
            lifted = board.pop(0)
            tally -= self._tally_with(lifted, board)
            gains = tally.to_bytes(self.size, "little")
            count -= gains[lifted]
            point = next_point(gains, target - count, coldness, draw)
            count += gains[point]
            tally += self._tally_with(point, board)
            board.append(point)
            if count == target:
                return bytes(board)
        return None

    def _tally_with(self, point: int, others: list[int]) -> int:
        """What a point adds to a walk's tally: its own mark, and one for the third of each of its pairs."""
        row = self._pair_tally[point]
        return row[point] + sum(map(row.__getitem__, others))

    def _random_points(self, about: int, chance: Chance) -> bytes:
        return chance.take(about).translate(self._byte_to_point, self._unfair_bytes)


def _thirds(dimensions: int) -> list[list[int]]:
    """For each two points, the third on their line. In every digit, the three add up to a multiple of 3."""
    size = 3**dimensions
    places = [3**dimension for dimension in range(dimensions)]
    return [
        [sum(-(a // place + b // place) % 3 * place for place in places) for b in range(size)]
        for a in range(size)
    ]
