"""Solving as a person would: always with the simplest technique that makes progress."""

from dataclasses import dataclass
from typing import Literal, get_args

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError

Technique = Literal["exact_fit", "finished_line", "overlap", "out_of_reach", "every_placement"]
TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
"""From the simplest to the hardest."""

Language = Literal["en", "nl"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Direction = Literal["row", "column"]
Value = Literal["filled", "empty"]


@dataclass(frozen=True)
class Cell:
    """Rows and columns count from 0."""

    row: int
    column: int
    value: Value


@dataclass(frozen=True)
class Step:
    line: Direction
    index: int
    technique: Technique
    cells: tuple[Cell, ...]
    explanation: str
    provable: int
    """The open cells of the whole grid that some line could settle at this point."""


def trace(clues: Clues, language: Language = "en") -> list[Step]:
    """The steps from a blank grid, as far as lines go; none if the clues contradict each other."""
    require_supported(clues, language)
    if not clues.fit:
        return []
    steps = []
    for told, provable in core.trace(clues.rows, clues.columns, language == "nl"):
        _, rung, is_column, index, filled, empty, text = told
        line: Direction = "column" if is_column else "row"
        cells = cells_of(line, index, filled, empty)
        steps.append(Step(line, index, TECHNIQUES[rung], cells, text, provable))
    return steps


def require_supported(clues: Clues, language: Language) -> None:
    clues.size.require_supported()
    if language not in LANGUAGES:
        raise InputError(f"hints are in {' or '.join(LANGUAGES)}, not in {language!r}")


def cells_of(line: Direction, index: int, filled: int, empty: int) -> tuple[Cell, ...]:
    """The cells in a line's two bit sets."""
    cells = []
    settled = filled | empty
    for place in range(settled.bit_length()):
        if settled >> place & 1:
            row, column = (index, place) if line == "row" else (place, index)
            cells.append(Cell(row, column, "filled" if filled >> place & 1 else "empty"))
    return tuple(cells)
