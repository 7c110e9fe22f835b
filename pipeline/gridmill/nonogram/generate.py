"""Line-solvable, graded puzzles. They are not yet proved: see `prove.py`."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from gridmill._core import nonogram as core
from gridmill.errors import InputError
from gridmill.nonogram.grade import difficulty_of, weights
from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle, puzzle_id
from gridmill.nonogram.settings import NonogramSettings, Pattern

_BATCH_CELLS = 20_000


@dataclass(frozen=True)
class Source:
    """An endless, numbered row of candidates. Each depends on these fields and its index alone."""

    settings: NonogramSettings
    seed: int
    purpose: str
    size: Size
    efforts: range

    def batch(self, indexes: range) -> Iterator[tuple[bytes, Puzzle]]:
        """Each of these consecutive candidates that is worth keeping, after its canonical key."""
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


def new_puzzles(source: Source, seen: set[bytes]) -> Iterator[Puzzle]:
    """Puzzles whose canonical key is not in `seen`, to which each is added as it is taken.

    Raises InputError when the source runs dry.
    """
    source.size.require_supported()
    per_batch = _BATCH_CELLS // source.size.cells
    found = fruitless = 0
    for first in itertools.count(0, per_batch):
        fruitless += per_batch
        for key, puzzle in source.batch(range(first, first + per_batch)):
            if key not in seen:
                seen.add(key)
                found += 1
                fruitless = 0
                yield puzzle
        if fruitless * source.size.cells >= source.settings.search.patience_cells:
            raise _ran_dry(source, found, fruitless)


def _ran_dry(source: Source, found: int, fruitless: int) -> InputError:
    difficulty = difficulty_of(source.efforts.start, source.settings.grading)
    return InputError(
        f"{source.purpose}: too few {difficulty} {source.size} puzzles: after {found:,}, the next "
        f"{fruitless:,} candidates brought no new one. Change the size, the difficulty or the "
        "number asked for; or nonograms.pattern, nonograms.grading or nonograms.search"
    )
