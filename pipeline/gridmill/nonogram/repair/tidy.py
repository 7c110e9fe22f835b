"""A repair that looks drawn on purpose: it keeps the symmetry and, if it can, only thickens."""

from collections.abc import Iterator
from functools import partial

from gridmill._core import repair as core
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.repair.fewest_changes import Repair, proved
from gridmill.nonogram.repair.shape import Shape, beside, thin_joints
from gridmill.nonogram.settings import NonogramSettings
from gridmill.nonogram.verdict import Cell

_Changes = frozenset[Cell]

# What each blemish costs. Thickening a joint pays for its cell, so strokes get an even width.
_PER_CHANGE = 2
_PER_THIN_JOINT = 3
_PER_STUB = 4
_PER_ERASED = 8
_PER_PART = 8  # A piece of ink or an area of paper that comes or goes, such as an eye.


def find_tidy_repair(picture: Picture, settings: NonogramSettings) -> Repair | None:
    """Finds a repair that keeps the drawing's look, with the guarantees of `find_repair`."""
    search = _Search(picture)
    shape = search.shape
    near_ink = {near for cell in shape.ink for near in beside(cell)} & shape.grid
    starts = list(dict.fromkeys(search.starts()))
    tries = 1 + settings.search.patience_cells // len(shape.grid) // len(starts)
    for cells in (near_ink - shape.ink, shape.grid):
        images = dict.fromkeys(shape.mirrored([cell]) for cell in sorted(cells))
        moves = [list(move) for move in images if move <= shape.grid]
        if found := [done for start in starts for done in search.finish(start, moves, tries)]:
            return proved(picture, min(found, key=search.blemishes), settings, is_fewest=False)
    return None


class _Search:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.shape = Shape(picture)
        self.parts = self.shape.parts(self.shape.ink)

    def starts(self) -> Iterator[_Changes]:
        """The drawing with its slopes thickened inwards, outwards, up or down, and as it is."""
        joints = thin_joints(self.shape.ink)
        inner, outer = (partial(pick, key=self.shape.from_centre) for pick in (min, max))
        yield self.shape.mirrored(map(inner, joints))
        yield self.shape.mirrored(map(outer, joints))
        yield self.shape.mirrored(upper for upper, _ in joints)
        yield self.shape.mirrored(lower for _, lower in joints)
        yield frozenset()

    def finish(self, start: _Changes, moves: list[list[Cell]], tries: int) -> Iterator[_Changes]:
        """The first sets of changes that work, in a beam search that adds one move at a time."""
        return map(frozenset, core.finish(self.picture, list(start), moves, tries, _PER_STUB))

    def blemishes(self, changes: _Changes) -> int:
        ink = self.shape.ink ^ changes
        parts = zip(self.parts, self.shape.parts(ink), strict=True)
        return (
            _PER_CHANGE * len(changes)
            + _PER_THIN_JOINT * len(thin_joints(ink))
            + _PER_STUB * core.stubs(self.picture, list(changes))
            + _PER_ERASED * len(changes & self.shape.ink)
            + _PER_PART * sum(abs(old - new) for old, new in parts)
        )
