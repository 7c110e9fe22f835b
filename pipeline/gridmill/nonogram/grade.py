"""Effort and difficulty, from the technique ladder's steps."""

from typing import Protocol

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.nonogram.settings import MAX_EFFORT, Difficulty, Grading

GRADER_VERSION = 2
"""Goes up whenever the same puzzle and settings would get another effort."""


class Thresholds(Protocol):
    @property
    def medium_from(self) -> int: ...
    @property
    def hard_from(self) -> int: ...


def effort_of(clues: Clues, grading: Grading) -> int:
    return core.effort(clues.rows, clues.columns, weights(grading))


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
