"""What the terminal shows besides results: notices, progress and errors."""

import atexit
import gc
import io
import os
import sys
import time
from collections.abc import Generator, Iterable
from typing import Any, TypeVar

import click

from generator import pulse
from generator.errors import SetpressError, explain

T = TypeVar("T")

_SHORT_JOB = 100  # items that are done before a progress bar could be read
_QUIET = 3  # seconds
_REDRAWS = 200  # of a progress bar, at most
_INTERRUPTED = 130  # the exit status that shells give for Ctrl-C


def notice(message: str) -> None:
    click.echo(message, err=True)


def confirmed(situation: str, question: str) -> bool:
    """Away from a terminal nobody is asked, and the answer is no. At one, a no stops the command."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    notice(situation)
    return click.confirm(question, abort=True, err=True)


def progress(items: Iterable[T], total: int, label: str) -> Generator[T, None, None]:
    """A long job has a bar. For a short one that turns out slow, `_Searching` speaks."""
    hidden = total < _SHORT_JOB or not sys.stderr.isatty()
    steps = max(1, total // _REDRAWS)
    with click.progressbar(
        items, total, label, hidden=hidden, file=sys.stderr, update_min_steps=steps
    ) as bar:
        for item in bar:
            if not hidden:
                _searching.be_quiet()
            yield item


class _Searching:
    """Says every few seconds how a search for boards is going."""

    def __init__(self) -> None:
        self._process = os.getpid()  # a worker keeps quiet
        self._tried = 0
        self.be_quiet()

    def be_quiet(self) -> None:
        """For a while."""
        self._speaks_at = time.monotonic() + _QUIET

    def __call__(self, request: object) -> None:
        self._tried += 1
        if time.monotonic() > self._speaks_at and os.getpid() == self._process:
            notice(f"Still searching for boards of {request}: {self._tried:,} tried so far.")
            self.be_quiet()


_searching = _Searching()


class Commands(click.Group):
    """Ends a failed command with a message, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(100_000)  # a command makes many values and few cycles
        atexit.register(gc.freeze)  # and none is worth collecting on the way out
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
        _searching.be_quiet()
        pulse.listen(_searching if sys.stderr.isatty() else None)
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # the reader has had enough, and click leaves quietly
        except (SetpressError, OSError) as error:
            raise click.ClickException(explain(error)) from None
        except KeyboardInterrupt:
            notice("\nStopped.")
            ctx.exit(_INTERRUPTED)
