"""Telling the user that something is wrong: the one kind of error that they see, and notices."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[str], None]  # takes a notice: something to know, which doesn't stop the work

_REMEDIES = {
    errno.ENOSPC: "Free some space and try again.",
    errno.EDQUOT: "Free some space and try again.",
    errno.EACCES: "Check its permissions, or use another place.",
    errno.EPERM: "Check its permissions, or use another place.",
    errno.EROFS: "Use a place that can be written to.",
}


class SetpressError(Exception):
    """A problem with the input. The message says where it is and what to do about it."""


def explain(error: SetpressError | OSError) -> str:
    if isinstance(error, SetpressError):
        return str(error)
    place = error.filename2 or error.filename or "The output"
    return f"{place}: {error.strerror}. {_REMEDIES.get(error.errno or 0, 'Check the path and try again.')}"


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
        raise SetpressError(f"{place}: {error}" if place else error) from None
