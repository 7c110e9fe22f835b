"""Finds figures in a picture that could look obscene, or like a symbol of hate."""

from typing import NamedTuple

from gridmill._core import screen as core
from gridmill.nonogram.grid import Picture

_LIKENESSES = {
    "shaft": "a phallus or a raised middle finger",
    "bolts": "the runes of the SS",
    "sun_cross": "a sun cross, which hate groups use",
    "hooks": "a swastika with three hooks",
    "letter": "a letter",
}


class Offensive(NamedTuple):
    kind: str
    """`shaft`, `bolts`, `sun_cross`, `hooks` or `letter`."""
    row: int
    """Of a cell at the figure's tip, or at the hub of a cross, from 0."""
    column: int
    filled: bool
    """Whether the filled cells draw it, rather than the empty ones."""

    def __str__(self) -> str:
        return (
            f"the {'filled' if self.filled else 'empty'} cells from row {self.row + 1}, "
            f"column {self.column + 1} could be taken for {_LIKENESSES[self.kind]}"
        )


def find_offensive(picture: Picture, *, strict: bool = False) -> Offensive | None:
    """Finds a plain likeness. With `strict`, as in the generator, also a faint one or a letter."""
    found = core.find_offensive(picture, strict)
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
