from pathlib import Path

import click

from gridmill.cli.commands.nonogram._verdicts import as_record, describe, place
from gridmill.cli.options import HERE, jobs_option, json_option
from gridmill.cli.output import notice, print_json
from gridmill.cli.puzzle_options import timeout_option
from gridmill.nonogram.verdict import check_files, remarks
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
    or PNG. A puzzle that passes gets its difficulty, its effort and the steps of each technique.
    Exits with 1 unless all are unique and line-solvable, and with 2 if any could not be read.
    With --json, each verdict is one line.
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
                print_json(as_record(verdict, settings.grading))
            else:
                click.echo("\n".join(describe(verdict, settings.grading)))
            if (
                not (as_json or verdict.passed)
                and verdict.entry.goal
                and len(files) == 1 == checked
            ):
                notice("for a repair, run 'gridmill schedule pin DATE FILE --dry-run'")
            for remark in remarks(verdict.entry):
                notice(f"{place(verdict)}: {remark}")
            for figure in filter(None, (verdict.pinwheel, verdict.offensive)):
                notice(f"{place(verdict)}: {figure}")
    if not as_json and checked + unread > 1:
        rest = f"; {unread:,} more could not be read" if unread else ""
        click.echo(f"{passed:,} of {counted(checked, 'puzzle')} unique and line-solvable{rest}")
    if unread or passed < checked:
        click.get_current_context().exit(2 if unread else 1)
