"""Finds puzzles in a pool with polars, which reads only the parts of the file that it needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.pool import puzzles_of, scan_pool
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty
from gridmill.support.errors import InputError

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True)
class Wanted:
    """What a puzzle must be. A field that is empty allows anything."""

    size: Size | None = None
    difficulty: Difficulty | None = None
    efforts: range | None = None
    needs: tuple[Technique, ...] = ()
    style: str | None = None


def find(path: Path, wanted: Wanted, limit: int | None = None) -> Iterator[Puzzle]:
    """Yields the first `limit` puzzles of a pool that are as wanted, in the pool's order."""
    import polars as pl

    with scan_pool(path) as pool:
        first = pool.select("techniques").head(1).collect()["techniques"].to_list()
        if wanted.needs and first == [[]]:
            cause = "this pool does not list its puzzles' techniques; generate it again"
            raise InputError(cause, path)
        found = pool.with_row_index().filter(pl.lit(True), *_conditions(wanted))
        yield from puzzles_of(found if limit is None else found.head(limit), path)


def pick(path: Path, index: int | None, wanted_id: str | None) -> tuple[int, Puzzle]:
    """Reads the one puzzle at `index`, or else the first with `wanted_id`, and its index."""
    import polars as pl

    with scan_pool(path) as pool:
        count = pool.select(pl.len()).collect().item()
        missing = f"index {index}"
        if wanted_id is not None:
            missing = f"id {wanted_id!r}"
            ids = pool.select(pl.col("id").str.to_lowercase()).collect()["id"]
            index = ids.index_of(wanted_id.strip().lower())
        if index is None or index >= count:
            raise InputError(f"no puzzle has {missing}; the last index is {count - 1}", path)
        row = pool.slice(index, 1).with_row_index(offset=index)
        return index, next(puzzles_of(row, path))


def _conditions(wanted: Wanted) -> Iterator["pl.Expr"]:
    import polars as pl

    if wanted.size:
        yield (pl.col("width") == wanted.size.width) & (pl.col("height") == wanted.size.height)
    if wanted.difficulty:
        yield pl.col("difficulty") == wanted.difficulty
    if wanted.efforts is not None:
        yield pl.col("effort").is_between(wanted.efforts.start, wanted.efforts.stop - 1)
    if wanted.style:
        yield pl.col("style") == wanted.style
    for technique in wanted.needs:
        yield pl.col("techniques").list.contains(technique)
