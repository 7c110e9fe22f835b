import datetime

import click

from gridmill.changes.merge import mend_lock
from gridmill.cli.commands.schedule._merging import explaining_disputes, report
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option
from gridmill.cli.output import notice
from gridmill.project.context import Context, no_progress_bar
from gridmill.project.folder import open_project
from gridmill.schedule.lock import Place
from gridmill.support.workers import IN_PROCESS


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
def command(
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
    context = Context(IN_PROCESS, no_progress_bar, notice, dry_run=dry_run)
    choices = {"--ours": ours, "--theirs": theirs, "--redraw": redraw}
    given = [f"{flag} {place}" for flag, places in choices.items() for place in places]
    project = open_project(HERE)
    with explaining_disputes(given):
        was_in_conflict, remarks = mend_lock(project, context, today, ours, theirs, redraw)
    outcome = "Saved. 'gridmill build' ships it." if remarks else "Nothing clashes."
    if was_in_conflict:
        outcome = "Merged. Run 'git add sources/schedule.lock', and finish the merge in git."
    report(remarks, outcome, dry_run, as_json)
