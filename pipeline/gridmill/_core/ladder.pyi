from collections.abc import Sequence
from typing import TypeAlias

_Lines: TypeAlias = Sequence[Sequence[int]]
# The filled and the empty cells of a line, as bit sets.
_Marks: TypeAlias = tuple[int, int]
# Kind, technique, whether the line is a column, its index, filled cells, empty cells, sentence.
_Told: TypeAlias = tuple[int, int, bool, int, int, int, str]

class Weights:
    def __init__(
        self,
        per_step: Sequence[int],
        per_switch: int,
        narrow_cells: int,
        per_cell_short: int,
        endgame_percent: int,
    ) -> None: ...

def gains(blocks: Sequence[int], length: int, known: _Marks, /) -> list[_Marks] | None:
    """What each technique adds, simplest first; None if nothing fits."""

def trace(rows: _Lines, columns: _Lines, dutch: bool, /) -> list[tuple[_Told, int]]:
    """Each step, with the number of cells that were provable before it."""

def hint(
    rows: _Lines,
    columns: _Lines,
    marks: Sequence[_Marks],
    solutions: int | None,
    solution: Sequence[_Marks],
    dutch: bool,
    /,
) -> _Told: ...
def effort(rows: _Lines, columns: _Lines, weights: Weights, /) -> int: ...
