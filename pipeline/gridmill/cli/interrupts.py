"""Keeps a command tidy when it is interrupted, or when nobody reads what it prints."""

import io
import os
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from typing import Any, TextIO

from gridmill.cli.busy import BusyLine

_RETRY_SECONDS = 0.005


class Terminated(KeyboardInterrupt):
    """SIGTERM, as when a CI job is cancelled."""


@contextmanager
def interruptible() -> Iterator[None]:
    """Turns SIGTERM, like Ctrl-C, into a KeyboardInterrupt, so that the command cleans up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    report = sys.unraisablehook

    def terminate(*_: object) -> None:
        raise Terminated

    def resend(dropped: "sys.UnraisableHookArgs") -> None:
        """Sends a signal again if it landed in a `__del__`, where Python drops exceptions."""
        if not issubclass(dropped.exc_type, KeyboardInterrupt):
            report(dropped)
            return
        number = signal.SIGTERM if dropped.exc_type is Terminated else signal.SIGINT
        timer = threading.Timer(_RETRY_SECONDS, os.kill, (os.getpid(), number))
        undo.callback(timer.cancel)
        timer.start()

    with ExitStack() as undo:
        undo.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, terminate))
        undo.callback(setattr, sys, "unraisablehook", report)
        sys.unraisablehook = resend
        yield


class _MaybeUnread(io.FileIO):
    """Drops what is written once the reader of the pipe has left, as `head` does."""

    busy_line: BusyLine | None = None

    def write(self, data: Any, /) -> int:
        try:
            with self.busy_line.giving_way(bytes(data)) if self.busy_line else nullcontext():
                return super().write(data)
        except BrokenPipeError:
            return len(data)


@contextmanager
def tidy_streams() -> Iterator[None]:
    """Inside the block, printing to a closed stdout or stderr does nothing.

    A terminal shows that the command is at work, whenever nothing else is printed for a while.
    """
    with ExitStack() as undo:
        busy_line, stderr = None, sys.__stderr__
        if stderr is sys.stderr and stderr and stderr.isatty():
            busy_line = BusyLine(stderr.fileno())
            undo.enter_context(busy_line.ticking())
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = getattr(sys, name)
            if stream is None:
                stream = _null_stream(descriptor)
                setattr(sys, name, stream)
            elif name != "stdin" and stream is getattr(sys, f"__{name}__"):
                stream.flush()
                tolerant = _tolerant_copy(stream, busy_line)
                undo.callback(_close, tolerant)
                undo.callback(setattr, sys, name, stream)
                setattr(sys, name, tolerant)
        yield


def _null_stream(descriptor: int) -> TextIO:
    """Opens the null device on a closed descriptor, which the next file would otherwise get."""
    null = os.open(os.devnull, os.O_RDWR)  # The lowest free number, so `descriptor` itself.
    os.set_inheritable(null, True)
    return os.fdopen(null, "w" if descriptor else "r", errors="replace", closefd=False)


def _tolerant_copy(stream: TextIO, busy_line: BusyLine | None) -> TextIO:
    raw = _MaybeUnread(stream.fileno(), "w", closefd=False)
    # What goes into a pipe may come out on the terminal too.
    if busy_line and not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
        raw.busy_line = busy_line
    return io.TextIOWrapper(
        io.BufferedWriter(raw), stream.encoding, stream.errors, line_buffering=True
    )


def _close(stream: TextIO) -> None:
    with suppress(OSError):  # A full disk was reported by the write that met it.
        stream.close()
