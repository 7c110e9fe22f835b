import datetime
from pathlib import Path

import click

from gridmill.changes.merge import install_driver, merge_ancestors, merge_files
from gridmill.cli.commands.schedule._merging import explaining_disputes, report
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import notice, print_json
from gridmill.project.context import Context, no_progress_bar
from gridmill.project.folder import open_project
from gridmill.support.workers import IN_PROCESS


@click.command("merge", epilog="Example: gridmill schedule merge --install")
@click.argument("files", metavar="BASE OURS THEIRS", type=PATH, nargs=-1)
@click.option("--install", is_flag=True, help="Make git merge the lock this way, in this clone.")
@click.option(
    "--ancestors",
    is_flag=True,
    help="Join two common ancestors into a base, as git asks after a criss-cross merge.",
)
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@today_option
@json_option
def command(
    files: tuple[Path, ...],
    install: bool,
    ancestors: bool,
    dry_run: bool,
    today: datetime.date,
    as_json: bool,
) -> None:
    """Merge two locks, as a git merge driver. The result replaces OURS.

    It keeps every ban, pin, note and approval of both sides, and redraws what then clashes. It
    exits with 1 where two people chose differently for one day, or differ on a day that has begun.
    """
    if len(files) != (0 if install else 3) or (install and (dry_run or ancestors)):
        raise click.UsageError("Give either BASE OURS THEIRS, or --install alone.")
    if ancestors:
        base, one, other = files
        merge_ancestors(base, one, other, dry_run)
        if as_json:
            print_json({"dry_run": dry_run, "remarks": []})
        return
    project = open_project(HERE)
    if install:
        attributes = install_driver(project)
        if as_json:
            print_json({"attributes": str(attributes)})
        else:
            click.echo(f"Git now merges the lock with Gridmill. Commit {attributes}.")
        return
    context = Context(IN_PROCESS, no_progress_bar, notice, dry_run=dry_run)
    with explaining_disputes():
        remarks = merge_files(project, context, today, *files)
    report(remarks, "Merged the schedule's lock.", dry_run, as_json)
