"""The named styles of picture, and the mix of them that a project gets at each size."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Size
from gridmill.support.errors import InputError

if TYPE_CHECKING:
    from gridmill.nonogram.settings import NonogramSettings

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


def mix_at(settings: NonogramSettings, size: Size) -> dict[str, int]:
    """Gives the weights of the configured styles that fit, by name. Where none does, `BLOBS`."""
    weights = sorted((settings.styles or {}).items())
    if mix := {name: weight for name, weight in weights if weight and STYLES[name].fits(size)}:
        return mix
    if settings.pattern is None:
        fitting = [name for name, style in STYLES.items() if style.fits(size)]
        advice = f"give a weight to {' or '.join(fitting)}" if fitting else "add nonograms.pattern"
        raise InputError(f"none of nonograms.styles fits {size}; change the size, or {advice}")
    return {BLOBS: 1}


def require_fit(name: str, size: Size) -> None:
    if not STYLES[name].fits(size):
        sides = STYLES[name].sides
        raise InputError(f"the style {name} needs sides of {sides[0]} to {sides[-1]}, not {size}")
