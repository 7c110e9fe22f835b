"""Finds figures in a picture that could look obscene, or like a swastika or the runes of the SS."""

from typing import NamedTuple

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Picture

_LIKENESSES = {"shaft": "a phallus or a raised middle finger", "bolts": "the runes of the SS"}


class Offensive(NamedTuple):
    kind: str
    """`shaft` or `bolts`."""
    row: int
    """Of a cell at the figure's tip, from 0."""
    column: int
    filled: bool
    """Whether the filled cells draw it, rather than the empty ones."""

    def __str__(self) -> str:
        return (
            f"the {'filled' if self.filled else 'empty'} cells from row {self.row + 1}, "
            f"column {self.column + 1} could be taken for {_LIKENESSES[self.kind]}"
        )


def find_offensive(picture: Picture) -> Offensive | None:
    found = core.find_offensive(picture)
    return Offensive(*found) if found else None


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
