"""What the commands that read a file of results share."""

import unicodedata
from collections.abc import Sequence
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

import click

from gridmill.cli.output import notice, printable
from gridmill.errors import InputError
from gridmill.files import write_atomically
from gridmill.rating.sheet import Sheet, read_results
from gridmill.spreadsheet import safe_csv

date_order_option = click.option(
    "--day-first/--month-first",
    default=None,
    help="How to read a date such as 01/02/2027.  [default: as the file's other dates show]",
)
csv_option = click.option(
    "--csv",
    "out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write the table there, for a spreadsheet.",
)


def read_sheet(file: Path, day_first: bool | None, out: Path | None) -> Sheet:
    sheet = read_results(file, day_first)
    if out and out.exists() and out.samefile(file):
        raise InputError("--csv would overwrite the results; choose another file", out)
    for line, message in sheet.notes:
        notice(printable(f"{file}:{line}: {message}"))
    return sheet


def write_csv(out: Path, kind: type[Any], rows: Sequence[Any]) -> None:
    write_atomically(out, safe_csv([field.name for field in fields(kind)], map(astuple, rows)))


def print_table(alignment: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """`alignment` has a `<` or a `>` for each column."""
    lines = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = zip(alignment, line, gaps, strict=True)
        padded = (cell + gap if side == "<" else gap + cell for side, cell, gap in cells)
        click.echo("  ".join(padded).rstrip())


def _width(text: str) -> int:
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)
