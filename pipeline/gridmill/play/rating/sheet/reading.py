"""Reads a file of results, and turns its rows into games."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gridmill.play.rating.results import Result
from gridmill.play.rating.sheet import cells
from gridmill.play.rating.sheet.columns import named_columns, role_of
from gridmill.play.rating.sheet.duplicates import Listing, once_each
from gridmill.play.rating.sheet.entries import entries_of, is_bye, settle
from gridmill.play.rating.sheet.roster import Roster
from gridmill.play.rating.sheet.rows import Row, Table, read_table
from gridmill.support.csv_rows import Notes
from gridmill.support.errors import InputError
from gridmill.support.files import read_text

_GAME_KEYS = ("game", "round", "table")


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
        return _sheet(read_table(text, named), day_first)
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
    listings = list(_listings(table, day_first, roster, notes))
    if not listings:
        only = ", only byes" if table.rows else ""
        raise InputError(f"there are no games under the header{only}")
    if header.layout == "seats":
        listings = once_each(listings, header.has_opponent, notes)
    seen: dict[tuple[object, ...], int] = {}
    for one in listings:
        if one.result.scores or one.game:
            earlier = seen.setdefault((one.result, one.game, one.round, one.table), one.line)
            if earlier != one.line:
                notes.repeated(one.line, "the same game as on line {}; both count", earlier)
    headed = zip(header.columns, header.headings, strict=True)
    used = {role_of(column): heading for column, heading in headed if column}
    return Sheet([one.result for one in listings], used, table.ignored, notes.by_line(), roster)


def _listings(
    table: Table, day_first: bool | None, roster: Roster, notes: Notes
) -> Iterator[Listing]:
    header = table.header
    seats, is_dated = header.seats(), header.has("date")
    if day_first is None:
        day_first = cells.shown_order({row.get("date") for row in table.rows})

    @cache
    def date_of(cell: str) -> datetime.date | None:
        return cells.date(cell, day_first) if is_dated else None

    by_player = header.layout == "a player a row"
    for rows in _grouped(table.rows) if by_player else ([row] for row in table.rows):
        first = rows[0]
        try:
            entries = entries_of(rows, header.layout, seats, notes)
            if not entries:
                continue
            for entry in entries:
                if remark := roster.add(entry.player):
                    notes.add(first.line, remark)
                entry.player = roster.names[entry.player]
            result, overruled = settle(entries, date_of(first.get("date")))
        except InputError as error:
            raise InputError(error.cause, line=error.line or first.line) from None
        if overruled:
            notes.repeated(first.line, "the stated result counts, though the scores differ")
        yield Listing(first.line, result, first.get("date"), *map(first.get, _GAME_KEYS))


def _grouped(rows: list[Row]) -> list[list[Row]]:
    """Groups rows by game. An empty cell continues the one above it, as a merged cell does."""
    games = defaultdict(list)
    byes = []
    above: dict[tuple[str, int], str] = {}
    for row in rows:
        above |= {(key, 0): row.get(key) for key in (*_GAME_KEYS, "date") if row.get(key)}
        row = Row(row.line, row.cells | above)
        if is_bye(row) and not cells.is_bye(row.get("player")):
            byes.append([row])  # Its player sat out, whichever game stands above it.
            continue
        if not any(map(row.get, _GAME_KEYS)):
            raise InputError("the row does not say which game it belongs to", line=row.line)
        games[cells.without_time(row.get("date")), *map(row.get, _GAME_KEYS)].append(row)
    for first, *others in games.values():
        if not others and not cells.is_bye(first.get("player")):
            named = ", ".join(f"{key} {first.get(key)!r}" for key in _GAME_KEYS if first.get(key))
            when = " on that day" if first.get("date") else ""
            cause = f"no other row has {named}{when}; for a bye, write 'bye' as its score"
            raise InputError(cause, line=first.line)
    return [*games.values(), *byes]
