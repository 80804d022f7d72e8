"""Randomness from a hash, so that a seed means the same on every machine and Python version."""

import json
from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

T = TypeVar("T")
_BLOCK = 1024
_AS_TEXT = json.JSONEncoder(default=str).encode


class Chance:
    """An endless stream of random draws that depends on nothing but its key."""

    def __init__(self, *key: object) -> None:
        self._key = _AS_TEXT(key).encode()
        self._blocks = 0
        self._buffer = b""
        self._used = 0
        self.drawn = 0  # bytes so far: a measure of work that every machine agrees on

    def take(self, length: int) -> bytes:
        self.drawn += length
        if self._used + length > len(self._buffer):
            self._blocks += 1
            self._buffer = shake_128(b"%b%d" % (self._key, self._blocks)).digest(max(length, _BLOCK))
            self._used = 0
        self._used += length
        return self._buffer[self._used - length : self._used]

    def below(self, limit: int) -> int:
        """One of 0 to `limit` − 1. Drawing 64 bits too many makes the remainder's bias negligible."""
        return int.from_bytes(self.take(limit.bit_length() // 8 + 9)) % limit

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Fisher-Yates, with every swap read from one large number: two bytes a swap, and eight to spare."""
        result = list(items)
        number = int.from_bytes(self.take(2 * len(result) + 8))
        for last in range(len(result) - 1, 0, -1):
            number, other = divmod(number, last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def distinct(self, count: int, limit: int) -> list[int]:
        """Different numbers below a `limit` of at most 256, in random order."""
        fair = 256 - 256 % limit  # a byte from here up would favour the low numbers
        drawn: dict[int, None] = {}
        while len(drawn) < count:
            drawn |= dict.fromkeys(byte % limit for byte in self.take(count - len(drawn)) if byte < fair)
        return list(drawn)
