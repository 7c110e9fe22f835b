"""Counts a puzzle's solutions with CP-SAT, which gets the clues and nothing of the line solver."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from gridmill._core import nonogram as core
from gridmill.nonogram.grid import Clues, Picture, cut_into_rows
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.errors import CheckError
from gridmill.support.workers import IN_PROCESS, Progress, Workers, no_progress

# Enough to hide CP-SAT's start-up, and few enough to stay in the processor's cache. At 15×15,
# loading the model takes most of the time, and other batch sizes are no faster.
_BATCH_CELLS = 4000


@dataclass(frozen=True)
class Proof:
    found: tuple[Picture, ...]
    """At most two. Which two is up to CP-SAT, so they may be shown but never shipped."""
    timed_out: bool = False

    @property
    def solutions(self) -> int | None:
        """0, 1, or 2 for several; None if unknown."""
        return None if self.timed_out else len(self.found)

    def objection(self, solution: Picture) -> str | None:
        """Why this does not show that `solution` is the only one."""
        if self.timed_out:
            return "not proved unique: CP-SAT ran out of time"
        if not self.found:
            return "the clues have no solution"
        if len(self.found) > 1:
            return "ambiguous: the clues have more than one solution"
        return None if self.found == (solution,) else "the clues' only solution is another picture"


def prove(clues: Clues, seconds: float) -> Proof:
    from gridmill.nonogram.proof.cpsat import find_two_solutions

    return Proof(*find_two_solutions(clues, seconds)) if clues.fit else Proof(())


def prove_all(
    puzzles: Sequence[Clues], seconds: float, workers: Workers = IN_PROCESS
) -> Iterator[Proof]:
    """The verdicts of `prove`, in order. The puzzles share models, which is much faster."""
    for proofs in workers.map(partial(_prove_batch, seconds=seconds), _batches(puzzles)):
        yield from proofs


def require_unique(
    puzzles: Sequence[Puzzle],
    seconds: float,
    workers: Workers = IN_PROCESS,
    progress: Progress = no_progress,
) -> None:
    """Proves each puzzle unique, and raises CheckError at the first that is not proved.

    Dropping the puzzle instead would let the machine's speed choose the content.
    """
    proofs = prove_all([puzzle.clues for puzzle in puzzles], seconds, workers)
    for puzzle, proof in zip(puzzles, proofs, strict=True):
        if objection := proof.objection(puzzle.solution):
            advice = f"; raise nonograms.proof_seconds ({seconds:g})" if proof.timed_out else ""
            raise CheckError(f"{puzzle.size} puzzle {puzzle.id}: {objection}{advice}")
        progress(1)


def _batches(puzzles: Iterable[Clues]) -> Iterator[list[Clues]]:
    batch: list[Clues] = []
    cells = 0
    for clues in puzzles:
        batch.append(clues)
        cells += len(clues.rows) * len(clues.columns)
        if cells >= _BATCH_CELLS:
            yield batch
            batch, cells = [], 0
    if batch:
        yield batch


def _prove_batch(batch: Sequence[Clues], seconds: float) -> list[Proof]:
    from gridmill.nonogram.proof.cpsat import has_c_interface

    if not has_c_interface():
        return [prove(clues, seconds) for clues in batch]
    shared = {index: clues for index, clues in enumerate(batch) if _can_share(clues)}
    unique = dict(zip(shared, _only_solutions(list(shared.values()), seconds), strict=True))
    return [
        Proof((found,)) if (found := unique.get(index)) else prove(clues, seconds)
        for index, clues in enumerate(batch)
    ]


def _can_share(clues: Clues) -> bool:
    return clues.fit and clues.size.is_supported


def _only_solutions(puzzles: list[Clues], seconds: float) -> list[Picture | None]:
    """Each puzzle's only solution, or None where it needs a proof of its own.

    The puzzles share no variable, so their model has one solution just when each of them has one.
    Forbidding the known pictures and finding the model infeasible would not be sound: that shows
    only that one of the puzzles has no second solution.
    """
    from gridmill.nonogram.proof.cpsat import only_solution

    if len(puzzles) < 2:
        return [None] * len(puzzles)
    sizes = [clues.size for clues in puzzles]
    cells = only_solution(core.start_model(puzzles), sum(size.cells for size in sizes), seconds)
    if cells is None:
        half = len(puzzles) // 2
        return _only_solutions(puzzles[:half], seconds) + _only_solutions(puzzles[half:], seconds)
    pictures: list[Picture | None] = []
    end = 0
    for size in sizes:
        start, end = end, end + size.cells
        pictures.append(cut_into_rows(cells[start:end], size.width))
    return pictures
