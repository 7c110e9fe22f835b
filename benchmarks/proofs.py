"""Uniqueness proofs a second against a textbook CP-SAT model, and the published 4x4 count."""

import argparse
import itertools
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from measure import best_seconds, print_table
from ortools.sat.python import cp_model

from gridmill.nonogram.factory import produce, puzzles_in
from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Clue, Clues, Size, cut_into_rows
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.proof.prove import prove_all
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import mix_at
from gridmill.project.config import load_config
from gridmill.support.workers import IN_PROCESS, no_progress

CONFIGS = Path(__file__).parent.parent / "configs"
SECONDS = 60
ROUNDS = 3
TEXTBOOK_PUZZLES = 100
PUZZLES_BY_SIDE = {5: 2000, 7: 2000, 10: 2000, 15: 500}
UNIQUE_4X4, STUCK_4X4 = 52_362, 1_128


def sample(side: int, count: int) -> list[Puzzle]:
    """Puzzles in the default mix of styles."""
    settings = load_config(CONFIGS).nonograms
    source = Source(settings, 1, "benchmark", Order(Size(side, side)), "eddy")
    mix = mix_at(settings, source.order.size)
    return puzzles_in(b"".join(produce(source, count, IN_PROCESS, no_progress, mix)))


class StopAtTwo(cp_model.CpSolverSolutionCallback):
    solutions = 0

    def on_solution_callback(self) -> None:
        self.solutions += 1
        if self.solutions == 2:
            self.stop_search()


def textbook_automaton(clue: Clue) -> tuple[list[int], list[tuple[int, int, int]]]:
    """The final states and the transitions of `0* 1{a} 0+ 1{b} ... 0*`."""
    state, transitions = 0, [(0, 0, 0)]
    for block in clue:
        transitions += [(state + step, 1, state + step + 1) for step in range(block)]
        state += block + 1
        transitions += [(state - 1, 0, state), (state, 0, state)]
    return [state - 1, state] if clue else [0], transitions


def textbook_solutions(clues: Clues) -> int:
    """An automaton for each line; one worker, which enumerates two; all else at its default."""
    model = cp_model.CpModel()
    rows = [[model.new_bool_var("") for _ in clues.columns] for _ in clues.rows]
    lines = [*rows, *zip(*rows, strict=True)]
    for line, clue in zip(lines, clues.rows + clues.columns, strict=True):
        model.add_automaton(line, 0, *textbook_automaton(clue))
    solver, counter = cp_model.CpSolver(), StopAtTwo()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.solve(model, counter)
    return counter.solutions


def textbook_rate(side: int, count: int = TEXTBOOK_PUZZLES) -> float:
    """The textbook model's proofs a CPU second, on generated puzzles with this side."""
    puzzles = [puzzle.clues for puzzle in sample(side, count)]
    return rate(lambda: expect_unique(map(textbook_solutions, puzzles)), count)


def rate(work: Callable[[], object], count: int) -> float:
    return count / best_seconds(work, ROUNDS)


def expect_unique(counts: Iterable[int | None]) -> None:
    if set(counts) != {1}:
        sys.exit("a generated puzzle was not proved unique")


def compare(side: int, count: int) -> list[str]:
    """The table's row for puzzles with this side."""
    puzzles = sample(side, count)
    clues = [puzzle.clues for puzzle in puzzles]
    textbook = textbook_rate(side)
    ours = rate(lambda: expect_unique(each.solutions for each in prove_all(clues, SECONDS)), count)
    return [f"{side}×{side}", f"{textbook:,.0f}", f"{ours:,.0f} ({ours / textbook:.1f}×)"]


def count_4x4() -> bool:
    """Whether CP-SAT's verdict on the clues of every 4x4 grid gives the published counts."""
    pictures = (cut_into_rows("".join(cells), 4) for cells in itertools.product("#.", repeat=16))
    grids = Counter(map(Clues.of, pictures))
    verdicts = dict(zip(grids, prove_all(list(grids), SECONDS), strict=True))
    unique = [clues for clues, proof in verdicts.items() if proof.solutions == 1]
    counts = [
        ("unique", len(unique), UNIQUE_4X4),
        ("unique but stuck", sum(not line_solve(clues).solved for clues in unique), STUCK_4X4),
        ("wrong verdicts", sum(verdicts[c].solutions != min(2, n) for c, n in grids.items()), 0),
    ]
    rows = [[name, f"{found:,}", f"{expected:,}"] for name, found, expected in counts]
    print_table("All 4×4 grids", ["grids", "CP-SAT", "expected"], rows)
    return all(found == expected for _, found, expected in counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip-count", action="store_true", help="leave out the 4x4 count")
    arguments = parser.parse_args()
    rows = [compare(side, count) for side, count in PUZZLES_BY_SIDE.items()]
    print_table("Proofs a second", ["size", "textbook", "Gridmill"], rows)
    if not (arguments.skip_count or count_4x4()):
        sys.exit("the 4x4 counts are wrong")


if __name__ == "__main__":
    main()
