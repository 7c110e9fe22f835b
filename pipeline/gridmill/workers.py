"""Batches of work behind `concurrent.futures.Executor`, with results in a fixed order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from gridmill.errors import CheckError

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[int], object]
"""Told how many more items are done."""


def no_progress(done: int) -> None:
    """The `Progress` of a caller that does not watch."""


@dataclass(frozen=True)
class Workers:
    """Runs batches on the executor that `executor()` gives, or else in this process."""

    executor: Callable[[], Executor] | None = None
    jobs: int = 1

    def map(
        self, function: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        """Results in the order of `tasks`, which may be endless: only a few are taken ahead."""
        if self.executor is None:
            yield from map(function, tasks)
            return
        pending: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                pending.append(self.executor().submit(function, task))
                if len(pending) > 2 * self.jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


IN_PROCESS = Workers()


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def start_workers(jobs: int) -> Iterator[Workers]:
    """A pool of `jobs` processes, started on first need: a build with nothing to do has none."""
    if jobs == 1:
        yield IN_PROCESS
        return
    with ExitStack() as stack:
        yield Workers(cache(lambda: stack.enter_context(_process_pool(jobs))), jobs)


@contextmanager
def _process_pool(jobs: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # Not fork: polars and CP-SAT hold threads, whose locks a forked child would inherit.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_follow_parent)
    try:
        yield pool
    except BrokenExecutor:
        raise CheckError(
            "a worker process died, perhaps for lack of memory; try fewer --jobs"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
