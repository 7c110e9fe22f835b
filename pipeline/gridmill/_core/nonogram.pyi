from collections.abc import Container, Sequence
from typing import TypeAlias

from gridmill._core.ladder import Bounds, Weights

_Clues: TypeAlias = tuple[tuple[int, ...], ...]

class Recipe:
    def __init__(
        self,
        width: int,
        height: int,
        difficulty: int | None,
        min_effort: int,
        max_effort: int,
        technique: int | None,
        style: str,
        weights: Weights,
        bounds: Bounds,
    ) -> None: ...
    @property
    def most_steps(self) -> int:
        """The steps after which one candidate's search ends."""

def solve_line(
    blocks: Sequence[int], length: int, filled: int, empty: int, /
) -> tuple[int, int] | None:
    """The filled and the empty cells that follow, as bit sets; None if nothing fits."""

def solve(rows: Sequence[Sequence[int]], columns: Sequence[Sequence[int]], /) -> list[str] | None:
    """Rows of `#`, `.` and `?`; None on a contradiction."""

def start_model(puzzles: Sequence[tuple[_Clues, _Clues]], /) -> bytes:
    """A CpModelProto of these rows and columns, whose first variables are the cells."""

def count_line_solvable(width: int, height: int, /) -> int:
    """Tries every grid of this size, which has at most 30 cells."""

def styles() -> list[tuple[str, bool, int, int, bool]]:
    """Each one's name, whether it is mirrored, its least and greatest side, and whether it needs
    a square."""

def canonical_key(picture: Sequence[str], /) -> bytes: ...
def generate(
    recipe: Recipe,
    seed: int,
    purpose: str,
    first: int,
    count: int,
    steps: int | None,
    known: Container[bytes] | None,
    may_vary: bool,
    /,
) -> tuple[list[tuple[bytes, tuple[str, ...], _Clues, _Clues, int, int, int]], int, int]:
    """Tries `count` candidates from index `first` on, or fewer once `steps` are spent.

    Gives those kept, the steps spent, and how often a picture's key was `known`. Each kept one has
    the canonical key, the picture, the row clues, the column clues, the difficulty, the effort and
    a bit for each technique needed."""
