"""The whole of `nonogram generate`: beside textbook proofs, with 1 and 2 jobs, and at a million."""

import sys
import tempfile
from pathlib import Path

import click
from measure import Usage, print_table, run_measured
from proofs import textbook_rate

from gridmill.nonogram.pool import pool_stats


@click.command()
@click.option("--large", default=1_000_000, help="Puzzles in the last run; 0 makes only the first.")
def main(large: int) -> None:
    textbook = textbook_rate(10)
    longer = [(150_000, 1), (150_000, 2), (large, 2)] if large else []
    rows = []
    for count, jobs in [(20_000, 1), *longer]:
        usage = generate(count, jobs)
        ratio = count / usage.cpu_seconds / textbook
        figures = f"{usage.seconds:.1f}", f"{1000 * usage.cpu_seconds / count:.2f}", f"{ratio:.1f}×"
        rows.append([f"{count:,}", str(jobs), *figures, str(usage.total_megabytes)])
    against = f"against {textbook:.0f} textbook proofs a CPU second"
    header = ["puzzles", "jobs", "seconds", "CPU ms a puzzle", against, "peak MB, all processes"]
    print_table("nonogram generate, 10×10", header, rows)


def generate(count: int, jobs: int) -> Usage:
    with tempfile.TemporaryDirectory() as scratch:
        pool = Path(scratch) / "pool.parquet"
        options = "--size", "10x10", "--count", count, "--jobs", jobs, "--out", pool
        usage = run_measured(sys.executable, "-m", "gridmill", "nonogram", "generate", *options)
        if usage.status or pool_stats(pool).distinct_ids != count:
            raise click.ClickException("the pool does not hold what was asked for")
    return usage


if __name__ == "__main__":
    main()
