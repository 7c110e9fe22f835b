"""Searches for the picture that is truest to a figure, among those that line solving finishes.

The work is counted in steps, never in time, so every machine finds the same picture.
"""

from dataclasses import dataclass
from itertools import product

from PIL import Image

from gridmill.nonogram.grade import bounds
from gridmill.nonogram.grid import Picture, Size
from gridmill.nonogram.importing.canvas import Canvas
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, Grading
from gridmill.nonogram.verdict import Cell

# With a larger share of its cells changed, it would be another picture.
_MOST_CHANGED = 1 / 3


@dataclass(frozen=True)
class Tracing:
    picture: Picture
    plain: Picture
    """The figure scaled to the grid and cut at its best threshold, with nothing moved or mended."""
    lost: tuple[Cell, ...] = ()
    """Where the figure has a part that the picture does not come near, in reading order."""

    @property
    def changes(self) -> list[Cell]:
        cells = product(range(len(self.plain)), range(len(self.plain[0])))
        return [(y, x) for y, x in cells if self.picture[y][x] != self.plain[y][x]]


def trace(ink: Image.Image, size: Size, margin: int = 0) -> Tracing | None:
    """Finds a line-solvable picture without a pinwheel; None if there is none near the figure."""
    canvas = Canvas(ink, size, margin)
    if (truest := canvas.search.truest(canvas.bold_drafts())) is None:
        return None
    cells = tuple(truest)
    found = Tracing(canvas.picture(cells), canvas.picture(canvas.plain), tuple(canvas.lost(cells)))
    return found if len(found.changes) <= size.cells * _MOST_CHANGED else None


def tracings_at(
    ink: Image.Image, size: Size, level: Difficulty, grading: Grading, count: int
) -> list[Picture]:
    """Up to `count` sound pictures of the figure that have this grade, the truest first."""
    found = Canvas(ink, size, 0).search.at_level(DIFFICULTIES.index(level), bounds(grading), count)
    return [tuple(rows) for rows in found]
