import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.cli.dates import DATE


@click.command("unpin", epilog="Example: gridmill schedule unpin 2027-02-14")
@click.argument("date", type=DATE)
@click.option("--keep", is_flag=True, help="Leave the puzzle there, for a reroll to replace.")
@edit_options
def command(request: Request, date: datetime.date, keep: bool) -> None:
    """Take a pinned puzzle off its day, and draw the day again."""
    request.apply(lambda lock: request.editor.unpin(lock, date, keep))
