from collections.abc import Sequence

class Weights:
    def __init__(
        self, per_line: int, per_pass: int, per_narrow_pass: int, narrow_cells: int
    ) -> None: ...

def effort(
    rows: Sequence[Sequence[int]], columns: Sequence[Sequence[int]], weights: Weights, /
) -> int: ...
