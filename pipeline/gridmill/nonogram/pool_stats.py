"""What a pool holds, by size and difficulty."""

from pathlib import Path

import msgspec

from gridmill.nonogram.pool import scan_pool


class Group(msgspec.Struct, frozen=True):
    width: int
    height: int
    difficulty: str
    puzzles: int
    least_effort: int
    median_effort: int
    most_effort: int
    fill_percent: float


class PoolStats(msgspec.Struct, frozen=True):
    puzzles: int
    distinct_ids: int
    groups: list[Group]


def pool_stats(path: Path) -> PoolStats:
    import polars as pl

    effort = pl.col("effort")
    filled = pl.col("solution").list.join("").str.count_matches("#", literal=True)
    cells = pl.col("width").cast(pl.Int32) * pl.col("height")
    with scan_pool(path) as pool:
        puzzles = (
            pool.select("id", "width", "height", "difficulty", "effort", fill=100 * filled / cells)
            .collect(engine="streaming")
            .drop_nulls()
        )
    groups = (
        puzzles.group_by("width", "height", "difficulty")
        .agg(
            puzzles=pl.len(),
            least_effort=effort.min(),
            median_effort=effort.median().cast(pl.Int32),
            most_effort=effort.max(),
            fill_percent=pl.col("fill").mean().round(1),
        )
        .sort("width", "height", "median_effort", "difficulty")
    )
    rows = [Group(**row) for row in groups.iter_rows(named=True)]
    return PoolStats(len(puzzles), puzzles["id"].n_unique(), rows)
