"""A plain picture of `#` and `.`, from which the clues follow."""

import re
from collections.abc import Iterator
from itertools import groupby

from gridmill.errors import InputError
from gridmill.nonogram.formats.entry import (
    Entry,
    Line,
    Reading,
    is_separator,
    numbered_lines,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.grid import Clues


def recognises(text: str) -> bool:
    return any(re.fullmatch(r"[#.\s]+", line) for _, line in numbered_lines(text))


def read(text: str) -> Iterator[Reading]:
    return read_each(_parse, _pictures(text))


def write(entry: Entry) -> str:
    if entry.goal is None:
        raise ValueError("a picture needs a goal")
    return "\n".join(entry.goal) + "\n"


def _pictures(text: str) -> Iterator[list[Line]]:
    lines = [(number, "".join(line.split())) for number, line in numbered_lines(text)]
    for separator, part in groupby(lines, lambda line: is_separator(line[1])):
        if separator:
            continue
        blocks = [
            list(block) for blank, block in groupby(part, lambda row: not row[1]) if not blank
        ]
        # A blank line after every row is double spacing, not a heap of one-row pictures.
        if blocks and all(len(block) == 1 for block in blocks):
            yield [row for (row,) in blocks]
        else:
            yield from blocks


def _parse(rows: list[Line]) -> Entry:
    start, first = rows[0]
    for number, row in rows:
        if row.strip("#."):
            raise unexpected("a row of # and .", row, number)
        if len(row) != len(first):
            cause = f"this row has {len(row)} cells, but the first has {len(first)}"
            raise InputError(cause, line=number)
    supported_size(len(first), len(rows), start)
    picture = tuple(row for _, row in rows)
    return Entry(Clues.of(picture), picture)
