from collections.abc import Sequence

from gridmill._core.ladder import Weights

class Pass:
    @property
    def lines(self) -> int: ...
    @property
    def cells(self) -> int: ...

class Style:
    def __init__(
        self, min_fill: int, max_fill: int, clumping: int, max_plain_lines: int
    ) -> None: ...

class Recipe:
    def __init__(
        self,
        width: int,
        height: int,
        style: Style,
        repairs: int,
        weights: Weights,
        min_effort: int,
        max_effort: int,
    ) -> None: ...

def solve_line(
    blocks: Sequence[int], length: int, filled: int, empty: int, /
) -> tuple[int, int] | None:
    """The filled and the empty cells that follow, as bit sets; None if nothing fits."""

def solve(
    rows: Sequence[Sequence[int]], columns: Sequence[Sequence[int]], /
) -> tuple[str, list[Pass]] | None:
    """The cells as `#`, `.` and `?` in reading order, and the trace; None on a contradiction."""

def generate(
    recipe: Recipe, seed: int, purpose: str, first: int, count: int, /
) -> tuple[str, list[int]]:
    """Of `count` candidates from index `first` on, those kept: all their cells, and the efforts."""
