from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from gridmill.changes.grading import save_weights
from gridmill.cli.options import HERE, json_option
from gridmill.cli.output import notice, print_json
from gridmill.cli.solving_times import note_reading, read_timed_puzzles, times_options
from gridmill.nonogram.calibration.calibrate import Calibration, calibrate, without_lone_times
from gridmill.nonogram.calibration.times import TimeSheet
from gridmill.nonogram.calibration.weights import FOLDS
from gridmill.project.folder import Project, open_project, project_or_defaults
from gridmill.project.lock import read_lock
from gridmill.support.errors import at_line
from gridmill.support.text import counted

_LOCKED_PUZZLES = (
    "Locked puzzles keep their places, efforts and difficulties; those that the new weights "
    "grade otherwise become departures in the bundle. New draws use the new weights, and "
    "'gridmill schedule reroll' redraws future days."
)


@click.command("calibrate", epilog="Example: gridmill nonogram calibrate times.csv")
@times_options
@click.option("--write", is_flag=True, help="Save the weights in the config, if they are better.")
@json_option
def command(
    file: Path,
    puzzle_files: Sequence[Path],
    columns: Sequence[str],
    decimal_mark: str | None,
    write: bool,
    as_json: bool,
) -> None:
    """Fit the weights of the effort to players' solving times.

    TIMES.csv has the columns id, player and seconds. The fit allows for each player's speed and
    for outliers, and is tested on held-out puzzles. Nothing is changed without --write, which
    exits with 1 if the fitted weights are not clearly better.
    """
    project = open_project(HERE) if write else project_or_defaults(HERE)
    lock = read_lock(Project(HERE))
    sheet, known, times = read_timed_puzzles(file, puzzle_files, columns, decimal_mark, lock)
    times = without_lone_times(times, sheet.notes)
    note_reading(file, sheet, known)
    locked = [entry.puzzle.clues for entry in lock.by_place().values()]
    with at_line(file):
        calibration = calibrate(times, project.config.nonograms.grading, locked)

    if not as_json:
        click.echo("\n".join(_report(calibration, sheet)))
    written = None
    try:
        if write:
            written = save_weights(project, calibration, notice)
    finally:
        if as_json:
            print_json(_record(calibration, sheet, written))
    if calibration.fit.is_better and not as_json:
        click.echo(f"Wrote {written}." if written else "Nothing was written; --write saves them.")
        if locked:
            click.echo(_LOCKED_PUZZLES)


def _report(calibration: Calibration, sheet: TimeSheet) -> Iterator[str]:
    fit = calibration.fit
    yield (
        f"Used {calibration.times:,} of {counted(sheet.rows, 'row')}: "
        f"{counted(calibration.puzzles, 'puzzle')}, {counted(calibration.players, 'player')}. "
        f"Outliers, which hardly count: {fit.outliers:,}."
    )
    yield _heading("weight")
    for name, weight in fit.weights.items():
        remark = "  (too few timed puzzles need it)" if name in fit.unfitted else ""
        yield _row(name, getattr(calibration.current, name), weight) + remark
    yield _heading(f"held-out puzzles, {FOLDS} folds")
    yield _row("robust loss", fit.current.loss, fit.fitted.loss, ".3f")
    errors = fit.current.median_error_percent, fit.fitted.median_error_percent
    yield _row("median error of a time, %", *errors, ".1f")
    yield _row("rank correlation", fit.current.rank_correlation, fit.fitted.rank_correlation, ".3f")
    verdict = "better" if fit.is_better else "not clearly better"
    yield f"\nThe fitted weights are {verdict} on held-out puzzles."


def _heading(title: str) -> str:
    return f"\n{title:<28}{'current':>8}{'fitted':>8}"


def _row(label: str, current: float, fitted: float, form: str = ",") -> str:
    return f"  {label:<26}{current:>8{form}}{fitted:>8{form}}"


def _record(calibration: Calibration, sheet: TimeSheet, written: Path | None) -> dict[str, object]:
    fit = calibration.fit
    current = {name: getattr(calibration.current, name) for name in fit.weights}
    return {
        "columns": {"used": sheet.used, "ignored": sheet.ignored},
        "times": calibration.times,
        "skipped": sheet.rows - calibration.times,
        "puzzles": calibration.puzzles,
        "players": calibration.players,
        "outliers": fit.outliers,
        "weights": {"current": current, "fitted": fit.weights},
        "unfitted": fit.unfitted,
        "held_out": {"current": fit.current, "fitted": fit.fitted},
        "better": fit.is_better,
        "written": written and str(written),
    }
