"""The whole of `nonogram generate`: beside textbook proofs, with 1 and 2 jobs, and at a million."""

import sys
import tempfile
from pathlib import Path

import click
from measure import Usage, print_table, run_measured
from proofs import textbook_rate

from gridmill.nonogram.pool import pool_stats


@click.command()
@click.option("--large", default=1_000_000, help="Puzzles in the last run; 0 leaves it out.")
def main(large: int) -> None:
    textbook = textbook_rate(10)
    rows = []
    for count, jobs in [(30_000, 1), (150_000, 1), (150_000, 2), (large, 2)]:
        if count:
            usage = generate(count, jobs)
            rate = count / usage.seconds
            figures = f"{usage.seconds:.1f}", f"{rate:,.0f}", f"{rate / textbook:.1f}×"
            rows.append([f"{count:,}", str(jobs), *figures, str(usage.total_megabytes)])
    against = f"against {textbook:.0f} textbook proofs a second"
    header = ["puzzles", "jobs", "seconds", "a second", against, "peak MB, all processes"]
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
