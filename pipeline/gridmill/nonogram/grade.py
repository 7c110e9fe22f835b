"""Effort, from the technique ladder's rounds, and difficulty, from the sweeps."""

from functools import lru_cache

import msgspec

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues, Picture
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, Grading

GRADER_VERSION = 4
"""Goes up whenever the same puzzle and settings would get another grade."""

_NO_WEIGHTS = core.Weights([0] * len(TECHNIQUES), 0, 0, 0, 0)


def effort_of(clues: Clues, grading: Grading) -> int:
    return core.effort(clues.rows, clues.columns, weights(grading))


def techniques_of(clues: Clues) -> dict[Technique, int]:
    """The steps taken with each technique that the puzzle needs, simplest first."""
    steps = core.measures(clues.rows, clues.columns, _NO_WEIGHTS).steps
    return {name: count for name, count in zip(TECHNIQUES, steps, strict=True) if count}


def measures_of(clues: Clues, grading: Grading) -> dict[str, float]:
    """What each weight of `Grading` is multiplied by, by the weight's name.

    The effort is the sum of those products, rounded. Of `grading`, only `narrow_cells` and
    `endgame_percent` are read: they are no weights.
    """
    found = core.measures(clues.rows, clues.columns, weights(grading))
    names = *TECHNIQUES, "per_switch", "per_cell_short"
    parts = zip(names, (*found.work, found.switches, found.cells_short), strict=True)
    return {name: count / found.PARTS_PER_UNIT for name, count in parts}


def sweeps_of(clues: Clues) -> list[int]:
    """The cells that each sweep settles, rows first. Only the first can be 0."""
    return core.sweeps(clues.rows, clues.columns)


def grade_of(clues: Clues, grading: Grading) -> tuple[Difficulty, int]:
    """The difficulty and the effort of line-solvable clues."""
    level = core.difficulty(clues.rows, clues.columns, bounds(grading))
    return DIFFICULTIES[level], effort_of(clues, grading)


def graded(picture: Picture, grading: Grading) -> Puzzle:
    """The puzzle of a line-solvable picture."""
    clues = Clues.of(picture)
    puzzle = Puzzle.of(picture, *grade_of(clues, grading))
    return msgspec.structs.replace(puzzle, techniques=tuple(techniques_of(clues)))


@lru_cache(maxsize=8)
def weights(grading: Grading) -> core.Weights:
    return core.Weights(
        per_step=[getattr(grading, technique) for technique in TECHNIQUES],
        per_switch=grading.per_switch,
        narrow_cells=grading.narrow_cells,
        per_cell_short=grading.per_cell_short,
        endgame_percent=grading.endgame_percent,
    )


@lru_cache(maxsize=8)
def bounds(grading: Grading) -> core.Bounds:
    return core.Bounds(
        medium_sweeps=grading.medium_sweeps,
        hard_sweeps=grading.hard_sweeps,
        hard_narrow_sweeps=grading.hard_narrow_sweeps,
        narrow_sweep_cells=grading.narrow_sweep_cells,
    )
