"""Lets a command finish its work when nobody reads what it prints."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TextIO


class _MaybeUnread(io.FileIO):
    """Drops what is written once the reader of the pipe has left, as `head` does."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


@contextmanager
def surviving_closed_streams() -> Iterator[None]:
    """Inside the block, printing to a closed stdout or stderr does nothing."""
    with ExitStack() as undo:
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = getattr(sys, name)
            if stream is None:
                stream = _null_stream(descriptor)
                setattr(sys, name, stream)
            elif name != "stdin" and stream is getattr(sys, f"__{name}__"):
                stream.flush()
                tolerant = _tolerant_copy(stream)
                undo.callback(_close, tolerant)
                undo.callback(setattr, sys, name, stream)
                setattr(sys, name, tolerant)
        yield


def _null_stream(descriptor: int) -> TextIO:
    """Also fills the closed descriptor, which the next file to be opened would otherwise get."""
    null = os.open(os.devnull, os.O_RDWR)  # The lowest free number, so `descriptor` itself.
    os.set_inheritable(null, True)
    return os.fdopen(null, "w" if descriptor else "r", errors="replace", closefd=False)


def _tolerant_copy(stream: TextIO) -> TextIO:
    raw = _MaybeUnread(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(
        io.BufferedWriter(raw), stream.encoding, stream.errors, line_buffering=True
    )


def _close(stream: TextIO) -> None:
    with suppress(OSError):  # A full disk was reported by the write that met it.
        stream.close()
