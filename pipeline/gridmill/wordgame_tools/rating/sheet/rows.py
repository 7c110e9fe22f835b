"""Splits the text of a CSV file into header and rows, and records what was left out."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter

from gridmill.support.csv_rows import (
    identity,
    possible_headers,
    records_from,
    rows_under,
    title_lines,
)
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.columns import (
    Column,
    ColumnError,
    Header,
    is_header,
    listed,
    read_header,
)

GAME_KEYS = ("game", "round", "table")
"""The fields that tell games apart."""


@dataclass(slots=True, eq=False)
class Row:
    """A view of one row of a table."""

    line: int
    index: int
    columns: Mapping[Column, list[str]]

    def get(self, field: str, seat: int = 0) -> str:
        column = self.columns.get((field, seat))
        return column[self.index] if column else ""


@dataclass(frozen=True)
class Table:
    """The cells under a header. They are kept by column, which needs no object for each row."""

    header: Header
    lines: Sequence[int]
    """Where each row starts."""
    columns: dict[Column, list[str]]
    ignored: list[str]
    """The headings of the columns that are not read."""
    titles: list[int]
    """Lines with text above the header."""
    unread: list[int]
    """Lines with text in ignored columns only."""
    remarks: list[int]
    """Lines whose only text starts with '#'."""

    def row(self, index: int) -> Row:
        return Row(self.lines[index], index, self.columns)

    def column(self, field: str, seat: int = 0) -> list[str]:
        """A column's cells, all empty if the file lacks it."""
        return self.columns.get((field, seat)) or self._empty_column

    def fill_down(self, field: str) -> None:
        """Gives each empty cell of a column the text above it."""
        column = self.columns.get((field, 0), [])
        for index in range(1, len(column)):
            column[index] = column[index] or column[index - 1]

    @cached_property
    def _empty_column(self) -> list[str]:
        return [""] * len(self.lines)


def read_table(text: str, named: Mapping[str, str | None]) -> Table:
    """Finds the header, and reads the rows under it.

    `named` is from `named_columns`. Empty rows, remarks and repeated headers are skipped.
    """
    start, delimiter = _find_header(text, named)
    records = records_from(text, start, delimiter)
    line, headings = next(records)
    try:
        header = read_header(line, headings, named)
    except ColumnError as error:
        raise ColumnError(f"{error.cause}; the headings are {listed(headings)}") from None
    unheaded = [index for index, heading in enumerate(headings) if not heading]
    filled: set[int] = set()
    remarks: list[int] = []
    places = {column: index for index, column in enumerate(header.columns) if column}
    known_cells = itemgetter(*places.values())
    lines, unread = array("i"), []
    kept: list[str] = []  # Row after row, so a column is a slice with a step.
    for line, record in rows_under(headings, records, delimiter, remarks):
        if unheaded:
            filled.update(index for index in unheaded if any(record[index : index + 1]))
        if len(record) >= len(headings):
            known = known_cells(record)
        else:
            given = dict(zip(header.columns, record, strict=False))
            known = [given.get(column, "") for column in places]
        if any(known):
            lines.append(line)
            kept += known
        else:
            unread.append(line)
    columns = {column: kept[index :: len(places)] for index, column in enumerate(places)}
    header = _without_false_flags(header, columns, named)
    ignored = [
        heading or f"column {index + 1}"
        for index, (heading, column) in enumerate(zip(headings, header.columns, strict=True))
        if not column and (heading or index in filled)
    ]
    return Table(header, lines, columns, ignored, title_lines(text, start), unread, remarks)


def _find_header(text: str, named: Mapping[str, str | None]) -> tuple[int, str]:
    """The header's index and delimiter. A line with every named heading comes first."""
    splits = possible_headers(text)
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
    header: Header, columns: dict[Column, list[str]], named: Mapping[str, str | None]
) -> Header:
    """Ignores a 'Draw', 'Tie' or 'Bye' that mostly holds other things than yes and no, such as
    the half of a tournament's draw, or the name of the player who sits out."""
    roles = list(header.columns)
    for index, column in enumerate(roles):
        if column not in (("tie", 0), ("bye", 0)) or identity(header.headings[index]) in named:
            continue
        assert column
        said = list(filter(None, columns[column]))
        if 2 * sum(map(cells.is_flag, said)) < len(said):
            roles[index] = None
            del columns[column]
    return replace(header, columns=roles)
