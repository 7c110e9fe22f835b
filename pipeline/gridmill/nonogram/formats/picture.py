"""A picture in text, from which the clues follow: typed, pasted or saved from a spreadsheet."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gridmill.nonogram.formats.entry import (
    Entry,
    Line,
    Reading,
    is_separator,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError

_FILLED = "#xX×*1█■⬛◼◾❤♥🟥"
_EMPTY = ".-_0·□⬜◻◽"
_CELLS = str.maketrans(dict.fromkeys(_FILLED, "#") | dict.fromkeys(_EMPTY + " ", "."))
# What editors make of typing, and the invisible signs that come with emoji.
_TYPED = str.maketrans(
    {"…": "..."} | dict.fromkeys("\xa0\u3000", " ") | dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff", "")
)
_ROW = re.compile(rf'[{re.escape(_FILLED + _EMPTY)}\s,;"]+')
_FIELD_BORDER = re.compile(r"[,;\t]")
_USE_DOTS = "write . for each empty cell"


def recognises(text: str) -> bool:
    """Tells whether text looks like a picture, loosely, so that a slip gets an error by line."""
    lines = [line for _, line in _lines(text) if line.strip()]
    if any(re.fullmatch(r"[#.\s]+", line) for line in lines):
        return True
    has_clues = any(re.fullmatch(r"[\s,01]*[2-9][\s,0-9]*", line) for line in lines)
    return not has_clues and 2 * sum(bool(_ROW.fullmatch(line)) for line in lines) >= len(lines)


def is_sound(text: str) -> bool:
    return all(isinstance(reading, Entry) for reading in read(text))


def read(text: str) -> Iterator[Reading]:
    for separator, group in groupby(_lines(text), lambda line: is_separator(line[1].strip())):
        part = list(group)
        if separator or not any(map(_is_drawn, part)):
            continue
        # Where blanks are the empty cells, a blank line may be a row.
        has_blank_cells = not _has_empty_signs(part)
        pictures = [part] if has_blank_cells else _blocks(part)
        yield from read_each(partial(_parse, has_blank_cells=has_blank_cells), pictures)


def write(entry: Entry) -> str:
    if entry.goal is None:
        raise ValueError("a picture needs a goal")
    return "\n".join(entry.goal) + "\n"


def _lines(text: str) -> list[Line]:
    """Splits text into numbered lines, keeping the spaces around them, which may be cells."""
    return list(enumerate(text.translate(_TYPED).removesuffix("\n").split("\n"), 1))


def _blocks(lines: list[Line]) -> list[list[Line]]:
    blocks = [list(rows) for drawn, rows in groupby(lines, _is_drawn) if drawn]
    # A blank line after every row is double spacing, not a heap of one-row pictures.
    return [[row for (row,) in blocks]] if all(len(block) == 1 for block in blocks) else blocks


def _parse(lines: list[Line], has_blank_cells: bool) -> Entry:
    _require_known_signs(lines)
    if _is_sheet(lines):
        rows = _from_sheet(lines)
    else:
        rows = _from_spaces(lines) if has_blank_cells else _from_signs(lines)
    size = supported_size(max(len(row) for _, row in rows), len(rows), rows[0][0])
    picture = tuple(row.ljust(size.width).translate(_CELLS) for _, row in rows)
    # Blank margins cannot be seen, so the reader says how many it found.
    is_unseen = has_blank_cells and "." in "".join(picture)
    remark = f"blanks are read as empty cells, which makes it {size}" if is_unseen else ""
    return Entry(Clues.of(picture), picture, remark=remark)


def _require_known_signs(lines: list[Line]) -> None:
    ink = ""
    for number, line in lines:
        if line and not _ROW.fullmatch(line):
            raise unexpected("a row of # and .", line.strip(), number)
        for sign in (sign.lower() for sign in line if sign in _FILLED):
            # In a player's marks, an x beside a # is an empty cell.
            if sign != (ink := ink or sign):
                cause = f"both {ink} and {sign} could mean a filled cell; use only one of them"
                raise InputError(cause, line=number)


def _is_sheet(lines: list[Line]) -> bool:
    text = "\n".join(line for _, line in lines)
    has_single_cells = all(len(field) <= 1 for _, line in lines for field in _fields(line))
    return bool(re.search(r'[,;"]', text)) or ("\t" in text and has_single_cells)


def _from_sheet(lines: list[Line]) -> list[Line]:
    rows = []
    for number, line in _without_blank_lines([(at, line.strip(" ")) for at, line in lines]):
        fields = _fields(line)
        if crowded := [field for field in fields if len(field) > 1]:
            raise unexpected("one sign or none in each cell of the sheet", crowded[0], number)
        rows.append((number, "".join(field or " " for field in fields)))
    if not _has_empty_signs(rows):
        return rows
    # Where empty cells have a sign, the blank ones around them are only the rest of the sheet.
    used = list(filter(_is_drawn, rows))
    margin = min(_indent(row) for _, row in used)
    return [(at, row[margin:].rstrip()) for at, row in rows if used[0][0] <= at <= used[-1][0]]


def _from_spaces(lines: list[Line]) -> list[Line]:
    drawn = list(filter(_is_drawn, lines))
    width = max(len(row.rstrip()) for _, row in drawn)
    # Spaces above or below the drawing are a row only if they are as wide as it is.
    rows = _without_blank_lines(
        [
            (number, row if drawn[0][0] <= number <= drawn[-1][0] or len(row) >= width else "")
            for number, row in lines
        ]
    )
    for number, row in rows:
        if re.search(r"[^\S ]", row):
            raise InputError(f"a tab could be any number of cells; {_USE_DOTS}", line=number)
    columns = {x for _, row in rows for x, sign in enumerate(row) if sign != " "}
    if len(columns) > 1 and len({x % 2 for x in columns}) == 1:
        cause = f"the spaces could be empty cells, or only stand between cells; {_USE_DOTS}"
        raise InputError(cause, line=drawn[0][0])
    # Spaces after the drawing are a margin only if all rows agree on it.
    is_even = len({len(row) for _, row in rows}) == 1
    return rows if is_even else [(number, row[:width]) for number, row in rows]


def _from_signs(lines: list[Line]) -> list[Line]:
    rows = [(number, "".join(line.split())) for number, line in lines]
    indent, width = _indent(lines[-1][1]), len(rows[0][1])
    for (number, line), (_, row) in zip(lines, rows, strict=True):
        # Pasted text often loses the indent of its first line.
        lost_indent = number == lines[0][0] and indent > 1 and not _indent(line)
        is_aligned = _indent(line) == indent or lost_indent
        if not is_aligned or len(line.split()) not in (1, len(row)):
            cause = f"the spaces in this picture could be empty cells, or nothing; {_USE_DOTS}"
            raise InputError(cause, line=number)
        if len(row) != width:
            cause = f"this row has {len(row)} cells, but the first has {width}"
            raise InputError(cause, line=number)
    return rows


def _without_blank_lines(lines: list[Line]) -> list[Line]:
    rows = [(number, line) for number, line in lines if line]
    for number, line in lines:
        if not line and rows[0][0] < number < rows[-1][0]:
            cause = "a blank line could be an empty row, or the start of another picture"
            raise InputError(f"{cause}; {_USE_DOTS}, or ==== between pictures", line=number)
    return rows


def _fields(line: str) -> list[str]:
    return [field.replace('"', "").strip() for field in _FIELD_BORDER.split(line)]


def _has_empty_signs(lines: list[Line]) -> bool:
    return any(sign in line for _, line in lines for sign in _EMPTY)


def _is_drawn(line: Line) -> bool:
    return bool(line[1].strip())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
