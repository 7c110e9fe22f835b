import datetime
from pathlib import Path

import click

from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import covered_in
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, PATH, json_option, series_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.project.context import Context, no_progress_bar
from gridmill.project.folder import open_project
from gridmill.project.lock import has_lock, read_lock
from gridmill.schedule.diff import spans
from gridmill.schedule.lock import Place, in_short, missing_places
from gridmill.schedule.runway import covered_days, flagged, runway, unapproved
from gridmill.stages.nonograms import build_faults
from gridmill.support.text import counted
from gridmill.support.workers import IN_PROCESS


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
    problems: list[str] = []
    waiting: list[datetime.date] = []
    missing: list[Place] = []
    figures: dict[str, str] = {}
    if bundle and approved:
        raise click.UsageError("A bundle holds no approvals: leave out --bundle or --approved.")
    if bundle:
        covered = covered_in(load_bundle(bundle), series)
    else:
        project = open_project(HERE)
        schedule, lock = project.config.schedule, read_lock(project)
        shipped = lock.within(schedule)
        days = shipped.days_of(series)
        covered = covered_days(days.keys(), schedule.for_series(series))
        waiting = unapproved(days, today, approved)
        figures = {str(place): str(figure) for place, figure in flagged(shipped, today)}
        unchecked = {} if series else shipped.series
        for name, others in unchecked.items():
            if skipped := unapproved(others, today, approved):
                notice(f"--series {name} was not checked, and lacks approvals: {spans(skipped)}")
        if has_lock(project):
            missing = missing_places(lock, schedule)
            problems = build_faults(project, Context(IN_PROCESS, no_progress_bar, notice))
    min_days = max(min_days, approved)
    ahead = runway(covered, today, min_days)
    left, last = ahead.days_left, ahead.last_day
    is_ok = ahead.is_enough and not (waiting or missing or problems or figures)
    if as_json:
        report = {"ok": is_ok, "days_left": left, "last_day": last, "min_days": min_days}
        faults = {"unapproved": waiting, "missing": [*map(str, missing)], "problems": problems}
        print_json(report | faults | {"flagged": figures})
    elif last is None:
        click.echo("there is no calendar yet; 'gridmill build' draws one")
    else:
        extend = "Run 'gridmill schedule extend --until DATE'"
        advice = "" if ahead.is_enough else f"; wanted {min_days}. {extend}"
        click.echo(f"{counted(left, 'day')} left, until {last}{advice}")
        if waiting:
            click.echo(f"{counted(len(waiting), 'day')} not approved: {spans(waiting)}")
        if missing:
            click.echo(
                f"the lock lacks {in_short(missing)}, so 'gridmill build --locked' would fail. "
                "Run 'gridmill schedule mend', and commit the lock"
            )
        for place, figure in figures.items():
            click.echo(f"{place}: {figure}")
        if figures:
            click.echo(
                f"Replace them with 'gridmill schedule veto {' '.join(figures)}', or pin or "
                "approve those that you want to keep"
            )
        for problem in problems:
            click.echo(f"the build would fail: {printable(problem)}")
    if not is_ok:
        raise click.exceptions.Exit(1)
