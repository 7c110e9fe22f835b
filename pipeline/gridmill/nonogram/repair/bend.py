"""A repair that gives a picture a difficulty, by changing a few cells at its outline."""

from gridmill._core import ladder as core
from gridmill.nonogram.grade import bounds
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.repair.fewest_changes import Repair, proved
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, NonogramSettings


def bend(
    picture: Picture, difficulty: Difficulty, settings: NonogramSettings, margin: int = 0
) -> Repair | None:
    """Finds a close picture of this difficulty, with the guarantees of `find_repair`.

    It keeps the pieces and holes of the drawing, and the `margin` cells on every side.
    """
    rows = [sum(1 << x for x, sign in enumerate(row) if sign == "#") for row in picture]
    level = DIFFICULTIES.index(difficulty)
    bent = core.bend(rows, len(picture[0]), level, bounds(settings.grading), margin)
    if bent is None:
        return None
    flips = [old ^ new for old, new in zip(rows, bent, strict=True)]
    cells = [(y, x) for y, row in enumerate(flips) for x in range(row.bit_length()) if row >> x & 1]
    return proved(picture, cells, settings, is_fewest=False)
