"""A pool of local processes, none of which outlives the run that started it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from gridmill.support.errors import CheckError

Result = TypeVar("Result")


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        """Submits a task with Ctrl-C blocked, so that it cannot reach a new worker while that
        starts."""
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def stop_awaiting_results(self) -> None:
        """Closes the pipe of results, so that the pool does not wait for one that a kill cut short.

        The pool keeps a writing end of that pipe open, and has no public way to close it.
        """
        results: Any = self._result_queue
        if results is not None:
            results._writer.close()


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    # Not fork: polars and CP-SAT hold threads, whose locks a forked child would inherit.
    pool = _Pool(jobs, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    try:
        yield pool
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.stop_awaiting_results()
        if isinstance(error, BrokenExecutor):
            raise CheckError(
                "a worker process died, perhaps for lack of memory; try fewer --jobs"
            ) from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Makes a worker leave Ctrl-C to its parent, and exit when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
