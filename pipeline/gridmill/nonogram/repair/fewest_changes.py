"""The fewest cell changes, as far as a bounded search finds, that make a picture a fair puzzle."""

from collections.abc import Collection
from dataclasses import dataclass

from gridmill._core import repair as core
from gridmill.nonogram.grid import Clues, Picture
from gridmill.nonogram.proof.prove import prove
from gridmill.nonogram.settings import NonogramSettings
from gridmill.nonogram.verdict import Cell

_OTHER = {"#": ".", ".": "#"}
_CHANGE_MARKS = {"#": "+", ".": "-"}


@dataclass(frozen=True)
class Repair:
    picture: Picture
    changes: tuple[Cell, ...]
    is_fewest: bool
    """Whether every smaller set of changes was tried."""

    @property
    def marked(self) -> Picture:
        """The picture, with `+` for a cell that was filled and `-` for one that was emptied."""
        return _mapped(self.picture, self.changes, _CHANGE_MARKS)


def find_repair(picture: Picture, settings: NonogramSettings) -> Repair | None:
    """A close picture that is line-solvable, proved unique and free of pinwheels, and that gains no
    offensive figure.

    The work is counted in cells, never in time, so every machine finds the same repair.
    """
    tries = settings.search.patience_cells // (len(picture) * len(picture[0]))
    if (found := core.few_changes(picture, tries)) is None:
        return None
    changes, is_fewest = found
    return proved(picture, changes, settings, is_fewest)


def proved(
    picture: Picture, changes: Collection[Cell], settings: NonogramSettings, is_fewest: bool
) -> Repair | None:
    repaired = _mapped(picture, changes, _OTHER)
    if prove(Clues.of(repaired), settings.proof_seconds).objection(repaired):
        return None
    return Repair(repaired, tuple(sorted(changes)), is_fewest)


def _mapped(picture: Picture, cells: Collection[Cell], marks: dict[str, str]) -> Picture:
    rows = list(picture)
    for y, x in cells:
        rows[y] = rows[y][:x] + marks[rows[y][x]] + rows[y][x + 1 :]
    return tuple(rows)
