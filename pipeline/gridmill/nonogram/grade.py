"""Effort and difficulty, from the line solver's trace."""

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.settings import MAX_EFFORT, Difficulty, Grading

GRADER_VERSION = 1
"""Goes up whenever the same puzzle and settings would get another effort."""


def effort_of(clues: Clues, grading: Grading) -> int:
    return core.effort(clues.rows, clues.columns, weights(grading))


def difficulty_of(effort: int, grading: Grading) -> Difficulty:
    if effort < grading.medium_from:
        return "easy"
    return "medium" if effort < grading.hard_from else "hard"


def efforts_of(difficulty: Difficulty, grading: Grading) -> range:
    return {
        "easy": range(grading.medium_from),
        "medium": range(grading.medium_from, grading.hard_from),
        "hard": range(grading.hard_from, MAX_EFFORT),
    }[difficulty]


def weights(grading: Grading) -> core.Weights:
    return core.Weights(
        grading.per_line, grading.per_pass, grading.per_narrow_pass, grading.narrow_cells
    )
