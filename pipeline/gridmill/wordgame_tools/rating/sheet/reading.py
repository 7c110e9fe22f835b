"""Reads a file of results, and turns its rows into games."""

import datetime
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridmill.support.csv_rows import Notes, remembered
from gridmill.support.errors import InputError
from gridmill.support.files import read_text
from gridmill.wordgame_tools.rating.results import Result
from gridmill.wordgame_tools.rating.sheet import cells
from gridmill.wordgame_tools.rating.sheet.columns import named_columns, role_of
from gridmill.wordgame_tools.rating.sheet.duplicates import once_each
from gridmill.wordgame_tools.rating.sheet.entries import entries_of, settle
from gridmill.wordgame_tools.rating.sheet.games import games_of
from gridmill.wordgame_tools.rating.sheet.plain import PlainGames
from gridmill.wordgame_tools.rating.sheet.roster import Roster
from gridmill.wordgame_tools.rating.sheet.rows import Table, read_table


@dataclass(frozen=True)
class Sheet:
    """The games of a file, and an account of how it was read."""

    results: list[Result]
    used: dict[str, str]
    """For each role, the heading of its column."""
    ignored: list[str]
    """The headings of the other columns."""
    notes: list[tuple[int, str]]
    """Lines that were read in a way that their author may not expect, and how."""
    roster: Roster


def read_results(
    path: Path,
    day_first: bool | None = None,
    columns: Mapping[str, str] | None = None,
    ignore: Iterable[str] = (),
) -> Sheet:
    """Reads a CSV file of results.

    `day_first` says how to read 01/02/2027, where the file's other dates do not show it. `columns`
    gives headings by role, and `ignore` those of columns that must not be read.
    """
    named = named_columns(columns or {}, ignore)
    text = read_text(path)
    try:
        table = read_table(text, named)
        del text  # It is as large as the table.
        return _sheet(table, day_first)
    except InputError as error:
        raise type(error)(error.cause, path, error.line) from None


def _sheet(table: Table, day_first: bool | None) -> Sheet:
    header, roster, notes = table.header, Roster(), Notes()
    for line in table.titles:
        notes.repeated(line, "skipped, as it is above the header on line {}", header.line)
    for line in table.unread:
        notes.repeated(line, "skipped, as it has text in ignored columns only")
    for line in table.remarks:
        notes.repeated(line, "skipped as a remark, as it starts with '#'")
    results, rows = _results(table, day_first, roster, notes)
    if not results:
        only = ", only byes" if table.lines else ""
        raise InputError(f"there are no games under the header{only}")
    results = once_each(results, rows, table, notes)
    headed = zip(header.columns, header.headings, strict=True)
    used = {role_of(column): heading for column, heading in headed if column}
    return Sheet(results, used, table.ignored, notes.by_line(), roster)


def _results(
    table: Table, day_first: bool | None, roster: Roster, notes: Notes
) -> tuple[list[Result], Sequence[int]]:
    """The result of each game, and the index of its first row."""
    layout, seats = table.header.layout, table.header.seats()
    dates, date_of = table.column("date"), _date_reader(table, day_first)
    plain = PlainGames(table)

    def read_in_full(rows: Sequence[int]) -> Result | None:
        line = table.lines[rows[0]]
        entries = entries_of(list(map(table.row, rows)), layout, seats, notes)
        if not entries:
            return None
        for entry in entries:
            spelling = entry.player
            if spelling not in roster.names:
                if remark := roster.add(spelling):
                    notes.add(line, remark)
                plain.admit(spelling, roster.names[spelling])
            entry.player = roster.names[spelling]
        result, overruled = settle(entries, date_of(dates[rows[0]]))
        if overruled:
            notes.repeated(line, "the stated result counts, though the scores differ")
        return result

    results, first_rows = [], array("i")
    for rows, names, scores in games_of(table):
        first = rows[0]
        try:
            if found := plain.read(rows, names, scores):
                results.append(Result(*found, date_of(dates[first])))
            elif result := read_in_full(rows):
                results.append(result)
            else:
                continue
        except InputError as error:
            raise InputError(error.cause, line=error.line or table.lines[first]) from None
        first_rows.append(first)
    return results, first_rows


def _date_reader(table: Table, day_first: bool | None) -> Callable[[str], datetime.date | None]:
    """Makes a function that reads a date cell, and parses a day once whatever times follow it."""
    if not table.header.has("date"):
        return lambda cell: None
    if day_first is None:
        day_first = cells.shown_order(set(table.column("date")))
    days: dict[str, datetime.date] = {}

    @remembered
    def date_of(cell: str) -> datetime.date:
        day = cells.without_time(cell)
        if day not in days:
            days[day] = cells.date(cell, day_first)
        return days[day]

    return date_of
