"""Finds the next thing to tell a player who asks for help."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, cast

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.ladder import Cell, Direction, Technique, Value, hint_texts, step_of
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.marks import CROSSED, FILLED, parse_marks
from gridmill.nonogram.proof.prove import prove
from gridmill.wordgame.messages import Messages

Status = Literal["step", "mistake", "dead_end", "solved", "stuck", "ambiguous", "contradiction"]


@dataclass(frozen=True)
class Hint:
    """What to tell a player. Rows and columns count from 0, but from 1 in the explanation."""

    status: Status
    explanation: str
    row: int | None = None
    column: int | None = None
    value: Value | None = None
    """What the cell must be."""
    line: Direction | None = None
    """The line that shows it. None for a mistake that is known only from the solution."""
    technique: Technique | Literal["mistake"] | None = None
    cells: tuple[Cell, ...] = ()
    """All that the explanation settles. The first is the hint's own."""


def hint(
    clues: Clues,
    marks: Sequence[str] | None = None,
    language: str | Messages = "en",
    proof_seconds: float | None = None,
) -> Hint:
    """Finds a wrong mark, or else the next cell that a line proves, and explains it.

    `marks` are rows of `#`, `x` and `.`. `language` is a built-in language's code, or any
    language's messages. With `proof_seconds`, CP-SAT gets that long to find the solutions of a
    puzzle that lines cannot finish, so that all its wrong marks are known.
    """
    clues.size.require_supported()
    texts = hint_texts(language)
    rows = () if marks is None else parse_marks("\n".join(marks), clues.size)
    solutions, solution = _search(clues, proof_seconds)
    if not clues.fit:
        # The engine takes no block beyond 64 cells, and its answer is the same for any misfit.
        clues, rows = Clues(((2,),), ((),)), ()

    found = core.hint(*clues, _bits(rows, CROSSED), solutions, _bits(solution, "."), texts)
    status = cast(Status, found.status)
    step = step_of(found)
    if not step.cells:
        return Hint(status, step.explanation)
    first = step.cells[0]
    return Hint(
        status,
        step.explanation,
        row=first.row,
        column=first.column,
        value=first.value,
        line=step.line if found.names_line else None,
        technique=step.technique if status == "step" else "mistake",
        cells=step.cells,
    )


def _search(clues: Clues, seconds: float | None) -> tuple[int | None, Sequence[str]]:
    """The number of solutions and the only one, as far as they are needed and known."""
    if seconds is None:
        return None, ()
    by_lines = line_solve(clues)
    if by_lines.solved or by_lines.marks is None:
        return None, ()
    proof = prove(clues, seconds)
    return proof.solutions, proof.found[0] if proof.solutions == 1 else ()


def _bits(rows: Sequence[str], empty: str) -> list[tuple[int, int]]:
    def holding(row: str, mark: str) -> int:
        return sum(1 << place for place, cell in enumerate(row) if cell == mark)

    return [(holding(row, FILLED), holding(row, empty)) for row in rows]
