"""Finding the header, and what its cells mean."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from gridmill.errors import InputError

Column = tuple[str, int]
"""A field, and the seat that it is about, from 1; 0 where the header names no seat."""

_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 50
_FIELDS = {
    "player": "player players name playername user username speler naam",
    "score": "score scores points pts finalscore playerscore punten",
    "place": "place rank position placing finish plaats",
    "result": "result outcome uitslag resultaat",
    "winner": "winner wonby winnaar",
    "loser": "loser verliezer",
    "winner score": "winnerscore winnersscore winningscore winnerpoints",
    "loser score": "loserscore losersscore losingscore loserpoints",
    "left": "left leftby leaver abandoned abandonedby abandonment forfeit resigned quit verlaten",
    "date": "date day played playedon playedat dateplayed gamedate datetime timestamp datum",
    "game": "game gameid gameno gamenr gamenumber match matchid spel partij",
    "round": "round ronde",
    "table": "table board tafel",
}
_FIELD_OF = {word: field for field, words in _FIELDS.items() for word in words.split()}
_SEATS = ("a one first home", "b two second away opponent opponents opp tegenstander")
_SEATS_BY_WORD = {
    word: seat
    for seat, words in enumerate((*_SEATS, "c three third", "d four fourth"), 1)
    for word in words.split()
}
_CAMEL_HUMP = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
_OF_A_SEAT = ("player", "score", "place")


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[Column, str]

    def get(self, field: str, seat: int = 0) -> str:
        return self.cells.get((field, seat), "")


def tidy(cell: str) -> str:
    """Without stray spaces, and in one Unicode form."""
    return " ".join(unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell)).split())


def read_rows(text: str, file: Path) -> tuple[set[Column], list[Row]]:
    """The known columns, and the rows under the header that are not empty."""
    lines = io.StringIO(text).readlines()
    start, delimiter = _find_header(lines, file)
    records = _records(lines, start, delimiter, file)
    line, header = next(records)
    columns = _columns(header)
    known = [column for column in columns if column]
    for cell, column in zip(header, columns, strict=True):
        if column and known.count(column) > 1:
            raise InputError(f"{cell!r} and another column both give the {column[0]}", file, line)
    rows = []
    for line, cells in records:
        is_remark = cells and cells[0].startswith(("#", "```")) and not any(cells[1:])
        if cells == header or is_remark or not any(re.search(r"[^-:= ]", cell) for cell in cells):
            continue
        if any(cells[len(header) :]):
            cause = f"{len(cells)} cells under {len(header)} headings; quote a name that holds"
            raise InputError(f"{cause} {delimiter!r}", file, line)
        named = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
        if any(named.values()):
            rows.append(Row(line, named))
    return set(known), rows


def _find_header(lines: list[str], file: Path) -> tuple[int, str]:
    for index, line in enumerate(islice(lines, _MOST_TITLE_LINES)):
        for delimiter in _DELIMITERS:
            cells = [cell.strip(' "\n') for cell in line.split(delimiter)]
            fields = [column[0] for column in _columns(cells) if column]
            if len(fields) > 1 and ("player" in fields or {"winner", "loser"} <= set(fields)):
                return index, delimiter
    raise InputError(
        "found no header; expected one such as 'date,player1,score1,player2,score2' or "
        "'date,game,player,score'",
        file,
    )


def _records(
    lines: list[str], start: int, delimiter: str, file: Path
) -> Iterator[tuple[int, list[str]]]:
    # Strict, since a quote left open would swallow the games below it.
    padding = re.compile(rf'(?<=") +(?={re.escape(delimiter)}|$)')
    unpadded = (padding.sub("", line) for line in lines[start:])
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            yield line, [tidy(cell) for cell in cells]
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"not valid CSV ({error}); check its quotes", file, line) from None


def _columns(header: list[str]) -> list[Column | None]:
    """Where there are several players, a plain 'Player' or 'Score' takes the next free seat."""
    columns = [_column(cell) for cell in header]
    counts = Counter(column[0] for column in columns if column)
    if counts["player"] < 2:
        return columns
    for index, column in enumerate(columns):
        if column is None or column[0] not in _OF_A_SEAT or column[1]:
            continue
        if counts[column[0]] > 1:
            seats = ((column[0], seat) for seat in range(1, len(columns) + 1))
            columns[index] = next(free for free in seats if free not in columns)
        else:  # A lone 'Score' holds both sides', as in 412-380; a lone 'Place' is a venue.
            columns[index] = (
                ("result", 0) if column[0] == "score" and not counts["result"] else None
            )
    return columns


def _column(heading: str) -> Column | None:
    heading = re.sub(r"\(\D{2,}?\)|\[.*?\]|['\u2019]s\b", "", heading)
    words = re.findall(r"[0-9]+|[a-z]+", re.sub(_CAMEL_HUMP, " ", heading).lower())
    if field := _FIELD_OF.get("".join(words)):
        return field, 0
    for word in words:
        if seat := int(word) if word.isdigit() and len(word) == 1 else _SEATS_BY_WORD.get(word):
            rest = "".join(other for other in words if other not in (word, "p", "player"))
            field = _FIELD_OF.get(rest or "player")
            return (field, seat) if field in _OF_A_SEAT else None
    return None
