"""Finds shapes in a picture that could be taken for a swastika."""

from typing import NamedTuple

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Picture


class Pinwheel(NamedTuple):
    row: int
    """Of a cell where the bars cross, from 0."""
    column: int
    filled: bool
    """Whether the filled cells draw it, rather than the empty ones."""

    def __str__(self) -> str:
        return (
            f"the {'filled' if self.filled else 'empty'} cells around row {self.row + 1}, "
            f"column {self.column + 1} form a swastika-like pinwheel"
        )


def find_pinwheel(picture: Picture) -> Pinwheel | None:
    found = core.find_pinwheel(picture)
    return Pinwheel(*found) if found else None
