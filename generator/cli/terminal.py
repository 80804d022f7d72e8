"""What the terminal shows besides results: notices, progress and errors."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from generator.workers import Progress

T = TypeVar("T")

_SHORT_JOB = 100  # items that are done before a progress bar could be read
_QUIET = 3  # seconds
_REDRAWS = 200  # of a progress bar, at most


def notice(message: str) -> None:
    click.echo(message, err=True)


def confirmed(situation: str, question: str) -> bool:
    """Away from a terminal nobody is asked, and the answer is no. At one, a no stops the command."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    notice(situation)
    return click.confirm(question, abort=True, err=True)


class TerminalProgress(Progress):
    """A long job has a bar. A short one that turns out slow says now and then how its search is going."""

    def __init__(self) -> None:
        self._is_shown = sys.stderr.isatty()
        self._process = os.getpid()  # a worker keeps quiet
        self._tried = 0
        self._last_word = time.monotonic()

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterator[T]:
        hidden = total < _SHORT_JOB or not self._is_shown
        steps = max(1, total // _REDRAWS)
        with click.progressbar(
            items, total, label, hidden=hidden, file=sys.stderr, update_min_steps=steps
        ) as bar:
            for item in bar:
                if not hidden:
                    self._last_word = time.monotonic()
                yield item

    def searching(self, request: object) -> None:
        self._tried += 1
        if self._is_shown and time.monotonic() > self._last_word + _QUIET and os.getpid() == self._process:
            notice(f"Still searching for boards of {request}: {self._tried:,} tried so far.")
            self._last_word = time.monotonic()
