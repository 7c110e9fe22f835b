"""Reads a table as people save it: with any common separator, titles, remarks and empty rows.

polars splits the cells. Each line of the file gives one row, so errors can name their line.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

import polars as pl

from gridmill.support.cells import Notes, tidy
from gridmill.support.errors import InputError

SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}

_MOST_TITLE_LINES = 50
_MOST_COLUMNS = 1000
_MOST_SPARE_COLUMNS = 20
_MOST_CELLS = 64_000_000
_LINE_WITH_OPEN_QUOTE = re.compile(r'(?m)^[^"\n]*(?:"[^"\n]*"[^"\n]*)*"[^"\n]*$')
_CELL = r'(?: *"[^"]*(?:""[^"]*)*" *(?![^\t,;|\n])|[^\t,;|\n]*)'
_RECORD = re.compile(rf"(?m)^{_CELL}(?:[\t,;|]{_CELL}){{0,{_MOST_COLUMNS}}}")


class Header(NamedTuple):
    """A line that may head a table, as one separator splits it."""

    line: int
    separator: str
    headings: list[str]

    def listed(self) -> str:
        return ", ".join(repr(heading) for heading in self.headings if heading)


def possible_headers(text: str) -> list[Header]:
    """Splits each of the first lines by each separator. The caller knows its own headings."""
    top = join_quoted_lines("\n".join(text.split("\n", _MOST_TITLE_LINES)[:_MOST_TITLE_LINES]))
    headers = [
        Header(line, separator, headings)
        for separator in [mark for mark in SEPARATORS.values() if mark in top] or ["\t"]
        for line, headings in enumerate(cells_by_line(top, separator), 1)
    ]
    return sorted(headers, key=lambda header: header.line)


def read_table(text: str, header: Header, notes: Notes) -> pl.DataFrame:
    """Reads the rows under a header: their `line`, and stripped cells in columns "0", "1", ...

    Empty rows, ruled lines, repeated headers and remarks are left out.
    """
    *above, body = join_quoted_lines(text).split("\n", header.line - 1)
    for line, title in enumerate(above, 1):
        if re.search(r"\w", title):
            notes.repeated(line, "skipped, as it is above the header on line {}", header.line)
    width = len(header.headings)
    body = body.replace("\ufeff", "")  # Each of several joined files may have a byte order mark.
    places = range(width + _spare_columns(body, header))
    rows = split_cells("\n" * len(above) + body, header.separator, places, strict=True)
    rows = rows.select(pl.all().str.strip_chars()).with_row_index("line", 1).slice(len(above))
    first, *others = cells = [pl.col(str(place)) for place in places]
    is_remark = first.str.contains("^(?:#|```)") & pl.all_horizontal(cell == "" for cell in others)
    is_empty = pl.all_horizontal(cell.str.contains("^[-:= ]*$") for cell in cells)
    is_header = pl.all_horizontal(cell == cell.first() for cell in cells)
    remarks = rows.filter(is_remark & first.str.starts_with("#"))
    note_rows(notes, remarks, "skipped as a remark, as it starts with '#'")
    rows = rows.filter(~(is_remark | is_empty | is_header))
    cause = f"more cells than the {width} headings; quote a name that holds {header.separator!r}"
    refuse_rows(rows.filter(pl.any_horizontal(cell != "" for cell in cells[width:])), cause)
    return rows.drop(map(str, places[width:]))


def split_cells(
    text: str, separator: str, places: Iterable[int], strict: bool = False
) -> pl.DataFrame:
    """Gives a row for each line, with the cells at `places` in columns named "0", "1", ...

    A cell that a line lacks is empty. With `strict`, a quote that opens a cell must close it.
    """
    places = sorted(set(places))
    if text.count("\n") * len(places) > _MOST_CELLS:
        raise InputError(f"the table has more than the limit of {_MOST_CELLS:,} cells")
    if '"' in text:
        text = _with_standard_quotes(text, separator, strict)
    numbers = separator.join(map(str, range(places[-1] + 2)))
    return pl.read_csv(
        f"{numbers}\n{text}\n".encode(),
        separator=separator,
        columns=places,
        infer_schema=False,
        empty_string_is_null=False,
        truncate_ragged_lines=True,
    ).fill_null("")


def cells_by_line(text: str, separator: str) -> list[list[str]]:
    """Splits a few lines into tidied cells. A line has one more than it has separators."""
    widths = [min(line.count(separator) + 1, _MOST_COLUMNS) for line in text.split("\n")]
    rows = split_cells(text, separator, range(max(widths))).rows()
    return [list(map(tidy, row[:width])) for row, width in zip(rows, widths, strict=True)]


def join_quoted_lines(text: str) -> str:
    """Puts a row whose quoted cell has line breaks on its first line, and empties the others."""
    if '"' not in text or not _LINE_WITH_OPEN_QUOTE.search(text):
        return text
    return _RECORD.sub(lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"), text)


def parse_cells(
    rows: pl.DataFrame, cells: pl.Expr, parse: Callable[[str], object], kind: type[pl.DataType]
) -> pl.Series:
    """Parses each distinct cell once. An error gets the first `line` that has the cell."""
    found = rows.select("line", cell=cells)
    values = {}
    for line, cell in found.filter(pl.col("cell").is_first_distinct()).iter_rows():
        try:
            values[cell] = parse(tidy(cell))
        except InputError as error:
            raise type(error)(error.cause, line=line) from None
    parsed = pl.Series(list(values.values()), dtype=kind)
    return found["cell"].replace_strict(list(values), parsed, return_dtype=kind).cast(kind)


def refuse_rows(rows: pl.DataFrame, cause: str, *columns: str) -> None:
    """Raises InputError for the first of `rows`, if any. Its `columns` fill the cause's `{}`."""
    for line, *details in rows.select("line", *columns).head(1).iter_rows():
        raise InputError(cause.format(*details), line=line)


def note_rows(notes: Notes, rows: pl.DataFrame, template: str, *column: str) -> None:
    """Adds a note for each line of `rows`. A `column` fills the template's `{}`."""
    lines = rows.select("line", *column).unique("line", keep="first", maintain_order=True)
    for line, *detail in lines.iter_rows():
        notes.repeated(line, template, *detail)


def _spare_columns(body: str, header: Header) -> int:
    """How many columns to read beyond the headings, to see the rows that have too many cells.

    Each takes memory for every row, so it is one unless some line goes on after that.
    """
    mark, width = header.separator, len(header.headings)
    goes_on = rf"(?m)^(?:[^{mark}\n]*[{mark}]){{{width + 1},}} *[^{mark}\s]"
    return _MOST_SPARE_COLUMNS if pl.Series([body]).str.contains(goes_on).item() else 1


def _with_standard_quotes(text: str, separator: str, strict: bool) -> str:
    """Rewrites the cells that polars would misread: ` "padded" `, and `a 5" nail` unquoted."""
    quoted, end = r'"[^"\n]*(?:""[^"\n]*)*"', rf"(?:[{separator}\n]|\Z)"
    standard = rf'(?:(?:{quoted}|[^"{separator}\n]*){end}){{1,1000}}'

    def rewritten(found: re.Match[str]) -> str:
        padded, bare, ending = found.groups()
        if bare and strict and bare.lstrip().startswith('"'):
            line = text.count("\n", 0, found.start()) + 1
            raise InputError("not valid CSV; check its quotes", line=line)
        if bare:
            return '"' + bare.replace('"', '""') + '"' + ending
        return padded + ending if padded else found[0]

    return re.sub(rf"{standard}|(?: *({quoted}) *|([^{separator}\n]+))({end})", rewritten, text)
