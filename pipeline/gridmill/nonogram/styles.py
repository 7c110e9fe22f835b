"""The named styles of picture, and the sizes that each can be drawn at."""

from typing import NamedTuple

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Size
from gridmill.support.errors import InputError

BLOBS = ""
"""Stands for the nameless pictures that `nonograms.pattern` describes."""


class Style(NamedTuple):
    mirrored: bool
    """Whether every picture has a mirror. If not, none has."""
    sides: range

    def fits(self, size: Size) -> bool:
        return size.width in self.sides and size.height in self.sides


STYLES = {
    name: Style(mirrored, range(min_side, max_side + 1))
    for name, mirrored, min_side, max_side in core.styles()
}


def require_fit(name: str, size: Size) -> None:
    if not STYLES[name].fits(size):
        sides = STYLES[name].sides
        raise InputError(f"the style {name} needs sides of {sides[0]} to {sides[-1]}, not {size}")
