"""Ctrl-C and SIGTERM both end a command through KeyboardInterrupt, so that it cleans up."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_RETRY_SECONDS = 0.005


class Terminated(KeyboardInterrupt):
    """SIGTERM, as when a CI job is cancelled."""


@contextmanager
def interruptible() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    report = sys.unraisablehook

    def terminate(*_: object) -> None:
        raise Terminated

    def resend(dropped: "sys.UnraisableHookArgs") -> None:
        """Python drops what is raised in a `__del__`, so a signal that lands there must return."""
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
