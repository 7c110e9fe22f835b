"""What the eye sees in a picture: its mirror symmetry, its pieces and its thin joints."""

from collections.abc import Iterable, Iterator
from itertools import product

from gridmill._core import repair as core
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.verdict import Cell

_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Shape:
    def __init__(self, picture: Picture) -> None:
        self._rows, self._columns = range(len(picture)), range(len(picture[0]))
        self.grid = frozenset(product(self._rows, self._columns))
        self.ink = frozenset((y, x) for y, x in self.grid if picture[y][x] == "#")
        rows, columns = zip(*(self.ink or self.grid), strict=True)
        # The axes are the ink's own, since a drawing need not stand in the middle of its grid.
        self._sum_y, self._sum_x = min(rows) + max(rows), min(columns) + max(columns)
        self._flips_y = all((self._sum_y - y, x) in self.ink for y, x in self.ink)
        self._flips_x = all((y, self._sum_x - x) in self.ink for y, x in self.ink)

    def mirrored(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """The cells and their images in the drawing's mirrors, which may lie off the grid."""
        return frozenset(
            image
            for y, x in cells
            for image in product(
                (y, self._sum_y - y if self._flips_y else y),
                (x, self._sum_x - x if self._flips_x else x),
            )
        )

    def is_spoilt_by(self, changes: Iterable[Cell]) -> bool:
        """Whether the changes erase a part, leave a speck or break a symmetry."""
        changed = frozenset(changes)
        has_speck = any(self.ink.isdisjoint(beside(cell)) for cell in changed)
        return has_speck or bool(changed & self.ink) or self.mirrored(changed) != changed

    def from_centre(self, cell: Cell) -> int:
        down: int = 2 * cell[0] - self._sum_y
        right: int = 2 * cell[1] - self._sum_x
        return down * down + right * right

    def parts(self, ink: frozenset[Cell]) -> tuple[int, int]:
        """How many pieces of ink this grid would have, and how many areas of paper."""
        rows = ["".join([".#"[(y, x) in ink] for x in self._columns]) for y in self._rows]
        return core.parts(rows)


def beside(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + down, cell[1] + right) for down, right in _SIDES)


def thin_joints(ink: frozenset[Cell]) -> list[tuple[Cell, Cell]]:
    """Where two cells touch only at a corner: the empty cells there, the upper one first."""
    gaps = (
        ((y, x + step), (y + 1, x))
        for y, x in sorted(ink)
        for step in (-1, 1)
        if (y + 1, x + step) in ink
    )
    return [gap for gap in gaps if ink.isdisjoint(gap)]
