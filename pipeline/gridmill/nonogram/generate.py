"""Generates line-solvable, graded puzzles, which `proof/` has yet to prove unique."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from gridmill._core import nonogram as core
from gridmill.nonogram.grade import difficulty_of, weights
from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle, puzzle_id
from gridmill.nonogram.settings import NonogramSettings, Pattern


@dataclass(frozen=True)
class Source:
    """An endless, numbered row of candidates. Each depends on these fields and its index alone."""

    settings: NonogramSettings
    seed: int
    purpose: str
    size: Size
    efforts: range

    def batch(self, indexes: range) -> Iterator[tuple[bytes, Puzzle]]:
        """Yields the canonical key and the puzzle for each of these candidates that is worth
        keeping."""
        self.size.require_supported()
        width, height = self.size
        grading = self.settings.grading
        recipe = core.Recipe(
            width,
            height,
            style=style(self.settings.pattern),
            repairs=self.settings.search.repairs,
            weights=weights(grading),
            min_effort=self.efforts.start,
            max_effort=self.efforts.stop - 1,
        )
        kept = core.generate(recipe, self.seed, self.purpose, indexes.start, len(indexes))
        for key, picture, rows, columns, effort in kept:
            level = difficulty_of(effort, grading)
            yield (
                key,
                Puzzle(puzzle_id(picture), width, height, rows, columns, picture, level, effort),
            )


def style(pattern: Pattern) -> core.Style:
    fields = msgspec.structs.asdict(pattern)
    return core.Style(symmetry=msgspec.structs.astuple(fields.pop("symmetry")), **fields)
