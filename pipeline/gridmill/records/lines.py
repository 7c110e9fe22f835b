"""What the readers of both formats do with a line of text."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from gridmill.errors import InputError
from gridmill.wordgame.errors import WordGameError

# What word processors and web pages put into text that passes through them.
_PLAIN = str.maketrans("\u2212\u2013", "--", "\ufeff\u200b")


def tidy(line: str) -> str:
    """With single spaces, plain minus signs and composed accents."""
    return " ".join(unicodedata.normalize("NFC", line).translate(_PLAIN).split())


@contextmanager
def at_line(file: str | None, line: int | None) -> Iterator[None]:
    """Gives the errors of the block their place."""
    try:
        yield
    except InputError as error:
        if error.file is not None:
            raise
        raise InputError(error.cause, file, line) from None
    except WordGameError as error:
        raise InputError(str(error), file, line) from None
