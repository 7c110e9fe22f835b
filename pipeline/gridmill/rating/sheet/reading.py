"""From the rows of a file to its games."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from gridmill.errors import InputError, at_line
from gridmill.files import read_text
from gridmill.rating.results import Result
from gridmill.rating.sheet import cells
from gridmill.rating.sheet.columns import Row, read_rows
from gridmill.rating.sheet.entries import entries_of_game, entry_of_player, settle
from gridmill.rating.sheet.roster import Roster

_GAME_KEYS = ("game", "round", "table")


@dataclass
class Sheet:
    results: list[Result] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)
    """Lines that were read in a way that their author may not expect, and how."""
    roster: Roster = field(default_factory=Roster)


def read_results(path: Path, day_first: bool | None = None) -> Sheet:
    """`day_first` says how to read 01/02/2027, where the file's other dates do not show it."""
    columns, rows = read_rows(read_text(path), path)
    if not rows:
        raise InputError("there are no games under the header", path)
    seats = sorted(seat for name, seat in columns if name == "player" and seat)
    for name, seat in sorted(columns):
        if seat and seat not in seats:
            raise InputError(f"there is a column for {name} {seat}, but none for its player", path)
    by_player = ("player", 0) in columns
    if by_player and not any((key, 0) in columns for key in _GAME_KEYS):
        raise InputError("with one player a row, a column 'game' must say who played whom", path)
    if day_first is None:
        day_first = cells.shown_order({row.get("date") for row in rows})
    sheet = Sheet()
    seen: dict[tuple[object, ...], int] = {}
    for game in _grouped(rows, path) if by_player else ([row] for row in rows):
        entries = []
        for row in game:
            with at_line(str(path), row.line):
                entries += [entry_of_player(row)] if by_player else entries_of_game(row, seats)
        first = game[0]
        for entry in entries:
            if remark := sheet.roster.add(entry.player):
                sheet.notes.append((first.line, remark))
            entry.player = sheet.roster.names[entry.player]
        with at_line(str(path), first.line):
            date = cells.date(first.get("date"), day_first) if ("date", 0) in columns else None
            result, overruled = settle(entries, date)
        if overruled:
            sheet.notes.append((first.line, "the stated result counts, though the scores differ"))
        earlier = seen.setdefault((result, *map(first.get, _GAME_KEYS)), first.line)
        if earlier != first.line and (result.scores or first.get("game")):
            sheet.notes.append((first.line, f"the same game as on line {earlier}; both count"))
        sheet.results.append(result)
    return sheet


def _grouped(rows: list[Row], path: Path) -> list[list[Row]]:
    """Rows by their game. An empty cell continues the one above it, as a merged cell does."""
    games = defaultdict(list)
    above: dict[tuple[str, int], str] = {}
    for row in rows:
        above |= {(key, 0): row.get(key) for key in (*_GAME_KEYS, "date") if row.get(key)}
        row = Row(row.line, row.cells | above)
        if not any(map(row.get, _GAME_KEYS)):
            raise InputError("the row does not say which game it belongs to", path, row.line)
        games[cells.without_time(row.get("date")), *map(row.get, _GAME_KEYS)].append(row)
    for first, *others in games.values():
        if not others:
            named = ", ".join(f"{key} {first.get(key)!r}" for key in _GAME_KEYS if first.get(key))
            when = " on that day" if first.get("date") else ""
            raise InputError(f"no other row has {named}{when}", path, first.line)
    return list(games.values())
