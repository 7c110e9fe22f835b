"""Defines the settings in `configs/nonograms.yaml`: styles, patterns, search and grading."""

from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import astuple

from gridmill.nonogram.grid import Size
from gridmill.nonogram.styles import BLOBS, STYLES
from gridmill.support.errors import InputError
from gridmill.support.settings import Settings

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

MAX_EFFORT = 2**31 - 1
MAX_WEIGHT = 10_000

Percent = Annotated[int, Meta(ge=0, le=100)]
Weight = Annotated[int, Meta(ge=0, le=MAX_WEIGHT)]
Threshold = Annotated[int, Meta(ge=1, le=1_000_000)]


class SymmetryMix(Settings, frozen=True):
    """Weights, in the order that the engine takes them."""

    none: Percent = 0
    left_right: Percent = 0
    top_bottom: Percent = 0
    both_mirrors: Percent = 0
    half_turn: Percent = 0

    def __post_init__(self) -> None:
        if not any(astuple(self)):
            raise ValueError(
                "at least one symmetry needs a weight above 0; for none, write none: 1"
            )


class Pattern(Settings, frozen=True):
    min_fill: Percent
    max_fill: Percent
    clumping: Percent
    max_specks: Percent
    max_plain_lines: Percent
    max_given_lines: Percent
    symmetry: SymmetryMix

    def __post_init__(self) -> None:
        if self.min_fill > self.max_fill:
            raise ValueError(f"min_fill ({self.min_fill}) is above max_fill ({self.max_fill})")


class Search(Settings, frozen=True):
    repairs: Annotated[int, Meta(ge=0, le=1000)]
    patience_cells: Annotated[int, Meta(ge=1, le=10**10)]


class Grading(Settings, frozen=True):
    exact_fit: Weight
    finished_line: Weight
    overlap: Weight
    out_of_reach: Weight
    every_placement: Weight
    per_switch: Weight
    narrow_cells: Annotated[int, Meta(ge=0, le=1000)]
    per_cell_short: Weight
    endgame_percent: Percent
    medium_sweeps: Annotated[int, Meta(ge=2, le=1000)] = 9
    hard_sweeps: Annotated[int, Meta(ge=2, le=1000)] = 12
    hard_narrow_sweeps: Annotated[int, Meta(ge=0, le=1000)] = 3
    narrow_sweep_cells: Annotated[int, Meta(ge=1, le=1000)] = 3
    # Configs of 0.2 hold these two. They have no effect.
    medium_from: Threshold = 60
    hard_from: Threshold = 110

    def __post_init__(self) -> None:
        if self.medium_sweeps >= self.hard_sweeps:
            raise ValueError(
                f"medium_sweeps ({self.medium_sweeps}) must be below "
                f"hard_sweeps ({self.hard_sweeps})"
            )


class NonogramSettings(Settings, frozen=True):
    search: Search
    grading: Grading
    proof_seconds: Annotated[float, Meta(gt=0, le=86_400)]
    pattern: Pattern | None = None
    styles: dict[str, Weight] | None = None

    def __post_init__(self) -> None:
        for name in self.styles or {}:
            if name not in STYLES:
                raise ValueError(f"styles: no style '{name}'; choose from {', '.join(STYLES)}")
        if self.pattern is None and not any((self.styles or {}).values()):
            raise ValueError("styles needs a weight above 0, unless pattern is given")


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
