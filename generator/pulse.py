"""A sign of life from searches for boards, which can take many seconds."""

from collections.abc import Callable

Listener = Callable[[object], None]  # is given what the search is for

_listener: Listener | None = None


def listen(listener: Listener | None) -> None:
    """Have the listener called for each board that is tried, from now on."""
    global _listener
    _listener = listener


def pulse(request: object) -> None:
    if _listener:
        _listener(request)
