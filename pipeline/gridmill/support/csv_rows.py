"""Splits CSV as people save it: with any delimiter, titles, remarks and repeated headers."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypeVar

from gridmill.support.errors import InputError

NOTHING = ("", "-", "\u2013", "\u2014", "n/a", "#n/a", "null")
"""What stands in a cell that has no value."""

_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 50
_MOST_LINES_NAMED = 5
_MOST_REMEMBERED = 150_000
_BLOCK_OF_LINES = re.compile(r".{1,65536}[^\n]*\n?", re.DOTALL)

_Cells = TypeVar("_Cells")
_Answer = TypeVar("_Answer")

Records = Iterator[tuple[int, list[str]]]
"""Each row's line, from 1, and its tidied cells."""


def remembered(read: Callable[[_Cells], _Answer]) -> Callable[[_Cells], _Answer]:
    """Keeps the answers of a function of cells, since names, dates and scores repeat.

    Ids and times do not, so it starts afresh when full. That is faster than an `lru_cache`, which
    reorders its entries at every call.
    """

    class Answers(dict[_Cells, _Answer]):
        def __missing__(self, cells: _Cells) -> _Answer:
            if len(self) >= _MOST_REMEMBERED:
                self.clear()
            answer = self[cells] = read(cells)
            return answer

    return Answers().__getitem__


def tidy(cell: str) -> str:
    """Removes stray spaces from a cell, and puts it in one Unicode form."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell))
    return " ".join(cell.split())


def identity(name: str) -> str:
    """Gives a key that is equal for names that differ only in case, spacing or letter width."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def possible_headers(text: str) -> dict[tuple[int, str], list[str]]:
    """The cells of the first lines, by the line's index and each delimiter that it holds."""
    return {
        (index, delimiter): _split(line, delimiter)
        for index, line in enumerate(islice(_lines(text), _MOST_TITLE_LINES))
        for delimiter in _DELIMITERS
        if delimiter in line
    }


def title_lines(text: str, start: int) -> list[int]:
    """The lines, from 1, that have text above the header at index `start`."""
    above = islice(_lines(text), start)
    return [number for number, line in enumerate(above, 1) if re.search(r"\w", line)]


def records_from(text: str, start: int, delimiter: str) -> Records:
    """The rows from the line at index `start` on. Equal cells mostly share one string."""
    lines = islice(_lines(text), start, None)
    padding = re.compile(rf'(?<=") +(?={re.escape(delimiter)}|$)')
    unpadded = (padding.sub("", line) if '" ' in line else line for line in lines)
    # Strict, since a quote left open would swallow the rows below it.
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    tidied = remembered(tidy)
    line = start + 1
    try:
        for record in reader:
            yield line, list(map(tidied, record))
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"not valid CSV ({error}); check its quotes", line=line) from None


def rows_under(
    headings: list[str], records: Records, delimiter: str, remarks: list[int]
) -> Records:
    """Leaves out empty rows, repeated headers and remarks. Adds each remark's line to `remarks`."""
    for line, record in records:
        if record == headings or _is_blank(record):
            continue
        if record[0].startswith(("#", "```")) and not any(record[1:]):
            if record[0].startswith("#"):
                remarks.append(line)
            continue
        if any(record[len(headings) :]):
            cause = f"{len(record)} cells under {len(headings)} headings; quote a name that holds"
            raise InputError(f"{cause} {delimiter!r}", line=line)
        yield line, record


class Notes:
    """Notes on the lines that were read in a way that their author may not expect.

    One that holds for many lines is given once, so that it hides no other.
    """

    def __init__(self) -> None:
        self._single: list[tuple[int, str]] = []
        self._repeated: dict[str, list[tuple[int, object]]] = defaultdict(list)

    def add(self, line: int, message: str) -> None:
        self._single.append((line, message))

    def repeated(self, line: int, template: str, detail: object = None) -> None:
        """The first line's `detail` fills the template's `{}`."""
        self._repeated[template].append((line, detail))

    def by_line(self) -> list[tuple[int, str]]:
        notes = list(self._single)
        for template, cases in self._repeated.items():
            (line, detail), *others = sorted(cases, key=lambda case: case[0])
            message = template.format(detail)
            if others:
                lines = ", ".join(str(other) for other, _ in others[:_MOST_LINES_NAMED])
                if len(others) > _MOST_LINES_NAMED:
                    lines += f" and {len(others) - _MOST_LINES_NAMED:,} more"
                message += f" (likewise {'line' if len(others) == 1 else 'lines'} {lines})"
            notes.append((line, message))
        return sorted(notes, key=lambda note: note[0])


def _lines(text: str) -> Iterator[str]:
    """The lines with their ends, read a block at a time: StringIO takes four bytes a letter."""
    return chain.from_iterable(io.StringIO(block[0]) for block in _BLOCK_OF_LINES.finditer(text))


def _is_blank(record: list[str]) -> bool:
    """Whether a row is empty, or only a rule drawn across the table."""
    return not "".join(record).strip("-:= ")


def _split(line: str, delimiter: str) -> list[str]:
    try:
        split = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [tidy(cell) for cell in split]
