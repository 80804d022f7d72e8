"""Whether an ISBN's digits agree with its check digit."""

import re
from itertools import cycle

_TEN = re.compile(r"[0-9]{9}[0-9X]")
_THIRTEEN = re.compile(r"97[89][0-9]{10}")


def is_isbn(text: str) -> bool:
    """With ten digits or thirteen, and any spaces or dashes between them."""
    digits = re.sub(r"[\s\-\u2010-\u2015]", "", text.upper())
    if _THIRTEEN.fullmatch(digits):
        return sum(int(digit) * weight for digit, weight in zip(digits, cycle((1, 3)))) % 10 == 0
    if _TEN.fullmatch(digits):
        values = [10 if digit == "X" else int(digit) for digit in digits]
        return sum(weight * value for weight, value in enumerate(values, 1)) % 11 == 0
    return False
