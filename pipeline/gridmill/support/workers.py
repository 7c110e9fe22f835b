"""Batches of work on other processes or machines, with results in a fixed order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)

Progress = Callable[[int], object]
"""Told how many more items are done."""


def no_progress(done: int) -> None:
    """The `Progress` of a caller that does not watch."""


class Future(Protocol[Result_co]):
    def result(self) -> Result_co: ...
    def cancel(self) -> object: ...


class Executor(Protocol):
    """The part of `concurrent.futures.Executor` that `Workers` needs."""

    def submit(self, function: Callable[[Task], Result], task: Task, /) -> Future[Result]: ...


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

    def start(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Like `map`, but hands out all tasks at once, so that the caller can do other work before
        it asks for their results."""
        if self.executor is None:
            return map(function, tasks)
        futures = [self.executor().submit(function, task) for task in tasks]
        return (future.result() for future in futures)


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

        @cache
        def executor() -> Executor:
            from gridmill.support.process_pool import process_pool

            return stack.enter_context(process_pool(jobs))

        yield Workers(executor, jobs)
