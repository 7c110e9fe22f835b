"""Defines the settings in `configs/nonograms.yaml`: styles, search and grading."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from gridmill.nonogram.grid import Size
from gridmill.nonogram.styles import STYLES, free_styles_at
from gridmill.support.settings import Settings

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

MAX_EFFORT = 2**31 - 1
MAX_WEIGHT = 10_000

Percent = Annotated[int, Meta(ge=0, le=100)]
Weight = Annotated[int, Meta(ge=0, le=MAX_WEIGHT)]


class Search(Settings, frozen=True):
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
    # They have no effect, but configs of 0.2 hold them, and the schema must admit its bundles.
    medium_from: int | UnsetType = UNSET
    hard_from: int | UnsetType = UNSET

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
    styles: dict[str, Weight] | None = None

    def __post_init__(self) -> None:
        for name in self.styles or {}:
            if name not in STYLES:
                raise ValueError(f"styles: no style '{name}'; choose from {', '.join(STYLES)}")


def mix_at(settings: NonogramSettings, size: Size) -> dict[str, int]:
    """Gives the weights of the configured styles that fit, by name. Or else the free ones."""
    size.require_supported()
    weights = sorted((settings.styles or {}).items())
    mix = {name: weight for name, weight in weights if weight and STYLES[name].fits(size)}
    return mix or dict.fromkeys(free_styles_at(size), 1)
