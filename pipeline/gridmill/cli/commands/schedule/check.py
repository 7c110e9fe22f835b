import datetime
from pathlib import Path

import click

from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import dailies
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, PATH, json_option
from gridmill.cli.output import print_json
from gridmill.project.folder import open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.runway import runway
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
@click.option("--bundle", type=PATH, help="Check this bundle instead of the project.")
@today_option
@json_option
def command(min_days: int, bundle: Path | None, today: datetime.date, as_json: bool) -> None:
    """Exit with 1 unless each of the next N days has a puzzle."""
    if bundle:
        shipped = {daily.date for daily in dailies(load_bundle(bundle))}
    else:
        project = open_project(HERE)
        shipped = read_lock(project).days.keys() & project.config.schedule.dates()
    ahead = runway(shipped, today, min_days)
    left, last, is_enough = ahead.days_left, ahead.last_day, ahead.is_enough
    if as_json:
        print_json({"ok": is_enough, "days_left": left, "last_day": last, "min_days": min_days})
    elif last is None:
        click.echo("there is no calendar yet; 'gridmill build' draws one")
    else:
        extend = "Run 'gridmill schedule extend --until DATE'"
        advice = "" if is_enough else f"; wanted {min_days}. {extend}"
        click.echo(f"{counted(left, 'day')} left, until {last}{advice}")
    if not is_enough:
        raise click.exceptions.Exit(1)
