from collections.abc import Sequence
from pathlib import Path

import click

from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import notice, print_json, print_table
from gridmill.cli.solving_times import note_reading, read_timed_puzzles, times_options
from gridmill.nonogram.calibration.expectations import LEAST_PLAYERS, LEAST_PUZZLES
from gridmill.nonogram.calibration.plot import PLOT, plot
from gridmill.nonogram.calibration.report import Outcome, clock, outcomes_of
from gridmill.project.folder import Project, project_or_defaults
from gridmill.project.lock import read_lock
from gridmill.support.errors import InputError, at_line
from gridmill.support.outputs import write_output
from gridmill.support.text import counted


@click.command("report", epilog="Example: gridmill nonogram report times.csv --plot times.svg")
@times_options
@click.option("--plot", "plot_file", metavar="FILE.svg", type=PATH, help="Draw the report too.")
@json_option
def command(
    file: Path,
    puzzle_files: Sequence[Path],
    columns: Sequence[str],
    decimal_mark: str | None,
    plot_file: Path | None,
    as_json: bool,
) -> None:
    """Give each puzzle's solving time beside the expected one.

    TIMES.csv has the columns id, player and seconds; a week of them is enough. A puzzle that took
    far too long or too short for its effort, its size and its players is marked as an outlier.
    """
    if plot_file and plot_file.suffix.lower() != ".svg":
        raise InputError("the plot is an SVG; give a name that ends in .svg", plot_file)
    grading = project_or_defaults(HERE).config.nonograms.grading
    lock = read_lock(Project(HERE))
    sheet, known, times = read_timed_puzzles(file, puzzle_files, columns, decimal_mark, lock)
    note_reading(file, sheet, known)
    with at_line(file):
        outcomes = outcomes_of({known[some[0].id]: some for some in times.values()}, grading)
    if unjudged := sum(one.ratio is None for one in outcomes):
        notice(
            f"too few times to judge {counted(unjudged, 'puzzle')}: that takes {LEAST_PLAYERS} "
            f"players who solved another puzzle too, and {LEAST_PUZZLES} such puzzles"
        )
    if plot_file:
        write_output(plot_file, plot(outcomes), PLOT, [file, *puzzle_files])
    if as_json:
        for outcome in outcomes:
            print_json(outcome)
        return
    header = "place", "id", "size", "effort", "players", "median", "expected", ""
    print_table("<<>>>>><", header, [_row(one) for one in outcomes])
    outliers = counted(sum(one.outlier for one in outcomes), "outlier")
    click.echo(f"\n{outliers} in {counted(len(outcomes) - unjudged, 'judged puzzle')}.")
    click.echo(f"Wrote {plot_file}." if plot_file else "--plot FILE.svg draws this.")


def _row(one: Outcome) -> tuple[object, ...]:
    times = clock(one.median_seconds), clock(one.expected_seconds)
    return one.when, one.id, one.size, one.effort, one.players, *times, one.verdict
