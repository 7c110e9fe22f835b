"""Reads untrusted bytes in a process of its own, which has limits on memory and processor time.

A few kilobytes of an image can ask a decoder for gigabytes or for minutes, in more ways than a look
at the header shows: tiles, scans, embedded images, metadata. Limits on the process cover them all.
"""

import atexit
import os
import pickle
import resource
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE

Result = TypeVar("Result")

MOST_MEGABYTES = 850
"""Beside the file itself. Linux enforces it, and macOS does not."""

_SECONDS = 3  # A larger file gets a second for each megabyte.


class _Reader:
    """The process, which starts on first need and reads one file after another."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        atexit.register(self._stop)

    def read(self, parse: Callable[[bytes], Result], data: bytes) -> Result:
        seconds = max(_SECONDS, len(data) // MEGABYTE)
        with self._lock:
            try:
                outcome: Result | Exception = self._exchange((parse, data, seconds))
            except (EOFError, BrokenPipeError, pickle.UnpicklingError):
                if self._stop() == -signal.SIGPROF:
                    raise _past_limit(f"{seconds} s of processor time") from None
                outcome = InputError(
                    f"it is damaged, or takes more than {MOST_MEGABYTES} MB to read"
                )
            except BaseException:  # After Ctrl-C, its answer would be taken for the next file's.
                self._stop()
                raise
        if isinstance(outcome, MemoryError):
            raise _past_limit(f"{MOST_MEGABYTES} MB of memory")
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _exchange(self, request: object) -> Any:
        if self._process is None or self._process.poll() is not None:
            self._stop()
            # Not multiprocessing, which would run the main script of a library's user again.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-W", "ignore", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # Decoders write their own complaints there.
                # NumPy would set memory aside for each core.
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,
            )
        assert self._process.stdin and self._process.stdout
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def _stop(self) -> int | None:
        """Ends the process, and gives its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        with suppress(BrokenPipeError), process:
            process.kill()
        return process.wait()


read_bounded = _Reader().read
"""Gives `parse(data)`, or raises InputError at a limit. `parse` is a module's own function."""


def _past_limit(limit: str) -> InputError:
    return InputError(f"reading it takes more than the limit of {limit}; scale it down")


def _serve() -> None:
    """Answers requests until the parent closes the pipe."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(EOFError):
        while True:
            sys.stdout.buffer.write(_answer(*pickle.load(sys.stdin.buffer)))
            sys.stdout.buffer.flush()
            _limit_memory(None)


def _answer(parse: Callable[[bytes], object], data: bytes, seconds: int) -> bytes:
    _limit_memory(MOST_MEGABYTES * MEGABYTE + len(data))
    # The signal has no handler, so it ends the process even inside a decoder's C code.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return pickle.dumps(parse(data))
    except Exception as error:
        return pickle.dumps(error)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _limit_memory(size: int | None) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_DATA)
    with suppress(ValueError):  # A lower limit holds already, or the system takes none.
        resource.setrlimit(resource.RLIMIT_DATA, (size or most, most))


if __name__ == "__main__":
    _serve()
