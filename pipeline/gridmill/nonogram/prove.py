"""Counts a puzzle's solutions with CP-SAT, which gets the clues and nothing of the line solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from gridmill.errors import CheckError
from gridmill.nonogram.grid import Clues, Picture
from gridmill.nonogram.puzzle import Puzzle
from gridmill.workers import IN_PROCESS, Progress, Workers, no_progress

_BATCH = 50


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
    from gridmill.nonogram.cpsat import find_two_solutions  # OR-Tools is slow to import.

    return Proof(*find_two_solutions(clues, seconds)) if clues.fit else Proof(())


def prove_all(
    puzzles: Sequence[Clues], seconds: float, workers: Workers = IN_PROCESS
) -> Iterator[Proof]:
    batches = (puzzles[start : start + _BATCH] for start in range(0, len(puzzles), _BATCH))
    for proofs in workers.map(partial(_prove_batch, seconds=seconds), batches):
        yield from proofs


def require_unique(
    puzzles: Sequence[Puzzle],
    seconds: float,
    workers: Workers = IN_PROCESS,
    progress: Progress = no_progress,
) -> None:
    """Raises CheckError at the first doubt. Dropping the puzzle instead would let the machine's
    speed choose the content."""
    proofs = prove_all([puzzle.clues for puzzle in puzzles], seconds, workers)
    for puzzle, proof in zip(puzzles, proofs, strict=True):
        if objection := proof.objection(puzzle.solution):
            advice = f"; raise nonograms.proof_seconds ({seconds:g})" if proof.timed_out else ""
            raise CheckError(f"{puzzle.size} puzzle {puzzle.id}: {objection}{advice}")
        progress(1)


def _prove_batch(batch: Sequence[Clues], seconds: float) -> list[Proof]:
    return [prove(clues, seconds) for clues in batch]
