"""Workers on a dask.distributed cluster. It runs a lost worker's batches again by itself."""

import pickle
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from gridmill.support.errors import InputError
from gridmill.support.fingerprint import python_code_hash
from gridmill.support.workers import Result, Task, Workers

WAIT_SECONDS = 15


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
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
    with client:
        _check_workers(client, address)
        executor = client.get_executor(pure=False)
        try:
            yield _CheckedWorkers(lambda: executor, sum(client.nthreads().values()))
        except (AttributeError, ImportError):
            _check_workers(client, address)  # A late worker may lack even `_run_checked`.
            raise
        except distributed.KilledWorker:
            raise InputError(
                f"one batch ended several workers at '{address}'; see their logs"
            ) from None
        except CancelledError:
            raise InputError(f"the scheduler at '{address}' went away") from None


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WAIT_SECONDS)
    except TimeoutError:
        raise InputError(f"the scheduler at '{address}' has no workers") from None
    for worker, found in client.run(python_code_hash, on_error="return").items():
        if found != python_code_hash():
            raise _other_version(worker)


class _CheckedWorkers(Workers):
    """Workers that check their version before each batch, since one can join at any time."""

    def map(
        self, function: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        batches = (pickle.dumps(_Batch(pickle.dumps((function, task)))) for task in tasks)
        return super().map(pickle.loads, batches)


@dataclass(frozen=True)
class _Batch:
    """A function and its task, pickled. Unpickling the batch runs it.

    It travels as bytes, because a worker shuts down when dask itself cannot unpickle a message.
    This way a worker that lacks our code only fails the batch.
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
