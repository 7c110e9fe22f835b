import datetime

import click

from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option, series_option
from gridmill.cli.output import print_json, printable
from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.listing import Day, list_days
from gridmill.support.dates import parse_span
from gridmill.support.errors import InputError
from gridmill.support.spreadsheet import safe_csv


@click.command("show", epilog="Example: gridmill schedule show 2027-02 2027-03 --csv > plan.csv")
@click.argument("start", metavar="[FROM]", required=False)
@click.argument("end", metavar="[TO]", required=False)
@click.option("--all", "everything", is_flag=True, help="Every day of the calendar.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe in a spreadsheet.")
@click.option("--unapproved", is_flag=True, help="Only days to come that nobody has approved.")
@series_option
@today_option
@json_option
def command(
    start: str | None,
    end: str | None,
    everything: bool,
    as_csv: bool,
    unapproved: bool,
    series: str,
    today: datetime.date,
    as_json: bool,
) -> None:
    """List the days of a month or a range; by default, this month.

    FROM and TO are each a date, a month or a year. Without them, --unapproved lists all days.
    """
    if (as_csv and as_json) or (everything and start):
        raise click.UsageError("Choose between --csv and --json, and between --all and dates.")
    project = open_project(HERE)
    locked = read_lock(project).days_of(series)
    if not locked:
        project.config.schedule.for_series(series)  # Refuses an unknown name.
        raise InputError("there is no calendar yet; 'gridmill build' draws one")
    first, last = earliest, latest = min(locked), max(locked)
    if start or not (everything or unapproved):
        start = start or f"{min(max(today, earliest), latest):%Y-%m}"
        first, last = parse_span(start)[0], parse_span(end or start)[1]
    if not (days := list_days(locked, first, last, today)):
        raise InputError(f"no days from {first} to {last}: the calendar has {earliest} to {latest}")
    if unapproved:
        days = [day for day in days if not day.approved_by and not day.begun]

    if as_json:
        print_json({"days": days})
    elif as_csv:
        click.echo(safe_csv(Day.__struct_fields__, map(Day.cells, days)), nl=False)
    else:
        click.echo(
            "date            size   difficulty  effort  id                hardest step     style"
        )
        for day in days:
            if day.weekday == "monday" and day is not days[0]:
                click.echo()
            click.echo(_row(day, locked[day.date].puzzle.credit))


def _row(day: Day, credit: str) -> str:
    remarks = [flag for flag in ("begun", "pinned", "exception") if getattr(day, flag)]
    remarks += [f"approved by {printable(day.approved_by)}"] if day.approved_by else []
    remarks += [f'"{printable(day.note)}"'] if day.note else []
    remarks += [printable(credit)] if credit else []
    hardest = day.techniques[-1] if day.techniques else ""
    return (
        f"{day.date} {day.weekday[:3].title()}  {f'{day.width}x{day.height}':6} "
        f"{day.difficulty:10} {day.effort:7}  {day.id}  {hardest:16} "
        f"{printable(day.style):10} {', '.join(remarks)}"
    ).rstrip()
