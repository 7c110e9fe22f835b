"""The named styles of picture, and the sizes that each can be drawn at."""

from typing import NamedTuple

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Size
from gridmill.support.errors import InputError

FREE_STYLES = ("agate", "eddy")
"""They reach any order, so they serve where no configured style fits or meets it."""


class Style(NamedTuple):
    mirrored: bool
    """Whether every picture has a mirror. If not, none has."""
    sides: range
    square_only: bool

    def fits(self, size: Size) -> bool:
        if self.square_only and size.width != size.height:
            return False
        return size.width in self.sides and size.height in self.sides


STYLES = {
    name: Style(mirrored, range(min_side, max_side + 1), square_only)
    for name, mirrored, min_side, max_side, square_only in core.styles()
}


def free_styles_at(size: Size) -> list[str]:
    """At least one fits every supported size."""
    return [name for name in FREE_STYLES if STYLES[name].fits(size)]


def require_fit(name: str, size: Size) -> None:
    style = STYLES[name]
    if not style.fits(size):
        sides = f"{'equal ' * style.square_only}sides of {style.sides[0]} to {style.sides[-1]}"
        raise InputError(f"the style {name} needs {sides}, not {size}")
