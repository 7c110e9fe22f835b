from collections.abc import Sequence

from .ladder import Bounds

_Cell = tuple[int, int]

def few_changes(picture: Sequence[str], tries: int, /) -> tuple[list[_Cell], bool] | None:
    """The cells to change, and whether every smaller set was tried."""

def finish(
    picture: Sequence[str],
    start: Sequence[_Cell],
    moves: Sequence[Sequence[_Cell]],
    tries: int,
    per_stub: int,
    /,
) -> list[list[_Cell]]:
    """The first sets of changes that work, in a search that adds one move at a time."""

def stubs(picture: Sequence[str], changes: Sequence[_Cell], /) -> int:
    """How many of the changes add a cell that sticks out."""

def parts(picture: Sequence[str], /) -> tuple[int, int]:
    """How many pieces of ink there are, and how many areas of paper."""

class Canvas:
    """See cpp/nonogram/canvas.hpp. The tables are of 64-bit integers."""

    def __init__(
        self,
        width: int,
        height: int,
        plain: Sequence[str],
        ink_table: bytes,
        all_table: bytes,
        stride: int,
        percent: int,
        placings_down: Sequence[Sequence[int]],
        placings_across: Sequence[Sequence[int]],
        mirrors_rows: bool,
        mirrors_columns: bool,
        figure: Sequence[str],
        /,
    ) -> None: ...
    def truest(self, bold: Sequence[Sequence[str]], /) -> list[str] | None: ...
    def at_level(self, level: int, bounds: Bounds, count: int, /) -> list[list[str]]: ...
