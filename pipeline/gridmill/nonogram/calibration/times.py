"""Reads a CSV file of solving times, and keeps an account of what it used and skipped."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gridmill.support.csv_rows import (
    NOTHING,
    Notes,
    identity,
    possible_headers,
    records_from,
    rows_under,
    title_lines,
)
from gridmill.support.errors import InputError, at_line
from gridmill.support.files import read_text

# Of several headings that fit a role, the first here wins: beside 'puzzle_id', 'id' is the row's.
_HEADINGS = {
    "id": ("puzzleid", "id", "puzzle", "nonogram", "puzzel"),
    "player": ("player", "playerid", "playername", "user", "userid", "username", "name", "speler"),
    "seconds": ("seconds", "secs", "seconden", "solvetime", "duration", "time", "tijd"),
}
_NO_TIME = (*NOTHING, "na", "nan", "none", "dnf")
_CLOCK = re.compile(r"(?:(\d{1,3}):(?=\d\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)")
_NUMBER = re.compile(r"\d{1,12}(?:\.\d*)?(?:e[+-]?\d\d?)?|\.\d+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. '\u2019])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL_MARK = re.compile(r"([.,])\d+$")


class Time(NamedTuple):
    """How long one player took for one puzzle."""

    line: int
    id: str
    player: str
    seconds: float


@dataclass(frozen=True)
class TimeSheet:
    """The times of a file, and an account of how it was read."""

    times: list[Time]
    rows: int
    """The rows under the header, with those that were skipped."""
    used: dict[str, str]
    """For each role, the heading of its column."""
    ignored: list[str]
    """The headings of the other columns."""
    notes: Notes


def read_times(path: Path, columns: Mapping[str, str] | None = None) -> TimeSheet:
    """Reads the columns id, player and seconds. `columns` gives other headings for those roles."""
    named = dict(columns or {})
    for role in named:
        if role not in _HEADINGS:
            raise InputError(f"no column has the role {role!r}; the roles are id, player, seconds")
    text = read_text(path)
    with at_line(path):
        return _sheet(text, named)


def _sheet(text: str, named: Mapping[str, str]) -> TimeSheet:
    start, delimiter, places = _find_header(text, named)
    records = records_from(text, start, delimiter)
    header_line, headings = next(records)
    for place in places.values():
        if list(map(identity, headings)).count(identity(headings[place])) > 1:
            cause = f"several columns are headed {headings[place]!r}; rename one"
            raise InputError(cause, line=header_line)
    remarks: list[int] = []
    rows = {
        line: [record[place] if place < len(record) else "" for place in places.values()]
        for line, record in rows_under(headings, records, delimiter, remarks)
    }
    if not rows:
        raise InputError("there are no times under the header")
    notes = Notes()
    for line in title_lines(text, start):
        notes.repeated(line, "skipped, as it is above the header on line {}", header_line)
    for line in remarks:
        notes.repeated(line, "skipped as a remark, as it starts with '#'")
    used = {role: headings[place] for role, place in places.items()}
    ignored = [heading for heading in headings if heading and heading not in used.values()]
    return TimeSheet(_times(rows, notes), len(rows), used, ignored, notes)


def _find_header(text: str, named: Mapping[str, str]) -> tuple[int, str, dict[str, int]]:
    """The header's index and delimiter, and the place of each role's column."""
    splits = possible_headers(text)
    found = {where: _places(headings, named) for where, headings in splits.items()}
    if not any(found.values()):
        raise InputError("found no header; expected one such as 'id,player,seconds'")
    start, delimiter = best = max(found, key=lambda where: len(found[where]))
    for role in _HEADINGS:
        if role not in found[best]:
            cause = f"is headed {named[role]!r}" if role in named else f"gives the {role}"
            headings = ", ".join(repr(heading) for heading in splits[best] if heading)
            raise InputError(f"no column {cause}; the headings are {headings}", line=start + 1)
    return start, delimiter, found[best]


def _places(headings: list[str], named: Mapping[str, str]) -> dict[str, int]:
    exact = [identity(heading) for heading in headings]
    taken = set(map(identity, named.values()))
    bare = ["" if name in taken else re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", name) for name in exact]
    places = {}
    for role, words in _HEADINGS.items():
        among, wanted = (exact, (identity(named[role]),)) if role in named else (bare, words)
        if fitting := [among.index(word) for word in wanted if word in among]:
            places[role] = fitting[0]
    return places


def _times(rows: Mapping[int, list[str]], notes: Notes) -> list[Time]:
    decimal_mark = _decimal_mark([_bare_number(cell) for _, _, cell in rows.values()])
    spellings: dict[str, str] = {}
    times = []
    for line, (puzzle, spelling, cell) in rows.items():
        if puzzle.casefold() in NOTHING or spelling.casefold() in NOTHING:
            notes.repeated(line, "skipped, as it lacks the puzzle's id or the player")
            continue
        seconds = 0.0 if cell.casefold() in _NO_TIME else _seconds(cell, decimal_mark, line, notes)
        if not seconds:
            notes.repeated(line, "skipped, as {!r} is no solving time", cell)
            continue
        player = spellings.setdefault(identity(spelling), spelling)
        if player != spelling:
            notes.repeated(line, "{0[0]!r} is taken to be {0[1]!r}", (spelling, player))
        # An apostrophe keeps a spreadsheet from turning an id into a number.
        times.append(Time(line, identity(puzzle.lstrip("'")), player, seconds))
    return times


def _bare_number(cell: str) -> str:
    return re.sub(r"^['+]+| ?s(?:ec|ecs|econds)?$", "", cell.casefold())


def _decimal_mark(numbers: list[str]) -> str | None:
    """The decimal mark that a column shows, which tells how to read 1,234 or 1.234 in it."""
    unclear = [found for number in numbers if (found := _THOUSANDS_OR_DECIMALS.fullmatch(number))]
    clear = set(numbers) - {found[0] for found in unclear}
    marks = {found[1] for number in clear if (found := _DECIMAL_MARK.search(number))}
    if not marks and len(unclear) == len(numbers):
        marks = {found[1] for found in unclear}  # Milliseconds; thousands would fit alike.
    if not marks and all(len(number) <= 3 or not number.isdecimal() for number in clear):
        # Whole numbers under 1000 stand beside them, so a rare mark is one of thousands.
        is_rare = 2 * len(unclear) < len(numbers)
        marks = {"," if found[1] == "." else "." for found in unclear if is_rare}
    return marks.pop() if len(marks) == 1 else None


def _seconds(cell: str, decimal_mark: str | None, line: int, notes: Notes) -> float:
    text = _bare_number(cell)
    if clock := _CLOCK.fullmatch(text):
        seconds = 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3].replace(",", "."))
        notes.repeated(line, "{0[0]!r} is read as {0[1]:g} seconds", (cell, seconds))
        return seconds
    is_unclear = _THOUSANDS_OR_DECIMALS.fullmatch(text)
    if is_unclear and decimal_mark is None:
        cause = f"{cell!r} may have thousands or decimals; write times without a thousands mark"
        raise InputError(f"{cause}, and with at most two decimals", line=line)
    if (grouped := _THOUSANDS.fullmatch(text)) and not (is_unclear and grouped[1] == decimal_mark):
        text = text.replace(grouped[1], "")
        if is_unclear:
            notes.repeated(line, "{0[0]!r} is read as {0[1]} seconds", (cell, text))
    text = text.replace(",", ".")
    if not _NUMBER.fullmatch(text):
        raise InputError(f"expected seconds, such as 95, 95.5 or 1:35, found {cell!r}", line=line)
    return float(text)
