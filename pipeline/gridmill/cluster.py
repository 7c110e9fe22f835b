"""Workers on a dask.distributed cluster. It runs a lost worker's batches again by itself."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from gridmill.errors import InputError
from gridmill.fingerprint import python_code_hash
from gridmill.workers import Workers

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
            yield Workers(lambda: executor, sum(client.nthreads().values()))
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
            raise InputError(
                f"the worker at {worker} lacks this version of Gridmill, so results could differ"
            )
