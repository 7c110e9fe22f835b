"""Checks that the month files hold exactly the lines of `daily.jsonl`, each in its own month."""

import datetime
from collections.abc import Iterator
from itertools import zip_longest

import msgspec

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import DAILY_FILE, MONTHS_FOLDER, month_files
from gridmill.support.errors import InputError
from gridmill.support.workers import Workers


class _Dated(msgspec.Struct, frozen=True):
    date: datetime.date


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    try:
        expected = month_files(
            (decode_json(line, _Dated, DAILY_FILE).date, line)
            for _, line in bundle.lines(DAILY_FILE)
        )
    except InputError:
        return  # The check of the puzzles names the line.
    for name, data in expected.items():
        if name not in bundle.files:
            yield f"{name}: is missing"
        elif line := _first_difference(bundle.files[name], data):
            yield f"{name}:{line}: differs from that month of {DAILY_FILE}"
    for name in bundle.files:
        if name.startswith(MONTHS_FOLDER) and name not in expected:
            yield f"{name}: is no month of {DAILY_FILE}"


def _first_difference(found: bytes, expected: bytes) -> int | None:
    pairs = zip_longest(found.splitlines(keepends=True), expected.splitlines(keepends=True))
    return next((line for line, (one, other) in enumerate(pairs, 1) if one != other), None)
