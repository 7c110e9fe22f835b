"""Many distinct, proved puzzles: workers draw, this process drops repeats, workers prove.

Puzzles travel as JSON lines, which the one process in the middle can pass on without parsing.
"""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import count as count_from
from itertools import islice

import msgspec

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grid import Size
from gridmill.nonogram.proof.prove import require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.support.errors import InputError
from gridmill.support.workers import Progress, Workers

# A tenth of a second or so of work: long beside a cluster's cost for a task, short for a person.
_BATCH_CELLS = 100_000


def produce(source: Source, count: int, workers: Workers, progress: Progress) -> Iterator[bytes]:
    """Yields `count` proved puzzles as batches of JSON lines. A larger count only adds to them."""
    if count > (most := _most_pictures(source.size)):
        raise InputError(
            f"asked for {count:,} puzzles, but fewer than {most:,} {source.size} pictures exist "
            "that differ under turning and mirroring"
        )
    per_batch = _BATCH_CELLS // source.size.cells
    with closing(_distinct(source, count, per_batch, workers)) as lines:
        batches = iter(lambda: b"".join(islice(lines, per_batch)), b"")
        for batch in workers.map(partial(_proved, seconds=source.settings.proof_seconds), batches):
            progress(batch.count(b"\n"))
            yield batch


def puzzles_in(batch: bytes) -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(batch)


def _distinct(
    source: Source, count: int, per_batch: int, workers: Workers
) -> Generator[bytes, None, None]:
    seen: set[bytes] = set()
    fruitless = 0
    tasks = (range(first, first + per_batch) for first in count_from(0, per_batch))
    for candidates in workers.map(partial(_drawn, source), tasks):
        fruitless += per_batch
        for key, line in candidates:
            if key not in seen:
                seen.add(key)
                fruitless = 0
                yield line
                if len(seen) == count:
                    return
        if fruitless * source.size.cells >= source.settings.search.patience_cells:
            raise InputError(
                f"asked for {count:,} puzzles, but only {len(seen):,} distinct {source.size} ones "
                f"were found: the next {fruitless:,} candidates brought no new one. Ask for fewer, "
                "or change the size, the difficulty or nonograms.pattern"
            )


def _drawn(source: Source, indexes: range) -> list[tuple[bytes, bytes]]:
    encode = msgspec.json.Encoder().encode
    return [(key, encode(puzzle) + b"\n") for key, puzzle in source.batch(indexes)]


def _proved(batch: bytes, seconds: float) -> bytes:
    require_unique(puzzles_in(batch), seconds)
    return batch


def _most_pictures(size: Size) -> int:
    """Bounds how many pictures differ under turning and mirroring, by Burnside's lemma."""
    views = 8 if size.width == size.height else 4
    symmetric = 1 << (size.cells + max(size)) // 2
    return ((1 << size.cells) + (views - 1) * symmetric) // views + 1
