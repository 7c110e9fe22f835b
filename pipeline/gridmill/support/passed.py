"""Remembers which checks have passed on which bytes with which code.

The file is a row of marks, each a hash of all three. Damage cannot make up such a hash, so a
broken or foreign file costs time and hides nothing.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from gridmill.support.errors import InputError
from gridmill.support.files import read_bytes, replacing
from gridmill.support.fingerprint import installed_code_hash, libraries_hash

MARK_BYTES = 16
MOST_MARKS = 200_000


def mark(check: str, *inputs: object) -> bytes:
    """Stands for `check` on `inputs`, which must be all that it depends on but the code.

    An input is whatever msgspec encodes: bytes, text, numbers, structs and containers of them.
    """
    digest = hashlib.sha256((installed_code_hash() + libraries_hash()).encode())
    digest.update(msgspec.msgpack.encode((check, inputs)))
    return digest.digest()[:MARK_BYTES]


class Passed:
    """The marks in `file`, and those added since. Without a file it starts empty."""

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        stored = b""
        if file is not None:
            with suppress(InputError, OSError):
                stored = read_bytes(file, MOST_MARKS * MARK_BYTES) if file.is_file() else b""
        starts = range(0, len(stored) - MARK_BYTES + 1, MARK_BYTES)
        # The longest unused comes first.
        self._marks = dict.fromkeys([stored[at : at + MARK_BYTES] for at in starts])
        self._has_news = False

    def __contains__(self, mark: bytes) -> bool:
        if mark not in self._marks:
            return False
        self._marks[mark] = self._marks.pop(mark)
        return True

    def add(self, mark: bytes) -> None:
        if mark not in self:
            self._marks[mark] = None
            self._has_news = True

    def save(self) -> None:
        """Stores the marks that were used last. A file that cannot be written is no error."""
        if self._file is not None and self._has_news:
            with suppress(OSError), replacing(self._file) as scratch:
                scratch.write_bytes(b"".join(list(self._marks)[-MOST_MARKS:]))
            self._has_news = False
