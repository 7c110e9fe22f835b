"""Shows on a terminal that a command is at work, wherever it has no bar of its own."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_QUIET_SECONDS = 1.5
_TICK_SECONDS = 0.25
_IDLE_CPU_SECONDS = 0.001
"""A command that uses less in a tick is waiting, as for a key or for its workers."""
_serving = threading.Event()


@contextmanager
def serving() -> Iterator[None]:
    """Shows nothing inside the block, where a command serves until it is stopped."""
    _serving.set()
    try:
        yield
    finally:
        _serving.clear()


class BusyLine:
    """Counts the seconds on the terminal's last line, and gives way to all other output."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._lock = threading.RLock()  # A signal's handler may print in the middle of a write.
        self._shown = ""
        self._is_line_free = True
        self._quiet_since = time.monotonic()

    @contextmanager
    def giving_way(self, output: bytes) -> Iterator[None]:
        """Clears the line while the block writes `output` to the terminal."""
        with self._lock:
            self._show("")
            yield
            if output:  # An unfinished line is a prompt or a bar, and must stay.
                self._is_line_free = output.endswith((b"\n", b"\r"))
                self._quiet_since = time.monotonic()

    def tick(self, now: float, is_working: bool) -> None:
        with self._lock:
            if not is_working:
                self._quiet_since = now
            seconds = now - self._quiet_since
            is_due = self._is_line_free and seconds >= _QUIET_SECONDS
            self._show(f"working: {seconds:.0f} s" if is_due else "")

    @contextmanager
    def ticking(self) -> Iterator[None]:
        done = threading.Event()
        thread = threading.Thread(target=self._tick_until, args=[done], daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def _tick_until(self, done: threading.Event) -> None:
        used = _cpu_of_other_threads()
        while not done.wait(_TICK_SECONDS):
            before, used = used, _cpu_of_other_threads()
            is_working = used - before > _IDLE_CPU_SECONDS or _has_children()
            self.tick(time.monotonic(), is_working and not _serving.is_set())
        self.tick(time.monotonic(), is_working=False)

    def _show(self, text: str) -> None:
        if text != self._shown:
            with suppress(OSError):  # The terminal has gone, or the line is not worth waiting for.
                os.write(self._descriptor, f"\r{text:{len(self._shown)}}\r".encode())
            self._shown = text


def _cpu_of_other_threads() -> float:
    return time.process_time() - time.thread_time()


def _has_children() -> bool:
    """Whether workers or a compiler may be running. Their CPU time shows only once they end."""
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except (ChildProcessError, AttributeError):  # macOS has no `waitid` before Python 3.13.
        return False
    return True
