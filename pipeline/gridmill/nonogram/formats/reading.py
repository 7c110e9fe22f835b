"""Reads a file in whichever format its content has."""

from collections.abc import Iterator
from pathlib import Path

from gridmill.errors import InputError
from gridmill.files import read_text
from gridmill.nonogram.formats import non
from gridmill.nonogram.formats.entry import Entry, Reading


def read_puzzles(path: Path) -> list[Entry]:
    """At least one puzzle. Raises InputError at the first fault."""
    entries = []
    for reading in read_leniently(path):
        if isinstance(reading, InputError):
            raise reading
        entries.append(reading)
    return entries


def read_leniently(path: Path) -> Iterator[Reading]:
    """Each puzzle in turn, or the error that stands in its place."""
    for reading in non.read(read_text(path)):
        if isinstance(reading, InputError):
            reading = InputError(reading.cause, path, reading.line)
        yield reading
