"""Generates line-solvable, graded puzzles, which `proof/` has yet to prove unique."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from gridmill._core import nonogram as core
from gridmill.nonogram.grade import difficulty_of, weights
from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.nonogram.puzzle import Puzzle, puzzle_id
from gridmill.nonogram.settings import NonogramSettings
from gridmill.nonogram.styles import BLOBS
from gridmill.support.errors import InputError

# The techniques in each of the engine's bit sets.
_NAMES = [
    tuple(name for rung, name in enumerate(TECHNIQUES) if needed >> rung & 1)
    for needed in range(1 << len(TECHNIQUES))
]


@dataclass(frozen=True)
class Source:
    """An endless, numbered row of candidates. Each depends on these fields and its index alone."""

    settings: NonogramSettings
    seed: int
    purpose: str
    size: Size
    efforts: range
    style: str = BLOBS
    allow_copied_out: bool = False
    """Whether to keep a style's pictures whose clues give every row, or every column, away."""

    def batch(self, indexes: range) -> Iterator[tuple[bytes, Puzzle]]:
        """Yields the canonical key and the puzzle for each of these candidates that is worth
        keeping."""
        self.size.require_supported()
        width, height = self.size
        grading = self.settings.grading
        recipe = core.Recipe(
            width,
            height,
            style=engine_style(self.settings, self.style),
            repairs=self.settings.search.repairs,
            weights=weights(grading),
            min_effort=self.efforts.start,
            max_effort=self.efforts.stop - 1,
            allow_copied_out=self.allow_copied_out,
        )
        purpose = self.purpose if self.style == BLOBS else f"{self.purpose} {self.style}"
        kept = core.generate(recipe, self.seed, purpose, indexes.start, len(indexes))
        for key, picture, rows, columns, effort, needed in kept:
            level = difficulty_of(effort, grading)
            grid = width, height, rows, columns, picture
            yield key, Puzzle(puzzle_id(picture), *grid, level, effort, self.style, _NAMES[needed])


def engine_style(settings: NonogramSettings, name: str) -> core.BlobStyle | core.Style:
    if name != BLOBS:
        return core.Style(name)
    if settings.pattern is None:
        raise InputError("pictures without a style need nonograms.pattern")
    fields = msgspec.structs.asdict(settings.pattern)
    return core.BlobStyle(symmetry=msgspec.structs.astuple(fields.pop("symmetry")), **fields)
