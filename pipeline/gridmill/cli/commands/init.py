import datetime
from pathlib import Path

import click

from gridmill.changes.new_project import add_workflows, init_project
from gridmill.cli import dates
from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.support.errors import InputError


@click.command("init", epilog="Example: gridmill init my-games")
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
@click.option("--github", is_flag=True, help="Add ready workflows for GitHub Actions.")
@click.option(
    "--start", type=dates.DATE, help="The calendar's first day.  [default: this week's Monday]"
)
@json_option
def command(folder: Path, github: bool, start: datetime.date | None, as_json: bool) -> None:
    """Start a project with the default configs and word lists, and a secret of its own.

    Files that are already there stay as they are. In a project, --github adds only the workflows.
    """
    if start and (schedule := folder / "configs" / "schedule.yaml").exists():
        raise InputError("is already there, so --start would do nothing; edit its start", schedule)
    today = dates.now().astimezone().date()
    start = start or today - datetime.timedelta(today.weekday())
    copied = add_workflows(folder, start) if github else init_project(folder, start)
    files = {path.as_posix(): is_new for path, is_new in copied}
    if as_json:
        written = [path for path, is_new in files.items() if is_new]
        print_json({"written": written, "kept": [path for path in files if path not in written]})
        return
    for path, is_new in files.items():
        click.echo(f"{'wrote' if is_new else 'kept '} {path}")
