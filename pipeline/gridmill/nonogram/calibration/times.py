"""Reads a CSV file of solving times, and keeps an account of what it used and skipped."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridmill.support.cells import NOTHING, Notes, identity, tidy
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
_PLAIN = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,2})?")  # Most times, which need no closer look.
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


def read_times(
    path: Path, columns: Mapping[str, str] | None = None, decimal_mark: str | None = None
) -> TimeSheet:
    """Reads the columns id, player and seconds. `columns` gives other headings for those roles.

    `decimal_mark` says how to read 1.234, where the file's other times do not show it.
    """
    from gridmill.support.tables import possible_headers, read_table

    named, notes = dict(columns or {}), Notes()
    for role in named:
        if role not in _HEADINGS:
            raise InputError(f"no column has the role {role!r}; the roles are id, player, seconds")
    text = read_text(path)
    with at_line(path):
        header = max(possible_headers(text), key=lambda line: len(_places(line.headings, named)))
        headings = header.headings
        if not (places := _places(headings, named)):
            raise InputError("found no header; expected one such as 'id,player,seconds'")
        for role in _HEADINGS:
            if role not in places:
                cause = f"is headed {named[role]!r}" if role in named else f"gives the {role}"
                cause = f"no column {cause}; the headings are {header.listed()}"
                raise InputError(cause, line=header.line)
            if list(map(identity, headings)).count(identity(headings[places[role]])) > 1:
                cause = f"several columns are headed {headings[places[role]]!r}; rename one"
                raise InputError(cause, line=header.line)
        table = read_table(text, header, notes).select("line", *map(str, places.values()))
        tidied = cache(tidy)
        rows = {line: list(map(tidied, cells)) for line, *cells in table.iter_rows()}
        if not rows:
            raise InputError("there are no times under the header")
        times = _times(rows, decimal_mark, notes)
    used = {role: headings[place] for role, place in places.items()}
    ignored = [heading for heading in headings if heading and heading not in used.values()]
    return TimeSheet(times, len(rows), used, ignored, notes)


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


def _times(rows: Mapping[int, list[str]], decimal_mark: str | None, notes: Notes) -> list[Time]:
    cells = {cell for _, _, cell in rows.values()}
    decimal_mark = decimal_mark or _shown_decimal_mark(list(map(_bare_number, cells)))
    key_of = cache(identity)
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
        player = spellings.setdefault(key_of(spelling), spelling)
        if player != spelling:
            notes.repeated(line, "{0[0]!r} is taken to be {0[1]!r}", (spelling, player))
        # An apostrophe keeps a spreadsheet from turning an id into a number.
        times.append(Time(line, key_of(puzzle.lstrip("'")), player, seconds))
    return times


def _bare_number(cell: str) -> str:
    return re.sub(r"^['+]+| ?s(?:ec|ecs|econds)?$", "", cell.casefold())


def _shown_decimal_mark(numbers: list[str]) -> str | None:
    """Gives the decimal mark, if numbers such as 95,5 show it and all agree."""
    clear = (number for number in numbers if not _THOUSANDS_OR_DECIMALS.fullmatch(number))
    marks = {found[1] for number in clear if (found := _DECIMAL_MARK.search(number))}
    return marks.pop() if len(marks) == 1 else None


def _seconds(cell: str, decimal_mark: str | None, line: int, notes: Notes) -> float:
    if _PLAIN.fullmatch(cell):
        return float(cell)
    text = _bare_number(cell)
    if clock := _CLOCK.fullmatch(text):
        seconds = 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3].replace(",", "."))
        notes.repeated(line, "{0[0]!r} is read as {0[1]:g} seconds", (cell, seconds))
        return seconds
    is_unclear = _THOUSANDS_OR_DECIMALS.fullmatch(text)
    if is_unclear and decimal_mark is None:
        cause = (
            f"{cell!r} may have thousands or decimals; give --decimal-mark . or --decimal-mark ,"
        )
        raise InputError(cause, line=line)
    if (grouped := _THOUSANDS.fullmatch(text)) and not (is_unclear and grouped[1] == decimal_mark):
        text = text.replace(grouped[1], "")
        if is_unclear:
            notes.repeated(line, "{0[0]!r} is read as {0[1]} seconds", (cell, text))
    text = text.replace(",", ".")
    if not _NUMBER.fullmatch(text):
        raise InputError(f"expected seconds, such as 95, 95.5 or 1:35, found {cell!r}", line=line)
    return float(text)
