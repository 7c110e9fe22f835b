"""How often `nonogram report` misses a planted outlier, and how often it marks an ordinary day."""

from pathlib import Path

from simulated_players import Crowd, report_errors

from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock

RUNS = 200
PERIODS = (7, 5), (30, 20)
"""The days of a period, and how many of them each player solves."""
CROWDS = (10, 0.15), (50, 0.15), (50, 0.3)
"""The players, and the standard deviation of an ordinary puzzle's log time."""


def main() -> None:
    project = open_project(Path())
    grading = project.config.nonograms.grading
    days = [entry.puzzle.clues for entry in read_lock(project).days.values()]
    print("| players | scatter | week: missed | wrongly marked | month: missed | wrongly marked |")
    print("|---|---|---|---|---|---|")
    for players, quirks in CROWDS:
        cells = [str(players), f"{quirks:.0%}"]
        for length, each in PERIODS:
            crowd = Crowd(players, each, quirks=quirks, choosy=False)
            cells += [f"{share:.1%}" for share in report_errors(days, length, grading, crowd, RUNS)]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
