"""The fewest cell changes, as far as a bounded search finds, that make a picture a fair puzzle."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations, product
from math import comb

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Clues, Picture, clue_of
from gridmill.nonogram.line_solver import OPEN
from gridmill.nonogram.offensive import Offensive, Pinwheel, find_offensive, find_pinwheel
from gridmill.nonogram.proof.prove import prove
from gridmill.nonogram.repair.shape import beside
from gridmill.nonogram.settings import NonogramSettings
from gridmill.nonogram.verdict import Cell

# A large picture takes longer to solve, so fewer sets of changes are kept for it.
_WIDEST_BEAM = 32
_BEAM_CELLS = 2500
_TRIES_A_STEP = 100
# The greedy search gets this many times the patience: without it there is nothing to suggest.
_GREEDY_SHARE = 4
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
    search = _Search(picture)
    tries = settings.search.patience_cells // len(search.cells)
    best = search.greedy(1 + tries * _GREEDY_SHARE)
    count = 0  # No set of fewer changes than this works.
    while (best is None or count < len(best)) and count <= len(search.cells):
        if count > 1 and comb(len(search.cells), count) > tries:
            break
        if (found := search.exhaustive(count)) is not None:
            best = found
            break
        count += 1
    return None if best is None else proved(picture, best, settings, is_fewest=count == len(best))


def proved(
    picture: Picture, changes: Collection[Cell], settings: NonogramSettings, is_fewest: bool
) -> Repair | None:
    repaired = _mapped(picture, changes, _OTHER)
    if prove(Clues.of(repaired), settings.proof_seconds).objection(repaired):
        return None
    return Repair(repaired, tuple(sorted(changes)), is_fewest)


class Trials:
    """How far a picture is from a fair puzzle, after a set of changes."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.clues = Clues.of(picture)
        self._was_flagged = find_offensive(picture) is not None

    def works(self, changes: Collection[Cell]) -> bool:
        return not self.amount_of_trouble(changes)

    def amount_of_trouble(self, changes: Collection[Cell]) -> int:
        picture = _mapped(self.picture, changes, _OTHER)
        return self._marks(picture, changes).count(OPEN) or int(bool(self._barred_figure(picture)))

    def near_trouble(self, changes: Collection[Cell]) -> set[Cell]:
        return {cell for spot in self._trouble(changes) for cell in (spot, *beside(spot))}

    def _trouble(self, changes: Collection[Cell]) -> list[Cell]:
        """The cells that line solving leaves open, or else one of a barred figure."""
        picture = _mapped(self.picture, changes, _OTHER)
        marks = enumerate(self._marks(picture, changes))
        if open_cells := [divmod(place, len(picture[0])) for place, mark in marks if mark == OPEN]:
            return open_cells
        figure = self._barred_figure(picture)
        return [(figure.row, figure.column)] if figure else []

    def _barred_figure(self, picture: Picture) -> Pinwheel | Offensive | None:
        """A drawing that the screen flags is its curator's to judge, but no repair makes one so."""
        return find_pinwheel(picture) or (None if self._was_flagged else find_offensive(picture))

    def _marks(self, picture: Picture, changes: Collection[Cell]) -> str:
        rows, columns = map(list, self.clues)
        for y, x in changes:
            rows[y] = clue_of(picture[y])
            columns[x] = clue_of("".join([row[x] for row in picture]))
        return "".join(core.solve(rows, columns) or ())


class _Search(Trials):
    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        width, height = self.clues.size
        self.cells = sorted(product(range(height), range(width)), key=self._visibility)

    def exhaustive(self, count: int) -> tuple[Cell, ...] | None:
        return next(filter(self.works, combinations(self.cells, count)), None)

    def greedy(self, tries: int) -> tuple[Cell, ...] | None:
        """Keeps the sets of changes that leave the least trouble, and adds one cell to each."""
        width = max(1, min(_WIDEST_BEAM, _BEAM_CELLS // len(self.cells)))
        beam: list[tuple[Cell, ...]] = [()]
        while beam and tries > 0 and len(beam[0]) <= len(self.cells) // 4:
            if self.works(beam[0]):
                return self._without_needless(beam[0])
            steps = {
                tuple(sorted((*changes, cell))): None
                for changes in beam
                for cell in self._worth_trying(changes)
            }
            tries -= len(steps)
            beam = sorted(steps, key=self.amount_of_trouble)[:width]
        return None

    def _worth_trying(self, changes: tuple[Cell, ...]) -> list[Cell]:
        near = self.near_trouble(changes)
        return [cell for cell in self.cells if cell in near and cell not in changes][:_TRIES_A_STEP]

    def _without_needless(self, changes: tuple[Cell, ...]) -> tuple[Cell, ...]:
        for cell in changes:
            if self.works(fewer := tuple(other for other in changes if other != cell)):
                changes = fewer
        return changes

    def _visibility(self, cell: Cell) -> tuple[bool, int]:
        """Ranks how much changing a cell shows. Filling one among filled neighbours shows least."""
        y, x = cell
        width, height = self.clues.size
        around = [
            self.picture[row][column] if 0 <= row < height and 0 <= column < width else "."
            for row, column in (cell, *beside(cell))
        ]
        return self.picture[y][x] == "#", around.count(self.picture[y][x])


def _mapped(picture: Picture, cells: Collection[Cell], marks: dict[str, str]) -> Picture:
    rows = list(picture)
    for y, x in cells:
        rows[y] = rows[y][:x] + marks[rows[y][x]] + rows[y][x + 1 :]
    return tuple(rows)
