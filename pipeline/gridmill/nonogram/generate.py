"""Line-solvable, graded puzzles. They are not yet proved: see `prove.py`."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from gridmill._core import nonogram as core
from gridmill.errors import InputError
from gridmill.nonogram.grade import difficulty_of, weights
from gridmill.nonogram.grid import Picture, Size, canonical, cut_into_rows
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import NonogramSettings

_BATCH_CELLS = 20_000


@dataclass(frozen=True)
class Source:
    """An endless, numbered row of candidates. Each depends on these fields and its index alone."""

    settings: NonogramSettings
    seed: int
    purpose: str
    size: Size
    efforts: range

    def batch(self, indexes: range) -> Iterator[tuple[Picture, int]]:
        """The picture and the effort of each of these candidates that is worth keeping."""
        recipe = core.Recipe(
            *self.size,
            style=core.Style(**msgspec.structs.asdict(self.settings.pattern)),
            repairs=self.settings.search.repairs,
            weights=weights(self.settings.grading),
            min_effort=self.efforts.start,
            max_effort=self.efforts.stop - 1,
        )
        cells, efforts = core.generate(recipe, self.seed, self.purpose, indexes.start, len(indexes))
        rows = cut_into_rows(cells, self.size.width)
        for number, effort in enumerate(efforts):
            yield rows[number * self.size.height : (number + 1) * self.size.height], effort


def new_puzzles(source: Source, seen: set[Picture]) -> Iterator[Puzzle]:
    """Puzzles whose canonical picture is not in `seen`, to which each is added as it is taken.

    Raises InputError when the source runs dry.
    """
    per_batch = _BATCH_CELLS // source.size.cells
    found = fruitless = 0
    for first in itertools.count(0, per_batch):
        fruitless += per_batch
        for picture, effort in source.batch(range(first, first + per_batch)):
            if (key := canonical(picture)) not in seen:
                seen.add(key)
                found += 1
                fruitless = 0
                yield Puzzle.of(picture, difficulty_of(effort, source.settings.grading), effort)
        if fruitless * source.size.cells >= source.settings.search.patience_cells:
            raise _ran_dry(source, found, fruitless)


def _ran_dry(source: Source, found: int, fruitless: int) -> InputError:
    difficulty = difficulty_of(source.efforts.start, source.settings.grading)
    return InputError(
        f"{source.purpose}: too few {difficulty} {source.size} puzzles: after {found:,}, the next "
        f"{fruitless:,} candidates brought no new one. Change the size, the difficulty or the "
        "number asked for; or nonograms.pattern, nonograms.grading or nonograms.search"
    )
