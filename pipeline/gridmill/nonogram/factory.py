"""Many distinct, proved puzzles: workers draw, this process drops repeats, workers prove.

Puzzles travel as JSON lines, which the one process in the middle can pass on without parsing.
"""

import heapq
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice, pairwise
from itertools import count as count_from

import msgspec

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grid import Size
from gridmill.nonogram.proof.prove import require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.styles import BLOBS
from gridmill.support.errors import InputError
from gridmill.support.workers import Progress, Workers

# A tenth of a second or so of work: long beside a cluster's cost for a task, short for a person.
_BATCH_CELLS = 100_000
# A style is thin when so many puzzles in a row hold so few new ones. The rest are slow to find.
_THIN_AMONG, _THIN_BELOW = 2000, 100

Shortfall = Callable[[str, int], object]
"""Told a style that the others take over from, and how many puzzles it has given."""


def produce(
    source: Source,
    count: int,
    workers: Workers,
    progress: Progress,
    mix: Mapping[str, int] | None = None,
    shortfall: Shortfall = lambda style, given: None,
) -> Iterator[bytes]:
    """Yields `count` proved puzzles as batches of JSON lines. A larger count only adds to them.

    They are in the source's style, or else in the styles of `mix`, each with its share.
    """
    if count > (most := _most_pictures(source.size)):
        raise InputError(
            f"asked for {count:,} puzzles, but fewer than {most:,} {source.size} pictures exist "
            "that differ under turning and mirroring"
        )
    per_batch = max(1, _BATCH_CELLS // source.size.cells)
    with closing(_mixed(source, mix or {source.style: 1}, count, workers, shortfall)) as lines:
        batches = iter(lambda: b"".join(islice(lines, per_batch)), b"")
        for batch in workers.map(partial(_proved, seconds=source.settings.proof_seconds), batches):
            progress(batch.count(b"\n"))
            yield batch


def puzzles_in(batch: bytes) -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(batch)


@dataclass(order=True)
class _Share:
    """One style's part of a run. The share that sorts first gives the next puzzle."""

    thin: bool
    turn: float
    style: str
    weight: int = field(compare=False)
    lines: Iterator[bytes | None] = field(compare=False)
    given: int = field(compare=False, default=0)


def _mixed(
    source: Source, mix: Mapping[str, int], count: int, workers: Workers, shortfall: Shortfall
) -> Generator[bytes, None, None]:
    """Takes distinct puzzles from the styles by turns, as Sainte-Laguë's method hands out seats.

    A thin style waits until all the others are thin too, and a dry one drops out.
    """
    seen: set[bytes] = set()
    with ExitStack() as stack:
        shares: list[_Share] = []
        for style, weight in mix.items():
            lines = _new_lines(replace(source, style=style), seen, workers)
            stack.callback(lines.close)
            heapq.heappush(shares, _Share(False, 0.5 / weight, style, weight, lines))
        while shares and len(seen) < count:
            share = heapq.heappop(shares)
            try:
                line = next(share.lines)
            except StopIteration:
                if shares and not share.thin:
                    shortfall(share.style, share.given)
                continue
            if line is not None:
                share.given += 1
                share.turn = (share.given + 0.5) / share.weight
                yield line
            elif not share.thin:
                share.thin = True
                if shares and not shares[0].thin:
                    shortfall(share.style, share.given)
            heapq.heappush(shares, share)
    if len(seen) < count:
        key = "pattern" if BLOBS in mix else "styles"
        raise InputError(
            f"asked for {count:,} puzzles, but only {len(seen):,} distinct {source.size} ones were "
            "found before nonograms.search.patience_cells ran out. Ask for fewer, or change the "
            f"size, the difficulty or nonograms.{key}"
        )


def _new_lines(
    source: Source, seen: set[bytes], workers: Workers
) -> Generator[bytes | None, None, None]:
    """Yields the puzzles not yet seen until the patience ends, and None whenever they are thin."""
    fruitless = found = new = 0
    results = workers.map(partial(_drawn, source), _tasks(source.size))
    with closing(results):
        for indexes, candidates in zip(_tasks(source.size), results, strict=True):
            fruitless += len(indexes)
            for key, line in candidates:
                found += 1
                if key not in seen:
                    seen.add(key)
                    new += 1
                    fruitless = 0
                    yield line
                if found == _THIN_AMONG:
                    if new < _THIN_BELOW:
                        yield None
                    found = new = 0
            if fruitless * source.size.cells >= source.settings.search.patience_cells:
                return


def _tasks(size: Size) -> Iterator[range]:
    """Cuts the indexes into batches. The first are small, as workers draw ahead in every style."""
    whole = max(1, _BATCH_CELLS // size.cells)
    small = sorted({0, *(whole >> halvings for halvings in range(1, 7))})
    return (range(*ends) for ends in pairwise(chain(small, count_from(whole, whole))))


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
