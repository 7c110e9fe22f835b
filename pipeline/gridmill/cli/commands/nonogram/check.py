from collections.abc import Iterator
from pathlib import Path

import click

from gridmill.cli.options import HERE, jobs_option, json_option
from gridmill.cli.output import notice, print_json
from gridmill.cli.puzzle_options import timeout_option
from gridmill.nonogram.formats.entry import printable
from gridmill.nonogram.grade import grade_of, sweeps_of, techniques_of
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.settings import Grading
from gridmill.nonogram.verdict import Verdict, check_files, remarks, why_impossible
from gridmill.project.folder import project_or_defaults
from gridmill.support.errors import InputError
from gridmill.support.text import counted
from gridmill.support.workers import start_workers

# An unreadable file is reported in its turn, so that it hides no other verdict.
_ANY_PATH = click.Path(path_type=Path, readable=False)


@click.command(
    "check", epilog="Example: gridmill nonogram check build/bundle/nonograms/practice.jsonl"
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_ANY_PATH)
@timeout_option
@jobs_option
@json_option
def command(files: tuple[Path, ...], timeout: float | None, jobs: int, as_json: bool) -> None:
    """Tell whether puzzles have one solution that needs no guessing.

    Reads .non, webpbn XML, .nin, Tatham game IDs, JSON, Parquet pools, and pictures as text, CSV
    or PNG. A puzzle that passes gets its difficulty, its effort, the steps of each technique and
    the cells that each sweep settles, rows first. Exits with 1 unless all are unique and
    line-solvable, and with 2 if any could not be read. With --json, each verdict is one line.
    """
    settings = project_or_defaults(HERE).config.nonograms
    seconds = timeout or settings.proof_seconds
    checked = passed = unread = 0
    with start_workers(jobs) as workers:
        for verdict in check_files(files, seconds, workers):
            if isinstance(verdict, InputError):
                click.echo(f"error: {verdict}", err=True)
                unread += 1
                continue
            checked += 1
            passed += verdict.passed
            if as_json:
                print_json(_as_record(verdict, settings.grading))
            else:
                click.echo("\n".join(_describe(verdict, settings.grading)))
            if (
                not (as_json or verdict.passed)
                and verdict.entry.goal
                and len(files) == 1 == checked
            ):
                notice("for a repair, run 'gridmill schedule pin DATE FILE --dry-run'")
            for remark in remarks(verdict.entry):
                notice(f"{_place(verdict)}: {remark}")
            for figure in filter(None, (verdict.pinwheel, verdict.offensive)):
                notice(f"{_place(verdict)}: {figure}")
    if not as_json and checked + unread > 1:
        rest = f"; {unread:,} more could not be read" if unread else ""
        click.echo(f"{passed:,} of {counted(checked, 'puzzle')} unique and line-solvable{rest}")
    if unread or passed < checked:
        click.get_current_context().exit(2 if unread else 1)


def _place(verdict: Verdict) -> str:
    return f"{click.format_filename(verdict.file)}[{verdict.index}]"


def _as_record(verdict: Verdict, grading: Grading) -> dict[str, object]:
    entry = verdict.entry
    difficulty, effort = grade_of(entry.clues, grading) if verdict.passed else (None, None)
    record: dict[str, object] = {
        "file": click.format_filename(verdict.file),
        "index": verdict.index,
        "width": entry.clues.size.width,
        "height": entry.clues.size.height,
        "solutions": verdict.proof.solutions,
        "line_solvable": verdict.line_solvable,
        "cells_settled": verdict.cells_settled,
        "goal_fits": entry.goal_fits,
        "title": entry.title,
        "difficulty": difficulty,
        "effort": effort,
        "techniques": _steps(verdict) if verdict.passed else None,
        "sweeps": sweeps_of(entry.clues) if verdict.passed else None,
    }
    if verdict.open_cells:
        record["marks"] = verdict.marks
    if verdict.differences:
        record |= {"two_solutions": verdict.two_solutions, "differences": verdict.differences}
    return record


def _describe(verdict: Verdict, grading: Grading) -> Iterator[str]:
    entry = verdict.entry
    title = f' "{printable(entry.title)}"' if entry.title else ""
    yield f"{_place(verdict)}: {entry.clues.size}{title}: {_summary(verdict, grading)}"
    if verdict.passed:
        steps = techniques_of(entry.clues).items()
        yield "  Steps: " + ", ".join(f"{name.replace('_', ' ')} {count}" for name, count in steps)
        yield "  Cells per sweep: " + ", ".join(map(str, sweeps_of(entry.clues)))
    elif verdict.differences:
        yield from _two_solutions(verdict)
    elif verdict.marks and verdict.open_cells and verdict.proof.solutions != 0:
        yield f"  Line solving leaves {counted(len(verdict.open_cells), 'cell')} open (?):"
        yield from (f"  {number:>2}  {row}" for number, row in enumerate(verdict.marks, 1))


def _steps(verdict: Verdict) -> dict[Technique, int]:
    return dict.fromkeys(TECHNIQUES, 0) | techniques_of(verdict.entry.clues)


def _summary(verdict: Verdict, grading: Grading) -> str:
    if verdict.proof.solutions == 0:
        return f"no solution: {why_impossible(verdict.entry.clues)}"
    if verdict.passed:
        difficulty, effort = grade_of(verdict.entry.clues, grading)
        return f"unique, line-solvable; {difficulty}, effort {effort}"
    count = {1: "unique, but stuck", 2: "ambiguous", None: "unknown, the proof ran out of time"}
    settled = f"{verdict.cells_settled:,} of {verdict.entry.clues.size.cells:,} cells"
    return f"{count[verdict.proof.solutions]}; line solving settles {settled}"


def _two_solutions(verdict: Verdict) -> Iterator[str]:
    differing = set(verdict.differences)
    yield f"  Two solutions, and the {len(differing):,} cells where they differ (*):"
    for y, (first, second) in enumerate(zip(*verdict.two_solutions, strict=True)):
        stars = "".join("*" if (y, x) in differing else "." for x in range(len(first)))
        yield f"  {y + 1:>2}  {first}   {second}   {stars}"
