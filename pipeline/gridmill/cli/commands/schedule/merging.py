"""The commands that merge two locks, and mend what clashes after a merge."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from gridmill.changes.merge import install_driver, mend_lock, merge_ancestors, merge_files
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import notice, print_json
from gridmill.project.context import Context
from gridmill.project.folder import open_project
from gridmill.schedule.lock import Place
from gridmill.schedule.merge import BegunRepeatError
from gridmill.schedule.merge_places import DisputeError
from gridmill.support.errors import CheckError

_BEGUN_ADVICE = (
    "For a day that has begun, keep the side that was released, whether or not it made the change. "
    "'gridmill schedule lookup --bundle RELEASED --at DAY' shows the id that players got."
)


@contextmanager
def _explaining_disputes(given: Sequence[str] = ()) -> Iterator[None]:
    """Adds the command that goes on from a stop. It repeats the choices that were `given`."""
    mend = " ".join(["gridmill schedule mend", *given])
    try:
        yield
    except DisputeError as error:
        choices = " ".join(f"--{side} {place}" for place, side in error.places.items())
        lines = [
            error.cause,
            *([_BEGUN_ADVICE] if error.has_begun_day else []),
            "In a rebase, ours is the branch that you rebase onto, and theirs is your own work.",
            f"Settle each with --ours or --theirs, as in: {mend} {choices}",
        ]
        raise CheckError("\n".join(lines)) from None
    except BegunRepeatError as error:
        raise CheckError(
            f"{error.cause}. Name the day on which players did not get it: {mend} --redraw DAY"
        ) from None


def _report(remarks: Sequence[str], outcome: str, dry_run: bool, as_json: bool) -> None:
    if as_json:
        print_json({"dry_run": dry_run, "remarks": remarks})
    else:
        click.echo("\n".join([*remarks, "Dry run: nothing was written." if dry_run else outcome]))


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
def merge(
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
    context = Context.in_process(notice, dry_run)
    with _explaining_disputes():
        remarks = merge_files(project, context, today, *files)
    _report(remarks, "Merged the schedule's lock.", dry_run, as_json)


@click.command("mend", epilog="Example: gridmill schedule mend --theirs 2027-02-14")
@click.option(
    "--ours", type=Place.parse, multiple=True, metavar="DAY", help="Keep our choice for this day."
)
@click.option(
    "--theirs", type=Place.parse, multiple=True, metavar="DAY", help="Keep their choice for it."
)
@click.option(
    "--redraw",
    type=Place.parse,
    multiple=True,
    metavar="DAY",
    help="Of two begun days with the same puzzle, draw this one again.",
)
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@today_option
@json_option
def mend(
    ours: tuple[Place, ...],
    theirs: tuple[Place, ...],
    redraw: tuple[Place, ...],
    dry_run: bool,
    today: datetime.date,
    as_json: bool,
) -> None:
    """Finish a merge of the lock that is in conflict, or redraw what clashes after one.

    In a rebase, "ours" is the branch that you rebase onto, and "theirs" is your own work.
    """
    if both := set(ours) & set(theirs):
        raise click.UsageError(f"{min(both)} is given to both --ours and --theirs.")
    context = Context.in_process(notice, dry_run)
    choices = {"--ours": ours, "--theirs": theirs, "--redraw": redraw}
    given = [f"{flag} {place}" for flag, places in choices.items() for place in places]
    project = open_project(HERE)
    with _explaining_disputes(given):
        was_in_conflict, remarks = mend_lock(project, context, today, ours, theirs, redraw)
    outcome = "Saved. 'gridmill build' ships it." if remarks else "Nothing clashes."
    if was_in_conflict:
        outcome = "Merged. Run 'git add sources/schedule.lock', and finish the merge in git."
    _report(remarks, outcome, dry_run, as_json)
