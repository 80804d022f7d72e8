"""Telling the user that something is wrong: the one kind of error that they see, and notices."""

import errno
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

Report = Callable[[str], None]  # takes a notice: something to know, which doesn't stop the work

_REMEDIES = {
    errno.ENOSPC: "Free some space and try again.",
    errno.EDQUOT: "Free some space and try again.",
    errno.EACCES: "Close any program that has it open, check its permissions, or use another place.",
    errno.EPERM: "Check its permissions, or use another place.",
    errno.EROFS: "Use a place that can be written to.",
}


class Option(NamedTuple):
    """A setting that a message names. It is a flag on the command line, and a key in a book's file."""

    name: str
    value: str | int | None = None

    def __str__(self) -> str:
        flag = "--" + self.name.replace("_", "-")
        return flag if self.value is None else f"{flag} {self.value}"

    def as_key(self) -> str:
        if self.value is None:
            return f"the key {self.name}"
        return f"{self.name} = {json.dumps(self.value)}"


class Together(NamedTuple):
    """Two options that a message tells the user to give at once."""

    first: Option
    second: Option

    def __str__(self) -> str:
        return f"{self.first} {self.second}"

    def as_key(self) -> str:
        return f"{self.first.as_key()} with {self.second.as_key()}"


class SetpressError(Exception):
    """A problem with the input. The message says where it is and what to do about it.

    The message may be given in parts, so that a part can be an `Option` or `Together`.
    """

    def __str__(self) -> str:
        return "".join(map(str, self.args))

    def with_keys(self) -> "SetpressError":
        """The same error, for someone who sets options in a file."""
        parts = [part.as_key() if isinstance(part, Option | Together) else part for part in self.args]
        return SetpressError(*parts)


def explain(error: SetpressError | OSError) -> str:
    if isinstance(error, SetpressError):
        return str(error)
    place = error.filename2 or error.filename or "The output"
    remedy = _REMEDIES.get(error.errno or 0, "Check the path and try again.")
    return f"{place}: {error.strerror}. {remedy}"


@contextmanager
def explaining() -> Iterator[None]:
    """Turn the system's refusals into our own error."""
    try:
        yield
    except OSError as error:
        raise SetpressError(explain(error)) from error


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Say where an error inside the block lies, if there is a `place` to name."""
    try:
        yield
    except SetpressError as error:
        if not place:
            raise
        raise SetpressError(f"{place}: ", *error.args) from None


def ignore(_notice: str) -> None:
    """The `Report` that tells nobody."""
