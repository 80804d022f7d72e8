"""What the terminal shows besides results: notices, progress and errors."""

import atexit
import gc
import io
import sys
from collections.abc import Generator, Iterable
from typing import Any, TypeVar

import click

from generator.errors import SetpressError, explain

T = TypeVar("T")

_SHORT_JOB = 100  # items that are done before a progress bar could be read
_REDRAWS = 200  # of a progress bar, at most
_INTERRUPTED = 130  # the exit status that shells give for Ctrl-C


def notice(message: str) -> None:
    click.echo(message, err=True)


def progress(items: Iterable[T], total: int, label: str) -> Generator[T, None, None]:
    hidden = total < _SHORT_JOB or not sys.stderr.isatty()
    steps = max(1, total // _REDRAWS)
    with click.progressbar(
        items, total, label, hidden=hidden, file=sys.stderr, update_min_steps=steps
    ) as bar:
        yield from bar


class Commands(click.Group):
    """Ends a failed command with a message, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(100_000)  # a command makes many values and few cycles
        atexit.register(gc.freeze)  # and none is worth collecting on the way out
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # the reader has had enough, and click leaves quietly
        except (SetpressError, OSError) as error:
            raise click.ClickException(explain(error)) from None
        except KeyboardInterrupt:
            notice("\nStopped.")
            ctx.exit(_INTERRUPTED)
