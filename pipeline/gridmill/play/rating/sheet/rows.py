"""Splits the text of a CSV file into header and rows, and records what was left out."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, replace

from gridmill.play.rating.sheet import cells
from gridmill.play.rating.sheet.columns import (
    Column,
    ColumnError,
    Header,
    is_header,
    listed,
    read_header,
)
from gridmill.support.csv_rows import (
    identity,
    possible_headers,
    records_from,
    rows_under,
    title_lines,
)
from gridmill.support.errors import InputError


@dataclass(slots=True)
class Row:
    line: int
    cells: dict[Column, str]

    def get(self, field: str, seat: int = 0) -> str:
        return self.cells.get((field, seat), "")


@dataclass(frozen=True)
class Table:
    header: Header
    rows: list[Row]
    ignored: list[str]
    """The headings of the columns that are not read."""
    titles: list[int]
    """Lines with text above the header."""
    unread: list[int]
    """Lines with text in ignored columns only."""
    remarks: list[int]
    """Lines whose only text starts with '#'."""


def read_table(text: str, named: Mapping[str, str | None]) -> Table:
    """Finds the header, and reads the rows under it.

    `named` is from `named_columns`. Empty rows, remarks and repeated headers are skipped.
    """
    lines = io.StringIO(text).readlines()
    start, delimiter = _find_header(lines, named)
    records = records_from(lines, start, delimiter)
    line, headings = next(records)
    try:
        header = read_header(line, headings, named)
    except ColumnError as error:
        raise ColumnError(f"{error.cause}; the headings are {listed(headings)}") from None
    unheaded = [index for index, heading in enumerate(headings) if not heading]
    filled: set[int] = set()
    remarks: list[int] = []
    rows, unread = [], []
    for line, record in rows_under(headings, records, delimiter, remarks):
        if unheaded:
            filled.update(index for index in unheaded if any(record[index : index + 1]))
        known = {key: cell for key, cell in zip(header.columns, record, strict=False) if key}
        if any(known.values()):
            rows.append(Row(line, known))
        else:
            unread.append(line)
    header = _without_false_flags(header, rows, named)
    ignored = [
        heading or f"column {index + 1}"
        for index, (heading, column) in enumerate(zip(headings, header.columns, strict=True))
        if not column and (heading or index in filled)
    ]
    return Table(header, rows, ignored, title_lines(lines, start), unread, remarks)


def _find_header(lines: list[str], named: Mapping[str, str | None]) -> tuple[int, str]:
    """The header's index and delimiter. A line with every named heading comes first."""
    splits = possible_headers(lines)
    found = [place for place, split in splits.items() if is_header(split, named)]
    complete = (place for place in found if named.keys() <= set(map(identity, splits[place])))
    if found:
        return next(complete, found[0])
    cause = (
        "found no header; expected one such as 'date,player1,score1,player2,score2' or "
        "'date,game,player,score'"
    )
    if not splits:
        raise InputError(cause)
    likeliest = max(splits, key=lambda place: sum(any(map(str.isalpha, c)) for c in splits[place]))
    raise ColumnError(f"{cause}; line {likeliest[0] + 1} has {listed(splits[likeliest])}")


def _without_false_flags(
    header: Header, rows: list[Row], named: Mapping[str, str | None]
) -> Header:
    """Ignores a 'Draw', 'Tie' or 'Bye' that mostly holds other things than yes and no, such as
    the half of a tournament's draw, or the name of the player who sits out."""
    columns = list(header.columns)
    for index, column in enumerate(columns):
        if column not in (("tie", 0), ("bye", 0)) or identity(header.headings[index]) in named:
            continue
        assert column
        said = [cell.casefold() for row in rows if (cell := row.get(*column))]
        if 2 * sum(map(cells.is_flag, said)) < len(said):
            columns[index] = None
            for row in rows:
                row.cells.pop(column, None)
    return replace(header, columns=columns)
