"""Solves a puzzle as a person would: always with the simplest technique that makes progress."""

from dataclasses import dataclass
from typing import Literal, cast, get_args

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.support.messages import built_in
from gridmill.wordgame.messages import OTHER, Messages

Technique = Literal["exact_fit", "finished_line", "overlap", "out_of_reach", "every_placement"]
TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
"""From the simplest to the hardest."""

Direction = Literal["row", "column"]
Value = Literal["filled", "empty"]


@dataclass(frozen=True)
class Cell:
    """A cell with its value. Rows and columns count from 0."""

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


def trace(clues: Clues, language: str | Messages = "en") -> list[Step]:
    """Lists the steps from a blank grid, as far as lines go; none if the clues contradict each
    other. `language` is a built-in language's code, or any language's messages."""
    clues.size.require_supported()
    texts = hint_texts(language)
    if not clues.fit:
        return []
    return [step_of(found) for found in core.trace(clues.rows, clues.columns, texts)]


def hint_texts(language: str | Messages) -> core.Messages:
    """Hands a language's hints to the engine."""
    messages = built_in(language) if isinstance(language, str) else language
    texts = {
        f"hints.{key}": {OTHER: text} if isinstance(text, str) else text
        for key, text in messages.sections["hints"].items()
    }
    return core.Messages(messages.plural, texts)


def step_of(found: core.ExplainedHint) -> Step:
    """Turns the engine's answer, with its bit sets of cells, into a `Step`."""
    cells = []
    settled = found.filled | found.empty
    for place in range(settled.bit_length()):
        if settled >> place & 1:
            row, column = (place, found.index) if found.is_column else (found.index, place)
            cells.append(Cell(row, column, "filled" if found.filled >> place & 1 else "empty"))
    return Step(
        line="column" if found.is_column else "row",
        index=found.index,
        technique=cast(Technique, found.technique),
        cells=tuple(sorted(cells, key=lambda cell: cell.value != "filled")),
        explanation=found.explanation,
        provable=found.provable,
    )
