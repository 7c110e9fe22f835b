"""How well `nonogram calibrate` finds planted weights in the times of simulated players."""

import json
import time
from pathlib import Path
from statistics import median

import numpy as np
from simulated_players import Crowd, planted_in, simulate

from gridmill.nonogram.calibration.calibrate import calibrate
from gridmill.nonogram.calibration.weights import rank_correlation
from gridmill.nonogram.grade import effort_of
from gridmill.nonogram.grid import Clues
from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock

TIMED = Path("../shared/data/nonograms/timed.jsonl")
RUNS = 5
CROWDS = {
    "1,000 players, 30 puzzles each": Crowd(players=1000),
    "200 players, 30 puzzles each": Crowd(),
    "the same, with 30% outliers": Crowd(outliers=0.3),
    "30 players, 10 puzzles each": Crowd(players=30, puzzles_each=10),
}


def main() -> None:
    project = open_project(Path())
    grading = project.config.nonograms.grading
    puzzles = [entry.puzzle.clues for entry in read_lock(project).by_place().values()]
    planted = planted_in(grading)
    truths = [effort_of(clues, planted) for clues in puzzles]

    def distance(efforts: list[int]) -> float:
        """The median percentage by which an effort is off, once the scales are matched."""
        ratios = [effort / truth for effort, truth in zip(efforts, truths, strict=True)]
        scale = median(ratios)
        return 100 * median(abs(ratio / scale - 1) for ratio in ratios)

    unfitted = distance([effort_of(clues, grading) for clues in puzzles])
    print(f"{len(puzzles):,} puzzles; before a fit, efforts are off by {unfitted:.1f}%\n")
    print("| simulated players | effort off by | rank correlation | better | false alarms | CPU |")
    print("|---|---|---|---|---|---|")
    for name, crowd in CROWDS.items():
        started = time.process_time()
        runs = [calibrate(simulate(puzzles, planted, crowd, s), grading) for s in range(RUNS)]
        seconds = (time.process_time() - started) / RUNS
        idle = [calibrate(simulate(puzzles, grading, crowd, s), grading) for s in range(RUNS)]
        off = median(distance([effort_of(clues, run.fitted) for clues in puzzles]) for run in runs)
        before = median(run.fit.current.rank_correlation for run in runs)
        after = median(run.fit.fitted.rank_correlation for run in runs)
        better, alarms = (sum(run.fit.is_better for run in some) for some in (runs, idle))
        print(
            f"| {name} | {off:.1f}% | {before:.2f} → {after:.2f} | {better} of {RUNS} "
            f"| {alarms} of {RUNS} | {seconds:.1f} s |"
        )
    if TIMED.exists():
        timed = [json.loads(line) for line in TIMED.read_text().splitlines()]
        efforts = np.array([effort_of(Clues.of(tuple(one["solution"])), grading) for one in timed])
        means = np.array([one["mean_seconds"] for one in timed])
        found = rank_correlation(efforts, means, np.zeros(len(timed)))
        print(f"\nrank correlation on {len(timed)} puzzles that people solved: {found:.2f}")


if __name__ == "__main__":
    main()
