"""The file of solving times that `calibrate` and `report` take, and the options that go with it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click
from click.decorators import FC

from gridmill.changes.grading import puzzles_by_id
from gridmill.cli.csv_columns import column_choices, headings_by_role, note_columns
from gridmill.cli.options import PATH
from gridmill.cli.output import notice, printable
from gridmill.nonogram.calibration.calibrate import first_times
from gridmill.nonogram.calibration.report import KnownPuzzle
from gridmill.nonogram.calibration.times import Time, TimeSheet, read_times
from gridmill.nonogram.grid import Clues
from gridmill.schedule.lock import Lock

_file_argument = click.argument("file", metavar="TIMES.csv", type=PATH)
_puzzles_option = click.option(
    "--puzzles",
    "puzzle_files",
    metavar="FILE",
    multiple=True,
    type=PATH,
    help="Look ids up in this puzzle file too, besides the lock. May be repeated.",
)
_column_option = click.option(
    "--column",
    "columns",
    metavar="ROLE=HEADING",
    multiple=True,
    help="Say which column holds id, player or seconds, as in seconds=elapsed. May be repeated.",
)
_decimal_mark_option = click.option(
    "--decimal-mark",
    type=click.Choice([".", ","]),
    help="How to read a time such as 1.234.  [default: as the file's other times show]",
)


def times_options(command: FC) -> FC:
    """Passes `file`, `puzzle_files`, `columns` and `decimal_mark`."""
    return _file_argument(_puzzles_option(_column_option(_decimal_mark_option(command))))


def read_timed_puzzles(
    file: Path,
    puzzle_files: Sequence[Path],
    columns: Sequence[str],
    decimal_mark: str | None,
    lock: Lock,
) -> tuple[TimeSheet, dict[str, KnownPuzzle], dict[Clues, list[Time]]]:
    """The file as it was read, the puzzles by id, and each player's first time of each puzzle."""
    sheet = read_times(file, headings_by_role(column_choices(columns)), decimal_mark)
    known = puzzles_by_id(lock, puzzle_files)
    return sheet, known, first_times(sheet, {id: one.clues for id, one in known.items()})


def note_reading(file: Path, sheet: TimeSheet, known: Mapping[str, KnownPuzzle]) -> None:
    """Says on stderr which columns were used, and which rows were skipped."""
    note_columns(file, sheet.used, sheet.ignored)
    for line, message in sheet.notes.by_line():
        notice(printable(f"{file}:{line}: {message}"))
    if sheet.times and not any(time.id in known for time in sheet.times):
        notice("ids are looked up in the project's lock; give other puzzles with --puzzles FILE")
