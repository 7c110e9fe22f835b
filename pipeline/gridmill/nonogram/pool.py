"""Writes, reads and summarises pools: many proved puzzles in one Parquet file."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

import msgspec

from gridmill.nonogram.grade import GRADER_VERSION
from gridmill.nonogram.puzzle import LABELS, Puzzle
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, is_stream, naming, real_path, writing

if TYPE_CHECKING:
    import polars as pl

FORMAT = "1"

_FORMAT_KEY = "gridmill.pool.format"
_OPTIONAL = ("techniques", *LABELS)
_PART_BYTES = 16 * MEGABYTE
_ROWS_A_GROUP = 20_000


def write_pool(path: Path, batches: Iterable[bytes]) -> None:
    """Writes a pool.

    Each batch holds puzzles as JSON lines. The file appears whole or not at all.
    """
    import polars as pl

    folder = None if is_stream(path) else real_path(path).parent
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    with naming(path), ExitStack() as stack:
        parts: list[IO[bytes]] = []
        for lines in _joined(batches):
            # A file without a name, so that even a killed run leaves nothing behind.
            part = stack.enter_context(tempfile.TemporaryFile(dir=folder))
            # Before 2.2, polars panics when it is asked to read JSON as 8-bit numbers.
            frame = pl.read_ndjson(lines, schema=_schema(pl.Int32())).cast(_schema(pl.UInt8()))
            frame = frame.with_columns(_without_nulls())
            with _sink(part) as sink:
                frame.write_parquet(sink, compression="lz4", row_group_size=_ROWS_A_GROUP)
            part.seek(0)
            parts.append(part)
        metadata = {_FORMAT_KEY: FORMAT, "gridmill.grader": str(GRADER_VERSION)}
        with writing(path) as stream, _sink(stream) as sink:
            pl.scan_parquet(parts).sink_parquet(
                sink, row_group_size=_ROWS_A_GROUP, metadata=metadata
            )


def read_pool(path: Path) -> Iterator[Puzzle]:
    with scan_pool(path) as pool:
        yield from puzzles_of(pool.with_row_index(), path)


def puzzles_of(rows: "pl.LazyFrame", path: Path) -> Iterator[Puzzle]:
    """Turns rows of the pool at `path`, with their `index`, into puzzles."""
    for frame in rows.collect_batches(chunk_size=_ROWS_A_GROUP):
        for row in frame.iter_rows(named=True):
            try:
                yield msgspec.convert(row, Puzzle)
            except msgspec.ValidationError as error:
                raise InputError(f"row {row['index']}: {error}", path) from None


@contextmanager
def scan_pool(path: Path) -> Iterator["pl.LazyFrame"]:
    """Opens a pool lazily. Inside the block, a fault that polars finds becomes an InputError."""
    import polars as pl

    if not path.is_file():
        raise InputError("cannot be read: no such file", path)
    try:
        # A pool that was filtered and saved with another tool has lost its metadata.
        with path.open("rb") as stream:
            version = pl.read_parquet_metadata(stream).get(_FORMAT_KEY, FORMAT)
        if version != FORMAT:
            raise InputError(f"has pool format {version}; this Gridmill reads {FORMAT}", path)
        pool, schema = pl.scan_parquet(path.resolve(), glob=False), _schema(pl.UInt8())
        absent = [name for name in schema if name not in pool.collect_schema()]
        if missing := [name for name in absent if name not in _OPTIONAL]:
            raise InputError(f"not a pool: it lacks the columns {', '.join(missing)}", path)
        pool = pool.with_columns(pl.lit(None).alias(name) for name in absent)
        pool = pool.select(pl.col(name).cast(kind) for name, kind in schema.items())
        yield pool.with_columns(_without_nulls())
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"not a whole Parquet pool: {cause}", path) from None


class _Sink:
    """Passes polars' writes on to a stream, and remembers why one failed."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self.error: OSError | None = None

    def write(self, data: bytes) -> int:
        if self.error is None:
            try:
                self.stream.write(data)
            except OSError as error:
                self.error = error
        return len(data)

    def flush(self) -> None:
        """The stream's owner flushes it."""


@contextmanager
def _sink(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """Keeps a failed write, as on a full disk, from polars, which would hide its error number."""
    sink = _Sink(stream)
    yield cast(IO[bytes], sink)
    if sink.error:
        raise sink.error


def _schema(small_number: "pl.DataType") -> "pl.Schema":
    """Gives a pool's columns, with `small_number` as the type of sizes and clues."""
    import polars as pl

    clues = pl.List(pl.List(small_number))
    return pl.Schema(
        {
            "id": pl.String(),
            "width": small_number,
            "height": small_number,
            "rows": clues,
            "columns": clues,
            "solution": pl.List(pl.String),
            "difficulty": pl.String(),
            "effort": pl.Int32(),
            "techniques": pl.List(pl.String),
            **dict.fromkeys(LABELS, pl.String()),
        }
    )


def _without_nulls() -> list["pl.Expr"]:
    """Gives the optional columns an empty value where a puzzle has none."""
    import polars as pl

    return [pl.col("techniques").fill_null([]), pl.col(*LABELS).fill_null("")]


def _joined(batches: Iterable[bytes]) -> Iterator[bytes]:
    part = bytearray()
    for batch in batches:
        part += batch
        if len(part) >= _PART_BYTES:
            yield bytes(part)
            part.clear()
    if part:
        yield bytes(part)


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
