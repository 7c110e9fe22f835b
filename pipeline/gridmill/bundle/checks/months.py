"""Checks that the month files hold exactly the lines of their series, each in its own month."""

import datetime
from collections.abc import Iterator
from itertools import zip_longest

import msgspec

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    DAILY_FILE,
    MONTHS_FOLDER,
    SERIES_FILE,
    codes_in,
    daily_file,
    is_month_file,
    month_files,
)
from gridmill.support.errors import InputError
from gridmill.support.workers import Workers


class _Dated(msgspec.Struct, frozen=True):
    date: datetime.date


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    known: set[str] = set()
    for series in ("", *codes_in(bundle.files, SERIES_FILE)):
        source = daily_file(series)
        try:
            lines = [(decode_json(x, _Dated, source).date, x) for _, x in bundle.lines(source)]
        except InputError:
            return  # The check of the puzzles names the line.
        for name, data in month_files(lines, series).items():
            known.add(name)
            if name not in bundle.files:
                yield f"{name}: is missing"
            elif line := _first_difference(bundle.files[name], data):
                yield f"{name}:{line}: differs from that month of {source}"
    for name in filter(is_month_file, bundle.files):
        if name not in known:
            source = DAILY_FILE if name.startswith(MONTHS_FOLDER) else "a series"
            yield f"{name}: is no month of {source}"


def _first_difference(found: bytes, expected: bytes) -> int | None:
    pairs = zip_longest(found.splitlines(keepends=True), expected.splitlines(keepends=True))
    return next((line for line, (one, other) in enumerate(pairs, 1) if one != other), None)
