"""What follows from the clues by looking at one row or column at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridmill._core import nonogram as core
from gridmill.errors import InputError
from gridmill.nonogram.grid import MAX_SIDE, Clues, cut_into_rows

OPEN = "?"


@dataclass(frozen=True)
class LineSolution:
    marks: tuple[str, ...] | None
    """Rows of `#`, `.` and `?` (open); None if the clues contradict each other."""
    trace: Sequence[core.Pass] = ()

    @property
    def solved(self) -> bool:
        return self.marks is not None and not any(OPEN in row for row in self.marks)

    @property
    def cells_settled(self) -> int:
        return sum(len(row) - row.count(OPEN) for row in self.marks or ())


def line_solve(clues: Clues) -> LineSolution:
    if not clues.size.is_supported:
        raise InputError(f"a side must have 1 to {MAX_SIDE} cells; this puzzle is {clues.size}")
    result = core.solve(clues.rows, clues.columns) if clues.fit else None
    if result is None:
        return LineSolution(None)
    cells, trace = result
    return LineSolution(cut_into_rows(cells, clues.size.width), trace)
