"""What the commands that read a file of results share."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click
from click.decorators import FC

from gridmill.cli.csv_columns import column_choices, headings_by_role, note_columns
from gridmill.cli.options import json_option, set_option
from gridmill.cli.output import notice, printable
from gridmill.support.errors import InputError
from gridmill.support.spreadsheet import safe_csv

if TYPE_CHECKING:
    from gridmill.wordgame_tools.rating.sheet import Sheet

_date_order_option = click.option(
    "--day-first/--month-first",
    default=None,
    help="How to read a date such as 01/02/2027.  [default: as the file's other dates show]",
)
_column_option = click.option(
    "--column",
    "columns",
    metavar="ROLE=HEADING",
    multiple=True,
    help="Say what a column holds, as in player1=home_team or date=created_at. The role 'ignore' "
    "leaves a column out. May be repeated.",
)
_mirrored_option = click.option(
    "--mirrored",
    type=click.Choice(["once", "twice"]),
    help="How to count two rows that differ only in the order of their players.  [default: as "
    "their game, round or scores show]",
)
_csv_option = click.option(
    "--csv", "as_csv", is_flag=True, help="Print CSV that is safe in a spreadsheet."
)


def sheet_options(command: FC) -> FC:
    """Passes `columns`, `day_first`, `mirrored`, `as_csv`, `overrides` and `as_json`."""
    command = _csv_option(set_option(json_option(command)))
    return _column_option(_date_order_option(_mirrored_option(command)))


@contextmanager
def collector_paused() -> Iterator[None]:
    """Games hold no cycles, yet Python would search them all again and again as they pile up.

    The pause holds for the whole process, so it is a command's to make and not the reader's.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def read_sheet(
    file: Path,
    columns: Sequence[str],
    day_first: bool | None,
    mirrored: Literal["once", "twice"] | None,
    as_csv: bool,
    as_json: bool,
) -> "Sheet":
    """Reads the file, and says on stderr how it was understood."""
    from gridmill.wordgame_tools.rating.sheet import ColumnError, read_results

    if as_csv and as_json:
        raise click.UsageError("give either --csv or --json")
    choices = column_choices(columns)
    roles = headings_by_role((role, heading) for role, heading in choices if role != "ignore")
    ignored = [heading for role, heading in choices if role == "ignore"]
    try:
        sheet = read_results(file, day_first, roles, ignored, mirrored)
    except ColumnError as error:
        hint = "say what a column holds with --column ROLE=HEADING, as in --column player1=home"
        raise InputError(f"{error.cause}; {hint}", error.file, error.line) from None
    note_columns(file, sheet.used, sheet.ignored)
    if "date" not in sheet.used:
        notice(printable(f"{file}: no column gives a date, so games count in the file's order"))
    for line, message in sheet.notes:
        notice(printable(f"{file}:{line}: {message}"))
    return sheet


def columns_json(sheet: "Sheet") -> dict[str, object]:
    return {"used": sheet.used, "ignored": sheet.ignored}


def print_csv(kind: type[Any], rows: Sequence[Any]) -> None:
    click.echo(safe_csv([field.name for field in fields(kind)], map(astuple, rows)), nl=False)
