"""Effort and difficulty, from the technique ladder's rounds."""

from typing import Protocol

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.settings import MAX_EFFORT, Difficulty, Grading

GRADER_VERSION = 3
"""Goes up whenever the same puzzle and settings would get another effort."""

_NO_WEIGHTS = core.Weights([0] * len(TECHNIQUES), 0, 0, 0, 0)


class Thresholds(Protocol):
    @property
    def medium_from(self) -> int: ...
    @property
    def hard_from(self) -> int: ...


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
    parts = zip((*TECHNIQUES, "per_switch"), (*found.work, found.switches), strict=True)
    units = {name: count / found.PARTS_PER_UNIT for name, count in parts}
    return units | {"per_cell_short": found.cells_short}


def difficulty_of(effort: int, grading: Thresholds) -> Difficulty:
    if effort < grading.medium_from:
        return "easy"
    return "medium" if effort < grading.hard_from else "hard"


def grade_of(clues: Clues, grading: Grading) -> tuple[Difficulty, int]:
    effort = effort_of(clues, grading)
    return difficulty_of(effort, grading), effort


def efforts_of(difficulty: Difficulty, grading: Grading) -> range:
    return {
        "easy": range(grading.medium_from),
        "medium": range(grading.medium_from, grading.hard_from),
        "hard": range(grading.hard_from, MAX_EFFORT),
    }[difficulty]


def weights(grading: Grading) -> core.Weights:
    return core.Weights(
        per_step=[getattr(grading, technique) for technique in TECHNIQUES],
        per_switch=grading.per_switch,
        narrow_cells=grading.narrow_cells,
        per_cell_short=grading.per_cell_short,
        endgame_percent=grading.endgame_percent,
    )
