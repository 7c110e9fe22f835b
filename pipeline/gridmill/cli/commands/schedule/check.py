import datetime
from pathlib import Path

import click

from gridmill.bundle.read.load import load_bundle
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, PATH, json_option, series_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.project.context import Context
from gridmill.project.folder import open_project
from gridmill.schedule.diff import spans
from gridmill.schedule.lock import in_short
from gridmill.stages import readiness
from gridmill.support.text import counted


@click.command("check", epilog="Example: gridmill schedule check --min-days 90")
@click.option(
    "--min-days",
    type=click.IntRange(0),
    default=30,
    show_default=True,
    metavar="N",
    help="The days after today that need a puzzle.",
)
@click.option(
    "--approved",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="The days after today that need an approval.",
)
@click.option("--bundle", type=PATH, help="Count this bundle's days instead.")
@series_option
@today_option
@json_option
def command(
    min_days: int,
    approved: int,
    bundle: Path | None,
    series: str,
    today: datetime.date,
    as_json: bool,
) -> None:
    """Exit with 1 unless each of the next N days has a puzzle, and the calendar would build.

    It also fails on a drawn picture yet to come that could offend, unless it is approved or pinned.
    """
    if bundle and approved:
        raise click.UsageError("A bundle holds no approvals: leave out --bundle or --approved.")
    if bundle:
        found = readiness.of_bundle(load_bundle(bundle), series, today, min_days)
    else:
        project, context = open_project(HERE), Context.in_process(notice)
        found = readiness.of_project(project, context, series, today, min_days, approved)
    for name, days in found.unapproved_elsewhere.items():
        if days:
            notice(f"--series {name} was not checked, and lacks approvals: {spans(days)}")
    if as_json:
        print_json(
            {
                "ok": found.is_ok,
                "days_left": found.runway.days_left,
                "last_day": found.runway.last_day,
                "min_days": found.min_days,
                "unapproved": found.unapproved,
                "missing": [*map(str, found.missing)],
                "problems": found.problems,
                "flagged": found.flagged,
            }
        )
    elif found.runway.last_day is None:
        click.echo("there is no calendar yet; 'gridmill build' draws one")
    else:
        _describe(found)
    if not found.is_ok:
        raise click.exceptions.Exit(1)


def _describe(found: readiness.Readiness) -> None:
    ahead, extend = found.runway, "Run 'gridmill schedule extend --until DATE'"
    advice = "" if ahead.is_enough else f"; wanted {found.min_days}. {extend}"
    if ahead.is_final:
        advice = ", the end of the series"
    click.echo(f"{counted(ahead.days_left, 'day')} left, until {ahead.last_day}{advice}")
    if waiting := found.unapproved:
        click.echo(f"{counted(len(waiting), 'day')} not approved: {spans(waiting)}")
    if found.missing:
        click.echo(
            f"the lock lacks {in_short(found.missing)}, so 'gridmill build --locked' would fail. "
            "Run 'gridmill schedule mend', and commit the lock"
        )
    for place, figure in found.flagged.items():
        click.echo(f"{place}: {figure}")
    if found.flagged:
        click.echo(
            f"Replace them with 'gridmill schedule veto {' '.join(found.flagged)}', or pin or "
            "approve those that you want to keep"
        )
    for problem in found.problems:
        click.echo(f"the build would fail: {printable(problem)}")
