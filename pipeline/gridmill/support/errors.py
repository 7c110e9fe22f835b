"""The errors that reach users as a message, never as a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike

from gridmill.wordgame.errors import WordGameError


class GridmillError(Exception):
    """An error for users. It reads as `file:line: cause`, as far as file and line are known."""

    def __init__(
        self, cause: str, file: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, file, line)  # All three, so that it pickles out of a worker.
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class InputError(GridmillError):
    """A file, setting or argument cannot be used. Commands exit with 2."""


class CheckError(GridmillError):
    """The input was understood, and a promise does not hold. Commands exit with 1."""


@contextmanager
def at_line(file: str | PathLike[str] | None, line: int | None = None) -> Iterator[None]:
    """Adds a file and a line to the errors raised in the block."""
    try:
        yield
    except InputError as error:
        if error.file is not None:
            raise
        raise type(error)(error.cause, file, line or error.line) from None
    except WordGameError as error:
        raise InputError(str(error), file, line) from None
