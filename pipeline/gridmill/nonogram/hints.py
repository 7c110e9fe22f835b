"""The next thing to tell a player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from gridmill._core import ladder as core
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.ladder import (
    TECHNIQUES,
    Cell,
    Direction,
    Language,
    Technique,
    Value,
    cells_of,
    require_supported,
)
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.marks import CROSSED, FILLED, parse_marks
from gridmill.nonogram.proof.prove import prove

Status = Literal["step", "mistake", "dead_end", "solved", "stuck", "ambiguous", "contradiction"]
_STATUSES: tuple[Status, ...] = get_args(Status)  # In the order of C++'s HintKind.


@dataclass(frozen=True)
class Hint:
    """Rows and columns count from 0 in the fields, and from 1 in the explanation."""

    status: Status
    explanation: str
    row: int | None = None
    column: int | None = None
    value: Value | None = None
    """What the cell must be."""
    line: Direction | None = None
    technique: Technique | Literal["mistake"] | None = None
    cells: tuple[Cell, ...] = ()
    """All that the explanation settles. The first is the hint's own."""


def hint(
    clues: Clues,
    marks: Sequence[str] | None = None,
    language: Language = "en",
    proof_seconds: float | None = None,
) -> Hint:
    """`marks` are rows of `#`, `x` and `.`. With `proof_seconds`, CP-SAT gets that long to find
    the solutions of a puzzle that lines cannot finish, so that all its wrong marks are known."""
    require_supported(clues, language)
    rows = () if marks is None else parse_marks("\n".join(marks), clues.size)
    solutions, solution = _search(clues, proof_seconds)
    if not clues.fit:
        # The engine takes no block beyond 64 cells, and its answer is the same for any misfit.
        clues, rows = Clues(((2,),), ((),)), ()

    kind, rung, is_column, index, filled, empty, text = core.hint(
        *clues, _bits(rows, CROSSED), solutions, _bits(solution, "."), language == "nl"
    )
    status = _STATUSES[kind]
    line: Direction = "column" if is_column else "row"
    cells = cells_of(line, index, filled, empty)
    if not cells:
        return Hint(status, text)
    first = cells[0]
    technique = TECHNIQUES[rung] if status == "step" else "mistake"
    return Hint(status, text, first.row, first.column, first.value, line, technique, cells)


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
