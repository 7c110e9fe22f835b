"""Workers on a dask.distributed cluster.

Dask runs a lost worker's batches again. What the cluster cannot run at all runs in this process, so
that a run keeps its finished work and has the same results.
"""

import asyncio
import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from gridmill.support.errors import InputError
from gridmill.support.fingerprint import python_code_hash
from gridmill.support.workers import Future, Result, Task, Workers

WAIT_SECONDS = 15
_POLL_SECONDS = 1
_ANSWER_SECONDS = 5
_LOST = (OSError, futures.CancelledError, asyncio.CancelledError)


@contextmanager
def cluster_workers(address: str, notice: Callable[[str], object]) -> Iterator[Workers]:
    """`notice` is told when the cluster has no worker left, and when it has one again."""
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--scheduler needs dask: install Gridmill with its 'cluster' extra"
        ) from None
    try:
        client = distributed.Client(address, timeout=WAIT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no dask scheduler answers at '{address}': {error}") from None
    # It logs tracebacks for losses that the run survives.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    with client:
        _check_workers(client, address)
        cluster = _Cluster(client, address, notice)
        try:
            yield Workers(lambda: cluster, sum(client.nthreads().values()))
        except (AttributeError, ImportError):
            _check_workers(client, address)  # A late worker may lack even `_run_checked`.
            raise


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WAIT_SECONDS)
    except TimeoutError:
        raise InputError(f"the scheduler at '{address}' has no workers") from None
    for worker, found in client.run(python_code_hash, on_error="return").items():
        if found != python_code_hash():
            raise _other_version(worker)


@dataclass
class _Cluster:
    """Hands batches to dask.

    Not `Client.get_executor()`, which takes a result for an error if its worker dies just as it is
    fetched.
    """

    client: Any
    address: str
    notice: Callable[[str], object]
    is_deserted: bool = False

    def submit(self, function: Callable[[Task], Result], task: Task, /) -> Future[Result]:
        pending = _Pending(self, partial(function, task))
        if not self.is_deserted:
            batch = pickle.dumps(_Batch(pickle.dumps((function, task))))
            with self.unless_closed():
                pending.remote = self.client.submit(pickle.loads, batch, pure=False)
                pending.fetched = asyncio.run_coroutine_threadsafe(
                    self._fetch(pending.remote), self.client.loop.asyncio_loop
                )
        return pending

    async def _fetch(self, remote: Any) -> Any:
        return await self.client.gather(remote, asynchronous=True)

    def has_workers(self) -> bool:
        """Asks the scheduler, and tells the user when the answer changes."""
        found = False
        with self.unless_closed():
            if self.client.status == "running":
                found = bool(self.client.nthreads(callback_timeout=_ANSWER_SECONDS))
        if found and self.is_deserted:
            self.notice(f"the cluster at '{self.address}' has workers again")
        elif not found and not self.is_deserted:
            self.notice(
                f"the cluster at '{self.address}' has lost all its workers or its scheduler; "
                "finished work is kept, and this machine goes on alone until a worker joins"
            )
        self.is_deserted = not found
        return found

    @contextmanager
    def unless_closed(self) -> Iterator[None]:
        """Passes over a call that fails because the scheduler is gone."""
        try:
            yield
        except _LOST:
            pass
        except Exception:  # The class for a closed client varies with dask's version.
            if self.client.status == "running":
                raise


@dataclass
class _Pending(Generic[Result]):
    """A batch whose result comes from the cluster, or failing that from `run_here`."""

    cluster: _Cluster
    run_here: Callable[[], Result]
    remote: Any = None
    fetched: "futures.Future[Result] | None" = None

    def result(self) -> Result:
        from distributed import KilledWorker

        if self.fetched and self._arrives(self.fetched):
            try:
                return self.fetched.result()
            except KilledWorker:
                self.cluster.notice("several workers died on one batch; this machine runs it")
            except _LOST:
                pass
        self.cancel()
        self.cluster.has_workers()
        return self.run_here()

    def _arrives(self, fetched: "futures.Future[Result]") -> bool:
        while not fetched.done() and not self.cluster.is_deserted:
            if not futures.wait([fetched], _POLL_SECONDS).done:
                self.cluster.has_workers()
        return fetched.done()

    def cancel(self) -> None:
        if self.remote is not None and self.cluster.client.status == "running":
            with self.cluster.unless_closed():
                self.remote.cancel()


@dataclass(frozen=True)
class _Batch:
    """A function and its task, pickled. Unpickling the batch checks the version, and runs it.

    Each batch checks, since a worker can join at any time. It travels as bytes, because a worker
    shuts down when dask itself cannot unpickle a message. This way a worker that lacks our code
    only fails the batch.
    """

    work: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return _run_checked, (python_code_hash(), self.work)


def _run_checked(code_hash: str, work: bytes) -> Any:
    from distributed import get_worker

    if python_code_hash() != code_hash:
        raise _other_version(get_worker().address)
    function, task = pickle.loads(work)
    return function(task)


def _other_version(worker: str) -> InputError:
    return InputError(
        f"the worker at {worker} lacks this version of Gridmill, so results could differ"
    )
