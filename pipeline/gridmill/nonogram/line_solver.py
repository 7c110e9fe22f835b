"""What follows from the clues by looking at one row or column at a time."""

from dataclasses import dataclass

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Clues

OPEN = "?"


@dataclass(frozen=True)
class LineSolution:
    marks: tuple[str, ...] | None
    """Rows of `#`, `.` and `?` (open); None if the clues contradict each other."""

    @property
    def solved(self) -> bool:
        return self.marks is not None and not any(OPEN in row for row in self.marks)

    @property
    def cells_settled(self) -> int:
        return sum(len(row) - row.count(OPEN) for row in self.marks or ())


def line_solve(clues: Clues) -> LineSolution:
    clues.size.require_supported()
    marks = core.solve(clues.rows, clues.columns) if clues.fit else None
    return LineSolution(tuple(marks) if marks else None)
