import datetime
from pathlib import Path

import click

from gridmill.bundle.read.puzzles import load_calendar
from gridmill.cli.dates import now
from gridmill.cli.options import bundle_option, json_option, series_option
from gridmill.cli.output import print_json
from gridmill.cli.unbuilt_edits import note_unbuilt_edits
from gridmill.support.dates import time_zone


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
@series_option
@bundle_option
@json_option
def command(
    zone: str, instant: datetime.datetime | None, series: str, bundle: Path, as_json: bool
) -> None:
    """Show the puzzle that a player sees at an instant.

    Exits with 1 outside the calendar.
    """
    place, instant = time_zone(zone), instant or now()
    daily = load_calendar(bundle, series).at(instant.replace(tzinfo=instant.tzinfo or place), place)
    if as_json:
        print_json(daily)
    else:
        click.echo(f"{daily.date}: {daily.id}, {daily.size}, {daily.difficulty}")
        click.echo("\n".join(daily.solution))
    note_unbuilt_edits([daily], series)
