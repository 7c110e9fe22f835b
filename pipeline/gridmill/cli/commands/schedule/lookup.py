import datetime
from pathlib import Path

import click

from gridmill.bundle.puzzles import load_calendar
from gridmill.cli.dates import now
from gridmill.cli.options import HERE, bundle_option, json_option
from gridmill.cli.output import notice, print_json
from gridmill.dates import time_zone
from gridmill.errors import InputError
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.records import Daily


@click.command(
    "lookup",
    epilog="Example: gridmill schedule lookup --zone Asia/Tokyo --at 2027-03-01T16:00Z",
)
@click.option(
    "--zone", default="UTC", show_default=True, metavar="ZONE", help="The player's time zone."
)
@click.option(
    "--at",
    "instant",
    type=datetime.datetime.fromisoformat,
    metavar="TIME",
    help="In ISO form; without an offset, the player's own clock.  [default: now]",
)
@bundle_option
@json_option
def command(zone: str, instant: datetime.datetime | None, bundle: Path, as_json: bool) -> None:
    """Show the puzzle that a player sees at an instant.

    Exits with 1 outside the calendar.
    """
    place, instant = time_zone(zone), instant or now()
    daily = load_calendar(bundle).at(instant.replace(tzinfo=instant.tzinfo or place), place)
    if as_json:
        print_json(daily)
    else:
        click.echo(f"{daily.date}: {daily.id}, {daily.size}, {daily.difficulty}")
        click.echo("\n".join(daily.solution))
    _compare_with_lock(daily)


def _compare_with_lock(daily: Daily) -> None:
    try:
        locked = read_lock(Project(HERE)).days.get(daily.date)
    except InputError as error:  # The bundle's answer stands all the same.
        notice(f"the bundle was not compared with the lock: {error}")
        return
    if locked and locked.puzzle.id != daily.id:
        notice(
            f"this is the bundle's puzzle; the lock has another for {daily.date}, "
            f"{locked.puzzle.id}, which 'gridmill build' ships"
        )
