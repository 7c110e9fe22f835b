"""Checks the puzzles in files with the line solver and with CP-SAT, each on its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from gridmill.nonogram.formats import Entry, read_leniently
from gridmill.nonogram.grid import Clues, Picture
from gridmill.nonogram.line_solver import OPEN, line_solve
from gridmill.nonogram.offensive import Offensive, Pinwheel, find_offensive, find_pinwheel
from gridmill.nonogram.proof.prove import Proof, prove_all
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, Workers

_BATCH_CELLS = 10_000

Cell = tuple[int, int]
"""Row and column, from 0."""


class _Task(NamedTuple):
    file: Path
    position: int
    reading: Entry | InputError


@dataclass(frozen=True)
class Verdict:
    file: Path
    index: int
    entry: Entry
    proof: Proof
    marks: Picture | None
    """Where line solving ends, with `?` for an open cell; None at a contradiction."""

    @property
    def open_cells(self) -> list[Cell]:
        rows = enumerate(self.marks or ())
        return [(y, x) for y, row in rows for x, mark in enumerate(row) if mark == OPEN]

    @property
    def cells_settled(self) -> int:
        return self.entry.clues.size.cells - len(self.open_cells) if self.marks else 0

    @property
    def line_solvable(self) -> bool:
        return self.marks is not None and not self.open_cells

    @property
    def passed(self) -> bool:
        return self.proof.solutions == 1 and self.line_solvable

    @property
    def pinwheel(self) -> Pinwheel | None:
        """A pinwheel in the puzzle's only solution, if it has one."""
        return find_pinwheel(self.proof.found[0]) if self.proof.solutions == 1 else None

    @property
    def offensive(self) -> Offensive | None:
        """A figure that could give offence in the puzzle's only solution, if it has one."""
        return find_offensive(self.proof.found[0]) if self.proof.solutions == 1 else None

    @cached_property
    def two_solutions(self) -> tuple[Picture, ...]:
        """Two solutions of an ambiguous puzzle. The file's drawing comes first, if it is one."""
        if self.proof.solutions != 2:
            return ()
        goal = self.entry.goal
        if not (goal and self.entry.goal_fits):
            return self.proof.found
        others = (found for found in self.proof.found if found != goal)
        return goal, min(others, key=lambda other: len(_differences(goal, other)))

    @property
    def differences(self) -> list[Cell]:
        return _differences(*self.two_solutions) if self.two_solutions else []


def check_files(
    paths: Iterable[Path], seconds: float, workers: Workers = IN_PROCESS
) -> Iterator[Verdict | InputError]:
    """A verdict or an error for each puzzle, in the files' order."""
    batches = _batches(paths)
    first = list(islice(batches, 2))
    if len(first) < 2:
        workers = IN_PROCESS  # Starting another process would only add to the wait.
    for results in workers.map(partial(_judge, seconds=seconds), chain(first, batches)):
        yield from results


def why_impossible(clues: Clues) -> str:
    """Gives the plainest reason why these clues have no solution."""
    for kind, side, length in zip(("row", "column"), clues, clues.size, strict=True):
        for number, clue in enumerate(side, 1):
            if (needed := sum(clue) + len(clue) - 1) > length:
                return f"{kind} {number} needs {needed} cells and has {length}"
    in_rows, in_columns = (sum(map(sum, side)) for side in clues)
    if in_rows != in_columns:
        return f"the rows ask for {in_rows} filled cells and the columns for {in_columns}"
    return "the clues contradict each other"


def remarks(entry: Entry) -> list[str]:
    """What is amiss in a file, without bearing on the verdict."""
    return [remark for remark in (entry.remark, _goal_fault(entry)) if remark]


def _differences(first: Picture, second: Picture) -> list[Cell]:
    cells = ((y, x) for y, row in enumerate(first) for x in range(len(row)))
    return [(y, x) for y, x in cells if first[y][x] != second[y][x]]


def _goal_fault(entry: Entry) -> str | None:
    if entry.goal is None or entry.goal_fits:
        return None
    size = entry.clues.size
    if [len(row) for row in entry.goal] != [size.width] * size.height:
        return f"the goal is not {size.height} rows of {size.width} cells"
    sides = zip(("row", "column"), entry.clues, Clues.of(entry.goal), strict=True)
    lines = [
        f"{kind} {number}"
        for kind, asked, drawn in sides
        for number, clue in enumerate(asked, 1)
        if clue != drawn[number - 1]
    ]
    return f"the goal does not fit the clues of {', '.join(lines)}"


def _batches(paths: Iterable[Path]) -> Iterator[list[_Task]]:
    batch: list[_Task] = []
    cells = 0
    for path in paths:
        for index, reading in enumerate(read_leniently(path)):
            batch.append(_Task(path, index, reading))
            cells += reading.clues.size.cells if isinstance(reading, Entry) else 1
            if cells >= _BATCH_CELLS:
                yield batch
                batch, cells = [], 0
    if batch:
        yield batch


def _judge(batch: list[_Task], seconds: float) -> list[Verdict | InputError]:
    proofs = prove_all([entry.clues for *_, entry in batch if isinstance(entry, Entry)], seconds)
    return [
        Verdict(path, index, reading, next(proofs), line_solve(reading.clues).marks)
        if isinstance(reading, Entry)
        else reading
        for path, index, reading in batch
    ]
