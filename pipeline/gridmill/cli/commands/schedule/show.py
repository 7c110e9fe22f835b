import datetime
from collections.abc import Sequence

import click

from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option, series_option
from gridmill.cli.other_series import note_other_series
from gridmill.cli.output import print_json, printable
from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.listing import Day, Member, as_table, list_days, list_pack, list_range
from gridmill.schedule.lock import Locked, Place
from gridmill.support.errors import InputError

_HEADINGS = "size   difficulty  effort  id                hardest step     style"


@click.command("show", epilog="Example: gridmill schedule show 2027-02 2027-03 --csv > plan.csv")
@click.argument("start", metavar="[FROM|PACK]", required=False)
@click.argument("end", metavar="[TO]", required=False)
@click.option("--all", "everything", is_flag=True, help="Every day of the calendar.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe in a spreadsheet.")
@click.option("--unapproved", is_flag=True, help="Only puzzles to come that nobody has approved.")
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
    """List the days of a month or a range, or a pack; by default, this month.

    FROM and TO are each a date, a month or a year. Without them, --unapproved lists all days.
    """
    if (as_csv and as_json) or (everything and start):
        raise click.UsageError("Choose between --csv and --json, and between --all and dates.")
    project = open_project(HERE)
    lock, schedule = read_lock(project), project.config.schedule
    if start and start in schedule.packs:
        if end or series:
            raise click.UsageError("A pack has no dates or series.")
        _show_pack(lock.within(schedule).packs.get(start, ()), unapproved, as_csv, as_json)
        return
    locked = lock.without_dropped_days(schedule).days_of(series)
    if not locked:
        if series and not schedule.dates(series):
            raise InputError(f"the series {series} has no day between its start and its end")
        raise InputError("there is no calendar yet; 'gridmill build' draws one")
    if start or not (everything or unapproved):
        days = list_range(locked, f"{start}..{end}" if end else start, today)
    else:
        days = list_days(locked, min(locked), max(locked), today)
    if start and len(days) == 1:
        note_other_series(schedule, [Place.on(days[0].date, series)])
    if unapproved:
        days = [day for day in days if not day.approved_by and not day.begun]

    if as_json:
        print_json({"days": days})
    elif as_csv:
        click.echo(as_table(Day, days), nl=False)
    else:
        click.echo(f"date            {_HEADINGS}")
        for day in days:
            if day.weekday == "monday" and day is not days[0]:
                click.echo()
            click.echo(_row(day, locked[day.date].puzzle.credit))


def _show_pack(pack: Sequence[Locked], unapproved: bool, as_csv: bool, as_json: bool) -> None:
    listed = [locked for locked in pack if not (unapproved and locked.approval)]
    members = list_pack(listed)
    if as_json:
        print_json({"puzzles": members})
    elif as_csv:
        click.echo(as_table(Member, members), nl=False)
    elif not pack:
        click.echo("The pack is empty. 'gridmill schedule pin PACK FILE' adds to it.")
    else:
        click.echo(f"{'place':{len(str(pack[-1].place))}}  {_HEADINGS}")
        for member, locked in zip(members, listed, strict=True):
            flags = ["pinned"] if member.pinned else []
            click.echo(f"{member.place}  {_columns(member, flags, locked.puzzle.credit)}")


def _row(day: Day, credit: str) -> str:
    remarks = [flag for flag in ("begun", "pinned", "exception") if getattr(day, flag)]
    return f"{day.date} {day.weekday[:3].title()}  {_columns(day, remarks, credit)}"


def _columns(row: Day | Member, flags: Sequence[str], credit: str) -> str:
    remarks = [*flags]
    remarks += [f"approved by {printable(row.approved_by)}"] if row.approved_by else []
    remarks += [f'"{printable(note)}"' for note in (row.approval_note, row.note) if note]
    remarks += [printable(credit)] if credit else []
    hardest = row.techniques[-1] if row.techniques else ""
    return (
        f"{f'{row.width}x{row.height}':6} "
        f"{row.difficulty:10} {row.effort:7}  {row.id}  {hardest:16} "
        f"{printable(row.style):10} {', '.join(remarks)}"
    ).rstrip()
