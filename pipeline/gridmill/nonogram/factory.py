"""Many distinct, proved puzzles: workers draw, this process drops repeats, workers prove.

Puzzles travel as JSON lines, which the one process in the middle can pass on without parsing.
"""

import heapq
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count as count_from
from itertools import islice

import msgspec

from gridmill.nonogram.generate import ANY_EFFORT, Source
from gridmill.nonogram.grid import Size
from gridmill.nonogram.proof.prove import require_unique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.styles import FREE_STYLES, free_styles_at
from gridmill.support.errors import InputError
from gridmill.support.workers import Progress, Workers

# A tenth of a second or so of work: long beside a cluster's cost for a task, short for a person.
_BATCH_CELLS = 100_000
# A style is thin when so many puzzles in a row hold so few new ones. The rest are slow to find.
_THIN_AMONG, _THIN_BELOW = 2000, 100
# A style that has given nothing yet gets only this part of the patience.
_TRIAL_PART = 4
# So many candidates tell the usual efforts, when an order is refused.
_SAMPLE = 100
# Each stint has its own stretch of the candidates, so it need not know where the last one ended.
_STINT_INDEXES = 2**32
_FIRST_STINT_STEPS, _STINT_CELLS, _LONGEST_STINT_STEPS = 16, 400_000, 8_000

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

    They are in the source's style, or else in the styles of `mix`, each with its share. The free
    styles take over from a mix that runs dry.
    """
    size = source.order.size
    if count > (most := _most_pictures(size)):
        raise InputError(
            f"asked for {count:,} puzzles, but fewer than {most:,} {size} pictures exist "
            "that differ under turning and mirroring"
        )
    per_batch = max(1, _BATCH_CELLS // size.cells)
    reserves = [name for name in free_styles_at(size) if name not in mix] if mix else []
    lines = _mixed(source, mix or {source.style: 1}, reserves, count, workers, shortfall)
    with closing(lines):
        batches = iter(lambda: b"".join(islice(lines, per_batch)), b"")
        for batch in workers.map(partial(_proved, seconds=source.settings.proof_seconds), batches):
            progress(batch.count(b"\n"))
            yield batch


def puzzles_in(batch: bytes) -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(batch)


@dataclass(order=True)
class _Share:
    """One style's part of a run. The share that sorts first gives the next puzzle."""

    reserve: bool
    thin: bool
    turn: float
    style: str
    weight: int = field(compare=False)
    lines: Iterator[bytes | None] = field(compare=False)
    given: int = field(compare=False, default=0)


def _mixed(
    source: Source,
    mix: Mapping[str, int],
    reserves: list[str],
    count: int,
    workers: Workers,
    shortfall: Shortfall,
) -> Generator[bytes, None, None]:
    """Takes distinct puzzles from the styles by turns, as Sainte-Laguë's method hands out seats.

    A thin style waits until all the others are thin too, and a dry one drops out. The reserves
    wait until the whole mix is dry.
    """
    seen: set[bytes] = set()
    short: list[_Share] = []  # Reported once another style does take over.
    with ExitStack() as stack:
        shares: list[_Share] = []
        for style, weight in {**mix, **dict.fromkeys(reserves, 1)}.items():
            lines = _new_lines(replace(source, style=style), seen, workers)
            stack.callback(lines.close)
            heapq.heappush(
                shares, _Share(style in reserves, False, 0.5 / weight, style, weight, lines)
            )
        while shares and len(seen) < count:
            share = heapq.heappop(shares)
            try:
                line = next(share.lines)
            except StopIteration:
                if not share.thin:
                    short.append(share)
                continue
            if line is not None:
                for other in short:
                    if not share.thin:
                        shortfall(other.style, other.given)
                short.clear()
                share.given += 1
                share.turn = (share.given + 0.5) / share.weight
                yield line
            elif not share.thin:
                share.thin = True
                short.append(share)
            heapq.heappush(shares, share)
    if len(seen) < count:
        tried_all = {*mix, *reserves} >= {*free_styles_at(source.order.size)}
        raise _too_few(source, count, len(seen), one_style=not tried_all)


def _too_few(source: Source, count: int, found: int, one_style: bool) -> InputError:
    order = source.order
    kind = " ".join(filter(None, [order.difficulty, str(order.size)]))
    wish = usual = ""
    if order.efforts != ANY_EFFORT:
        least, most = order.efforts[0], order.efforts[-1]
        wish = f" of effort {least}..{most if most < ANY_EFFORT[-1] else ''}"
        plain = replace(source, order=replace(order, efforts=ANY_EFFORT))
        sample = plain.search(range(_SAMPLE), plain.patience).puzzles
        if efforts := [puzzle.effort for _, puzzle in sample]:
            usual = f" Most {kind} puzzles have {min(efforts)}..{max(efforts)}."
    if found:
        cause = f"asked for {count:,} puzzles, but only {found:,} distinct {kind} ones{wish} were"
    else:
        cause = f"no {kind} puzzle{wish} was"
    cause += f" found before nonograms.search.patience_cells ran out.{usual}"
    choices = [
        *["the difficulty"] * (order.difficulty is not None),
        *["the effort"] * (order.efforts != ANY_EFFORT),
        *["the style"] * one_style,
    ]
    fewer = "Ask for fewer, or change" if found else "Change"
    return InputError(f"{cause} {fewer} {' or '.join(['the size', *choices])}")


def _new_lines(
    source: Source, seen: set[bytes], workers: Workers
) -> Generator[bytes | None, None, None]:
    """Yields the puzzles not yet seen until the patience ends, and None whenever they are thin."""
    fruitless = found = new = 0
    patience = source.patience
    allowed = patience if source.style in FREE_STYLES else patience // _TRIAL_PART
    with closing(workers.map(partial(_stint, source), count_from())) as results:
        for candidates, steps in results:
            fruitless += steps
            for key, line in candidates:
                found += 1
                if key not in seen:
                    seen.add(key)
                    new += 1
                    fruitless, allowed = 0, patience
                    yield line
                if found == _THIN_AMONG:
                    if new < _THIN_BELOW:
                        yield None
                    found = new = 0
            if fruitless >= allowed:
                return


def _stint(source: Source, number: int) -> tuple[list[tuple[bytes, bytes]], int]:
    """Gives the keys and lines that a fixed amount of work finds, and the steps that it took.

    The first stints are short, as workers draw ahead in every style.
    """
    longest = min(_STINT_CELLS // source.order.size.cells, _LONGEST_STINT_STEPS)
    steps = min(longest, _FIRST_STINT_STEPS << min(number, longest.bit_length()))
    first = number * _STINT_INDEXES
    found = source.search(range(first, first + _STINT_INDEXES), steps)
    encode = msgspec.json.Encoder().encode
    return [(key, encode(puzzle) + b"\n") for key, puzzle in found.puzzles], found.steps


def _proved(batch: bytes, seconds: float) -> bytes:
    require_unique(puzzles_in(batch), seconds)
    return batch


def _most_pictures(size: Size) -> int:
    """Bounds how many pictures differ under turning and mirroring, by Burnside's lemma."""
    views = 8 if size.width == size.height else 4
    symmetric = 1 << (size.cells + max(size)) // 2
    return ((1 << size.cells) + (views - 1) * symmetric) // views + 1
