"""Line-solvable candidates a second beside Tatham's generator, and the count of all 5x5 grids."""

import shutil
from pathlib import Path

import click
from measure import best_seconds, print_table, run_measured

from gridmill._core import nonogram as core
from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import NonogramSettings
from gridmill.project.folder import Project

SIDES = (5, 7, 10, 15)
ROUNDS = 3
PEER_PUZZLES = 5_000
BATCHES = [range(first, first + 2_000) for first in range(0, 6_000, 2_000)]
PUBLISHED_5X5 = 24_976_511


@click.command()
@click.option("--peer", default="sgt-pattern", help="Pattern, from Simon Tatham's puzzles.")
def main(peer: str) -> None:
    binary = shutil.which(peer) or shutil.which(peer, path="/usr/games")
    if binary is None:
        raise click.UsageError(f"{peer} not found: install sgt-puzzles, or give --peer")
    settings = Project(Path(__file__).parent.parent).config.nonograms
    rows = []
    for side in SIDES:
        size = Size(side, side)
        theirs = peer_rate(binary, size)
        ours = our_rate(settings, size)
        rows.append([str(size), f"{theirs:,.0f}", f"{ours:,.0f} ({ours / theirs:.1f}×)"])
    header = ["size", "Tatham", "Gridmill"]
    print_table("Line-solvable candidates a second", header, rows)

    count = core.count_line_solvable(5, 5)
    row = [f"{count:,}", f"{PUBLISHED_5X5:,}"]
    print_table("Line-solvable 5x5 grids", ["counted", "published"], [row])
    if count != PUBLISHED_5X5:
        raise click.ClickException("the count differs from the published one")


def peer_rate(binary: str, size: Size) -> float:
    def seconds(count: int) -> float:
        runs = [run_measured(binary, "--generate", count, size) for _ in range(ROUNDS)]
        if any(run.status for run in runs):
            raise click.ClickException(f"{binary} --generate {count} {size} failed")
        return min(run.cpu_seconds for run in runs)

    return PEER_PUZZLES / (seconds(PEER_PUZZLES + 1) - seconds(1))  # Less its start-up.


def our_rate(settings: NonogramSettings, size: Size) -> float:
    """Only kept candidates count, while the time includes the discarded ones."""
    source = Source(settings, 1, "benchmark", Order(size), "eddy")

    def kept() -> int:
        return sum(len(source.search(batch).puzzles) for batch in BATCHES)

    return kept() / best_seconds(kept, ROUNDS)


if __name__ == "__main__":
    main()
