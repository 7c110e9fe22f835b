from collections.abc import Sequence
from typing import ClassVar

MOST_BONUSES: int
MOST_DRAWS: int

class Symmetry:
    one_diagonal: ClassVar[Symmetry]
    both_diagonals: ClassVar[Symmetry]
    all_eight: ClassVar[Symmetry]

def small_orbit_size(symmetry: Symmetry, /) -> int: ...

class Generator:
    def __init__(
        self,
        symmetry: Symmetry,
        clear_beside_centre: bool,
        counts: Sequence[int],
        opening: int,
        word: int,
        short_word: int,
        tile: int,
        min_opening_tile: int,
        clear_flanks: int,
        /,
    ) -> None: ...
    def distinct_boards(self) -> int: ...
    def squares(self, seed: int, index: int, /) -> str | None: ...
