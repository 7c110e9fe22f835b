"""Reads a file in whichever format its content has."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from gridmill.nonogram.formats import (
    drawn,
    gridmill_json,
    nin,
    non,
    picture,
    png,
    tatham,
    unsupported,
    webpbn,
)
from gridmill.nonogram.formats.entry import Entry, Reading
from gridmill.nonogram.pool import read_pool
from gridmill.nonogram.pool_search import pick
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.support.dates import parse_date, parse_range
from gridmill.support.errors import InputError, at_line
from gridmill.support.files import MEGABYTE, read_bytes, read_text

_LIMIT = 512 * MEGABYTE  # A million 10x10 puzzles take about 400 MB as JSON Lines.
_IMAGE_LIMIT = 64 * MEGABYTE
_HEAD_BYTES = 1024
_SNIFFED = 1 << 16
_PARQUET_MAGIC = b"PAR1"


class _Format(Protocol):
    def recognises(self, text: str) -> bool: ...
    def read(self, text: str) -> Iterator[Reading]: ...


_FORMATS: tuple[_Format, ...] = (webpbn, gridmill_json, non, tatham, nin, picture)
"""From the surest sign to the weakest: a line of `#` may be a comment in the others."""

_HINTS: dict[str, _Format] = {
    ".xml": webpbn,
    ".pbn": webpbn,
    ".json": gridmill_json,
    ".jsonl": gridmill_json,
    ".non": non,
    ".ids": tatham,
    ".nin": nin,
    ".mk": nin,
}


def read_puzzles(path: Path) -> list[Entry]:
    """Reads all of a file's puzzles, at least one. Raises InputError at the first fault."""
    return [entry for _, entry in select(path, None, None)]


def select(path: Path, index: int | None, wanted_id: str | None) -> Iterator[tuple[int, Entry]]:
    """All puzzles with their indexes, or the one asked for, whatever is wrong with the others."""
    take_all = index is None and wanted_id is None
    if not take_all and _head(path).startswith(_PARQUET_MAGIC):
        place, puzzle = pick(path, index, wanted_id)
        yield place, Entry.of(puzzle)
        return
    fault, count = None, 0
    for count, reading in enumerate(read_leniently(path), 1):
        if isinstance(reading, InputError):
            if take_all or count - 1 == index:
                raise reading
            fault = fault or reading
        elif take_all:
            yield count - 1, reading
        elif count - 1 == index or (wanted_id and wanted_id.strip().lower() in _ids(reading)):
            yield count - 1, reading
            return
    if not take_all:
        missing = f"id {wanted_id!r}" if index is None else f"index {index}"
        raise fault or InputError(f"no puzzle has {missing}; the last index is {count - 1}", path)


def read_leniently(path: Path) -> Iterator[Reading]:
    """Each puzzle in turn, or the error that stands in its place. Never empty, never raises."""
    index = -1
    try:
        for index, reading in enumerate(_read(path)):
            if isinstance(reading, InputError):
                place = f"puzzle {index}: " if index or reading.line is None else ""
                yield InputError(place + reading.cause, path, reading.line)
            else:
                yield reading
        if index < 0:
            raise InputError("holds no puzzle", path)
    except InputError as error:
        yield error


def _read(path: Path) -> Iterator[Reading]:
    head = _head(path)
    if head.startswith(_PARQUET_MAGIC):
        return map(Entry.of, read_pool(path))
    if head.startswith(png.MAGIC):
        with at_line(path):
            return iter([png.parse(read_bytes(path, _IMAGE_LIMIT))])
    if re.match(drawn.SVG_START, head):
        with at_line(path):
            if entry := drawn.read_svg(read_text(path, _IMAGE_LIMIT)):
                return iter([entry])
    if kind := unsupported.describe(head):
        raise InputError(f"this is {kind}", path)
    text = read_text(path, _LIMIT)
    if not (start := text.lstrip()[:_SNIFFED]):
        return iter(())
    recognised = (candidate for candidate in _FORMATS if candidate.recognises(start))
    hinted = _HINTS.get(path.suffix.lower())
    found = next(recognised, hinted)
    if found not in (webpbn, gridmill_json) and (kind := unsupported.describe_text(start)):
        raise _not_read(kind, path)
    if found:
        # A row of ones and zeros can look like the size that starts a .nin.
        if found is nin and hinted is not nin and not nin.is_sound(text) and picture.is_sound(text):
            found = picture
        return found.read(text)
    if kind := unsupported.describe_suffix(path):
        raise _not_read(kind, path)
    known = ".non, webpbn XML, .nin, .mk, Tatham game IDs, JSON, a Parquet pool"
    raise InputError(f"not a puzzle file; expected {known} or a picture of # and .", path)


def _not_read(kind: str, path: Path) -> InputError:
    return InputError(f"not a format that Gridmill reads: this is {kind}", path)


def _head(path: Path) -> bytes:
    try:
        if not path.is_file():  # A pipe can be read only once.
            return b""
        with path.open("rb") as stream:
            return stream.read(_HEAD_BYTES)
    except OSError:
        return b""  # Reading it as text gives the reason.


def _ids(entry: Entry) -> set[str]:
    return {entry.id.lower(), puzzle_id(entry.goal) if entry.goal else ""} - {""}


class UndatedError(InputError):
    """Days were asked of a file whose puzzles have no dates."""


def on_dates(
    selection: Iterator[tuple[int, Entry]], dates: str, source: Path, notice: Callable[[str], None]
) -> Iterator[tuple[int, Entry]]:
    """Keeps the puzzles of a date, a month, a year or a range. Tells if the file ends early."""
    first, last = map(str, parse_range(dates))
    dated = [(number, entry) for number, entry in selection if entry.date]
    with at_line(source):  # JSON may spell a date in any way, and only ISO dates sort as text.
        dated = [(at, replace(entry, date=str(parse_date(entry.date)))) for at, entry in dated]
    if not dated:
        raise UndatedError("has no dates", source)
    if not (within := [(number, entry) for number, entry in dated if first <= entry.date <= last]):
        known = sorted(entry.date for _, entry in dated)
        raise InputError(
            f"has {known[0]} to {known[-1]}, and no day from {first} to {last}", source
        )
    if (end := max(entry.date for _, entry in dated)) < last:
        notice(f"{source} has no day after {end}")
    return iter(within)
