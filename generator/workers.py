"""Streaming a long job through worker processes, in order."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from generator.errors import SetpressError

T = TypeVar("T")
R = TypeVar("R")

_CHUNKS_AHEAD = 2  # for each worker: enough to keep it busy, and few enough to bound the memory

_task: Callable[[Any], Any]  # in a worker, what it does to each item


class Progress:
    """Hears how a long job is going. This one tells nobody."""

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterator[T]:
        return iter(items)

    def searching(self, request: object) -> None:
        """Is called for each board that the dealer tries."""


@dataclass(frozen=True)
class Workers:
    jobs: int = 1
    progress: Progress = field(default_factory=Progress)
    chunk: int = 32  # items sent to a worker at a time
    may_fork: bool = True  # not once a library has started threads that Python can't see

    def map(self, task: Callable[[T], R], items: Sequence[T], label: str) -> Generator[R, None, None]:
        """The results in order. `task` goes to each worker once, so it may keep caches."""
        jobs = min(self.jobs, len(items) // self.chunk)
        if jobs > 1:
            work = _pooled(task, items, replace(self, jobs=jobs))
        else:
            work = (task(item) for item in items)
        with closing(work) as results:
            yield from self.progress(results, len(items), label)


def _pooled(task: Callable[[T], R], items: Sequence[T], workers: Workers) -> Generator[R, None, None]:
    # Slow to import, and a day's build is too short to need them.
    import multiprocessing
    from concurrent.futures import Future
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # Forking starts warm, but is only safe on Linux and with no other thread running.
    can_fork = workers.may_fork and sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(workers.jobs, context, initializer=_start, initargs=(task,))
    pending: deque[Future[list[R]]] = deque()
    try:
        for start in range(0, len(items), workers.chunk):
            with _ctrl_c_held():  # this may start a worker, which can't ignore Ctrl-C yet
                pending.append(pool.submit(_work, items[start : start + workers.chunk]))
            if len(pending) > _CHUNKS_AHEAD * workers.jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenProcessPool:
        raise SetpressError("A worker process was stopped. Try again, perhaps with --jobs 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Ctrl-C waits until the block ends. A process started inside it never hears it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(task: Callable[[Any], Any]) -> None:
    """Runs first in each worker."""
    global _task
    _task = task
    gc.freeze()  # what came with the fork is never garbage, and there may be a lot of it
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker that outlived a killed build would keep its lock for ever."""
    from multiprocessing import parent_process

    parent = parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _work(items: Sequence[Any]) -> list[Any]:
    return [_task(item) for item in items]
