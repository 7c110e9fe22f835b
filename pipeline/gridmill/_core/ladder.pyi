from collections.abc import Sequence
from typing import ClassVar, TypeAlias

_Lines: TypeAlias = Sequence[Sequence[int]]
# The filled and the empty cells of a line, as bit sets.
_Marks: TypeAlias = tuple[int, int]

class Messages:
    """One language's texts, by keys such as `hints.solved` and then by plural form."""

    def __init__(self, plural: Sequence[str], texts: dict[str, dict[str, str]]) -> None: ...

class ExplainedHint:
    status: str
    technique: str
    names_line: bool
    is_column: bool
    index: int
    filled: int
    """The cells to fill, as a bit set."""
    empty: int
    provable: int
    explanation: str

class Measures:
    PARTS_PER_UNIT: ClassVar[int]
    steps: list[int]
    work: list[int]
    """By technique, in parts of a unit, as is `switches`."""
    switches: int
    cells_short: int

class Bounds:
    def __init__(
        self, medium_sweeps: int, hard_sweeps: int, hard_narrow_sweeps: int, narrow_sweep_cells: int
    ) -> None: ...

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

def trace(rows: _Lines, columns: _Lines, messages: Messages, /) -> list[ExplainedHint]: ...
def packed_traces(
    puzzles: Sequence[tuple[_Lines, _Lines]], languages: Sequence[Messages], /
) -> tuple[list[bytes], list[str]]:
    """The trace of each puzzle, and the patterns of their sentences, as in trace_packer.hpp."""

def hint(
    rows: _Lines,
    columns: _Lines,
    marks: Sequence[_Marks],
    solutions: int | None,
    solution: Sequence[_Marks],
    messages: Messages,
    /,
) -> ExplainedHint: ...
def measures(rows: _Lines, columns: _Lines, weights: Weights, /) -> Measures: ...
def effort(rows: _Lines, columns: _Lines, weights: Weights, /) -> int: ...
def sweeps(rows: _Lines, columns: _Lines, /) -> list[int]: ...
def difficulty(rows: _Lines, columns: _Lines, bounds: Bounds, /) -> int:
    """0 for easy, 1 for medium, 2 for hard."""

def bend(
    rows: Sequence[int], width: int, difficulty: int, bounds: Bounds, margin: int, /
) -> list[int] | None:
    """Rows are bit sets of their filled cells."""
